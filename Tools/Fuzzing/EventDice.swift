import LassoKit

/// Reads any bytes as a stream of touches and actions, three bytes to an event.
struct EventDice {
    private let bytes: [UInt8]

    init(_ bytes: [UInt8]) { self.bytes = bytes }

    /// Plays the events into a sketchpad, which must stay usable after any refusal.
    func play() throws {
        var pad = Sketchpad(viewport: try Self.viewport(bytes.first ?? 0, bytes.last ?? 0))
        for index in stride(from: 0, to: bytes.count - 2, by: 3) {
            // Taking up another tool closes an open outline, whatever then becomes of the event.
            let revision = pad.hasOpenOutline ? nil : pad.model.revision
            do {
                switch try Self.event(bytes[index], bytes[index + 1], bytes[index + 2], time: Double(index) / 100) {
                case .touch(let touch): try pad.handle(touch)
                case .action(let action): try pad.perform(action)
                }
            } catch is LassoError {
                try FuzzTarget.require("a refused step changes nothing") {
                    revision == nil || pad.model.revision == revision
                }
            }
        }
        if let top = pad.model.overlays.last, let place = pad.viewport?.center {
            _ = try? pad.model.move(top.id, to: place)
            _ = try? pad.model.unsnap(top.id)
        }
        try FuzzTarget.check(pad.model)
    }

    private static func event(_ kind: UInt8, _ first: UInt8, _ second: UInt8, time: Double) throws -> TraceEvent {
        let phases: [Touch.Phase] = [.began, .began, .ended, .ended, .cancelled, .stationary]
        switch kind % 32 {
        case 6:
            let tools = DrawingTool.allCases
            let modes = CombineMode.allCases
            return .action(.select(tool: tools[Int(first) % tools.count], combine: modes[Int(second) % modes.count]))
        case 7: return .action([.undo, .redo, .clear, .finish, .delete][Int(first) % 5])
        case 9:
            var settings = SketchSettings()
            (settings.followsOverlays, settings.predicts) = (first.isMultiple(of: 2), second < 16)
            settings.snapsToRightAngles = first.isMultiple(of: 3)
            return .action(.settings(settings))
        case 10:
            let (here, there) = (place(first, second), place(second, first))
            let commands: [Command] = [
                .corner(here), .fix(Fix(position: here, accuracy: Double(second))), .moveCorner(from: here, to: there),
                .moveHandle(from: here, to: there), .removeCorner(at: here), .removePart(at: here),
                .outline([here, there, .zero]), .discard,
            ]
            return .action(SketchAction(commands[Int(kind / 32)]))
        case 11: return .action(.choose(StrokeReading.allCases[Int(first) % StrokeReading.allCases.count]))
        case 12:
            let (size, angle) = (Double(first) * Double(first) * Double(first) / 100, Double(second) * 3 - 360)
            let changes: [SketchAction] = [
                .selectOverlays([first % 4, second % 4].map { OverlayID("shape-\($0)") }), .duplicate, .square,
                .turn(degrees: angle), .scale(by: Double(first) / 40), .radius(size),
                .side(length: size, bearing: angle),
                .side(length: size, turn: angle),
            ]
            return .action(changes[Int(kind / 32)])
        case 8: return .action(.viewport(try viewport(first, second)))
        case let choice:
            let point = Point(x: Double(first) * 1.5, y: Double(second) * 3)
            let phase = phases.dropFirst(Int(choice)).first ?? .moved
            return .touch(Touch(phase, at: point, time: time, finger: kind >= 224 ? 1 : 0))
        }
    }

    private static func place(_ first: UInt8, _ second: UInt8) -> Point {
        Point(x: Double(first) * 1.5 - 190, y: Double(second) * 0.7 - 89)
    }

    /// Views from a street to the whole world, at the poles and the antimeridian too.
    private static func viewport(_ first: UInt8, _ second: UInt8) throws -> Viewport {
        let center = Coordinate(latitude: Double(Int(first % 9) - 4) * 21, longitude: Double(second % 4) * 60)
        return try Viewport(
            size: ViewSize(width: 390, height: 844), center: center, zoom: Double(first / 11),
            heading: Double(second / 32) * 40)
    }
}
