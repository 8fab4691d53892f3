import GeneratedTown
import HandMotion
import LassoKit
import LassoRender

/// A named trace for each shape, tool, combine mode and kind of repair.
struct ExampleTraces {
    private let viewport: Viewport
    private let dateLine: Viewport

    init() throws {
        let phone = ViewSize(width: 390, height: 844)
        viewport = try Viewport(size: phone, center: Coordinate(latitude: 52.37, longitude: 4.89), zoom: 15)
        dateLine = try Viewport(size: phone, center: Coordinate(latitude: -16.8, longitude: 179.98), zoom: 10)
    }

    /// A rough stroke along the town's streets and across its park.
    var rough: Trace {
        var hand = Self.hand(seed: 6)
        hand.wobble = 6
        hand.rounding = 34
        let corners = Ideal.points([
            (-2, -1), (1, -1), (1, 0), (1.45, 0.8), (0.9, 1.45), (0, 1.5), (0, 1), (-1, 1), (-2, 2), (-2, -1),
        ])
        let path = MeasuredPath(corners).samples(count: 200).compactMap {
            viewport.point(for: Town.position($0.x, $0.y))
        }
        return trace("as-drawn", [hand.follow(path)], tool: .lasso)
    }

    /// The same, recorded with the streets as guides.
    func followed() throws -> Trace {
        var pad = Sketchpad(viewport: viewport, tool: .lasso)
        pad.guides = Guides(try Town(reach: 3).model().overlays.filter { $0.layer == "streets" })
        pad.isRecording = true
        for case .touch(let touch) in rough.events { try pad.handle(touch) }
        var trace = pad.trace ?? Trace()
        trace.id = "follow"
        return trace
    }

    var all: [Trace] { shapes + tools + corrections + combinations + tangles + oddities }

    private var shapes: [Trace] {
        var hand = Self.hand(seed: 1)
        var random = SeededRandom(seed: 3)
        hand.wobble = 5
        hand.rounding = 36
        let box = Ideal.rectangle(240, 150).placed().closed
        let neighbourhood = Ideal.neighbourhood(radius: 125, lumpiness: 0.13, random: &random)
        return [
            trace("circle", [hand.circle(Ideal.ellipse(240, 205).placed(), laps: 1.06)], label: .circle),
            trace(
                "ellipse", [hand.circle(Ideal.ellipse(290, 140).placed(turnedBy: -0.6), laps: 0.96)], label: .ellipse),
            trace(
                "rectangle", [hand.circle(Ideal.rectangle(250, 140).placed(turnedBy: 0.4), laps: 1.04, from: 0.1)],
                label: .rectangle),
            trace("triangle", [hand.circle(Ideal.regular(sides: 3, radius: 140).placed())], label: .triangle),
            trace("l-shaped-field", [hand.circle(Ideal.ell(250, 230).placed())], label: .polygon),
            trace("line", [hand.follow(Ideal.points([(-140, 60), (140, -70)]).placed())], label: .line),
            trace("neighbourhood", [hand.circle(neighbourhood.placed())], label: .freeform),
            trace("four-strokes", (0..<4).map { hand.follow([box[$0], box[$0 + 1]]) }, label: .rectangle),
        ]
    }

    private var tools: [Trace] {
        var hand = Self.hand(seed: 2)
        let drag = hand.follow(Ideal.points([(-60, -50), (10, -20), (60, 50)]).placed())
        let streets = Ideal.points([(-150, 120), (-40, 100), (-20, -10), (90, -30), (130, -150)]).placed()
        let taps = Ideal.points([(-90, -60), (70, -20), (-10, 90)]).placed().map { [$0, $0] }
        return [
            trace("drag-rectangle", [drag], tool: .rectangle), trace("drag-circle", [drag], tool: .circle),
            trace("drag-diameter", [drag], tool: .diameter), trace("route", [hand.follow(streets)], tool: .route),
            trace("pins", taps, tool: .pin),
        ]
    }

    /// Each begins with a field of tapped corners.
    private var corrections: [Trace] {
        var hand = Self.hand(seed: 5)
        hand.wobble = 1.5
        let corners = Ideal.points([(-130, -90), (40, -120), (70, 60), (-20, 120), (-120, 80)]).placed()
        let field = (corners + corners.prefix(1)).map { [$0, $0] }
        func stroke(_ points: (Double, Double)...) -> [Point] { hand.follow(Ideal.points(points).placed()) }
        func correction(_ id: String, _ tool: DrawingTool, _ mode: CombineMode = .separate, _ strokes: [Point]...)
            -> Trace
        {
            var trace = trace(id, field + strokes, tool: .polygon)
            trace.events.insert(.action(.select(tool: tool, combine: mode)), at: field.joined().count)
            return trace
        }
        let middle = [corners.mean, corners.mean]
        return [
            trace(
                "polygon",
                Array(field.prefix(2)) + [stroke((70, -60), (110, -10), (70, 40), (90, 90), (-20, 120))]
                    + field.suffix(2), tool: .polygon),
            correction("edit", .edit, .separate, middle, stroke((70, 60), (130, 110)), stroke((-45, -105), (-50, -50))),
            correction("reshape", .reshape, .separate, stroke((30, -80), (110, -70), (130, -10), (45, 30))),
            correction("split", .split, .separate, stroke((-60, -130), (-30, 0), (-70, 130))),
            correction("avoid", .lasso, .avoid, stroke((0, -80), (150, -100), (160, 70), (20, 40), (0, -80))),
        ]
    }

    private var combinations: [Trace] {
        var hand = Self.hand(seed: 3)
        let block = hand.circle(Ideal.rectangle(220, 170).placed(at: Point(x: 165, y: 400)))
        let beside = hand.circle(Ideal.ellipse(150, 150).placed(at: Point(x: 275, y: 490)))
        let within = hand.circle(Ideal.ellipse(90, 90).placed(at: Point(x: 165, y: 400)))
        var union = trace("union", [block, beside])
        var replace = trace("replace", [block, beside])
        union.combine = .union
        replace.combine = .replace
        var subtract = trace("subtract", [block, within])
        subtract.events.insert(.action(.select(combine: .subtract)), at: block.count)
        var undo = trace("undo-and-redo", [block, beside])
        undo.events += [.action(.undo), .action(.undo), .action(.redo)]
        return [union, replace, subtract, undo, everyAction(block: block, beside: beside)]
    }

    /// Each action leaves its mark on the result, so that a build which loses one is noticed.
    private func everyAction(block: [Point], beside: [Point]) -> Trace {
        var actions = trace("actions", [block])
        let corners = Ideal.points([(60, 620), (150, 623), (148, 700)]).compactMap(viewport.coordinate)
        let placing: [SketchAction] = corners.map { .corner(at: $0) }
        var plot: [SketchAction] = [.clear, .select(tool: .polygon)] + placing.suffix(1)
        plot += [.discard] + placing
        plot += [
            .side(length: 250, turn: 95), .finish, .selectOverlay("shape-2"), .square, .duplicate, .scale(by: 0.5),
        ]
        plot += [.turn(degrees: 30), .duplicate, .delete, .undo, .redo, .select(tool: .auto)]
        actions.events += plot.map(TraceEvent.action) + beside.touches(startingAt: 20).dropLast().map(TraceEvent.touch)
        actions.events += [.action(.cancel)] + beside.touches(startingAt: 30).map(TraceEvent.touch)
        actions.events += [SketchAction.choose(.shape(.circle)), .selectOverlay("shape-5"), .radius(100)].map(
            TraceEvent.action)
        return actions
    }

    private var tangles: [Trace] {
        Tangle.allCases.enumerated().map { seed, tangle in
            var hand = Self.hand(seed: seed)
            hand.wobble = 1.5
            hand.rounding = 4
            hand.stride = tangle == .cornerLoops ? 4 : 7
            let path = tangle.ideal(random: &hand.random).path.placed()
            return trace(tangle.rawValue, [hand.follow(path)], tool: .lasso)
        }
    }

    private var oddities: [Trace] {
        var hand = Self.hand(seed: 4)
        let ring = hand.circle(Ideal.ellipse(220, 200).placed())
        var across = trace("antimeridian", [ring])
        var canvas = trace("canvas", [ring])
        across.viewport = dateLine
        canvas.viewport = nil
        let thumb = Point(x: 150, y: 400)
        let finger = Point(x: 240, y: 450)
        let pinch = [
            Touch(.began, at: thumb, time: 0), Touch(.began, at: finger, time: 0.02, finger: 1),
            Touch(.ended, at: thumb, time: 0.3), Touch(.ended, at: finger, time: 0.3, finger: 1),
        ]
        var untidy = trace("pinch-and-cancel", [])
        let cancelled = Array(ring.prefix(30)).touches(startingAt: 1, ending: .cancelled)
        untidy.events = (pinch + cancelled + ring.touches(startingAt: 2)).map(TraceEvent.touch)
        return [across, canvas, untidy]
    }

    private static func hand(seed: Int) -> Hand {
        var hand = Hand(seed: seed)
        hand.wobble = 3
        hand.rounding = 18
        hand.stride = 8
        return hand
    }

    private func trace(_ id: String, _ strokes: [[Point]], tool: DrawingTool = .auto, label: ShapeKind? = nil) -> Trace
    {
        var trace = Trace(strokes: strokes, viewport: viewport)
        trace.id = id
        trace.tool = tool
        trace.label = label?.name
        return trace
    }
}
