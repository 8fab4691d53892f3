import Foundation
import HandMotion
import LassoKit
import TestSupport
import Testing

/// Every tool in every mode, on jagged layers as people store them: rounded to seven decimals, each parcel by itself.
struct NeighbourTests {
    /// `LASSO_GESTURES=100000 swift test --filter NeighbourTests` plays more.
    static let gestures = ProcessInfo.processInfo.environment["LASSO_GESTURES"].flatMap { Int($0) } ?? 300
    static let gesturesPerLayer = 25

    func layer(in view: Viewport, random: inout SeededRandom) throws -> OverlayModel<Coordinate> {
        var model = OverlayModel<Coordinate>()
        for (index, rings) in GeneratedLayer(size: 3, side: 110, bends: 4, seed: random.integer(in: 0...9_999)).parcels
            .enumerated()
        {
            let stored = rings.map { ring in
                let positions = ring.compactMap { view.coordinate(at: $0 + Vector(dx: 30, dy: 250))?.planar }
                // Some edges get a vertex that the neighbour lacks.
                return zip(positions, positions.closed.dropFirst()).flatMap { start, end in
                    let further = start.interpolated(to: Surface.map.nearestCopy(of: end, to: start), at: 0.4)
                    return random.chance(0.2) ? [start, Surface.map.nearestCopy(of: further, to: .zero)] : [start]
                }.map { Coordinate(planar: $0.rounded(decimals: 7)) }
            }
            // A parcel so jagged that it crosses itself or a neighbour is left out, and leaves a gap.
            guard let area = try? Area(shell: stored[0], holes: Array(stored.dropFirst())),
                try area.intersection(.union(of: model.overlays.compactMap(\.area))).size < 3 * view.metersPerPoint
            else { continue }
            model.add(Overlay(id: "f\(index)", try .polygon(area)))
        }
        model.setEditable(true, layer: OverlayLayer.standard)
        return model
    }

    /// Returns the square points that are held twice, and all the ground that is held.
    func flaws(of model: OverlayModel<Coordinate>, pointSize: Double) throws -> (
        overlap: Double, whole: Area<Coordinate>
    ) {
        let areas = model.overlays.compactMap(\.area)
        let whole = try Area.union(of: areas)
        return ((areas.sum(of: \.size) - whole.size) / (pointSize * pointSize), whole)
    }

    @Test(arguments: 0..<2) func noGestureDoesHarm(half: Int) throws {
        var changeCount = 0
        for seed in stride(from: half, to: Self.gestures / Self.gesturesPerLayer, by: 2) {
            var random = SeededRandom(seed: seed)
            let view = try Viewport.phone(
                latitude: random.number(in: -60...60), longitude: random.pick([5, 180]),
                zoom: random.pick([13, 15, 17]), heading: random.pick([0, 30]))
            var pad = Sketchpad(viewport: view)
            pad.model = try layer(in: view, random: &random)
            pad.settings.allowsMoving = false
            pad.settings.followsOverlays = random.chance(0.3)
            func place() -> Point { Point(x: random.number(in: 10...380), y: random.number(in: 230...600)) }
            for step in 0..<Self.gesturesPerLayer {
                let tool = random.pick(
                    DrawingTool.allCases.filter { $0 != .walk } + [
                        .edit, .edit, .edit, .edit, .reshape, .reshape, .split,
                    ])
                let mode = random.pick(CombineMode.allCases + [.avoid, .avoid])
                let before = pad.model
                try pad.perform(.select(tool: tool, combine: mode))
                if tool == .edit {
                    try pad.draw([place()], at: Double(10 * step))
                    let corners = pad.feedback.handles.filter { $0.kind == .corner || $0.kind == .side }.map(\.point)
                    guard !corners.isEmpty else { continue }
                    let start = random.pick(corners)
                    try pad.draw(
                        [start, start + Vector(angle: random.angle()) * random.number(in: 12...90)],
                        at: Double(10 * step + 5))
                } else if tool == .polygon {
                    for corner in (0..<5).compactMap({ _ in view.coordinate(at: place()) }) {
                        try pad.perform(.corner(at: corner))
                    }
                    try pad.finish()
                    try pad.perform(.discard)
                } else {
                    try pad.draw(
                        (0..<(tool == .lasso || tool == .auto ? 5 : 3)).map { _ in place() }, at: Double(10 * step))
                }
                guard pad.model != before else { continue }
                changeCount += 1
                let context: Comment = "\(tool) under \(mode), seed \(seed), step \(step)"
                try #require(pad.model.overlays.compactMap(\.area).allSatisfy { $0.isValid }, context)
                let changedAreas = before.overlays.filter {
                    $0.area != nil && pad.model[$0.id]?.geometry != $0.geometry
                }
                let isFree =
                    mode != .avoid && ![.split, .merge].contains(tool)
                    && (![.edit, .reshape].contains(tool) || changedAreas.count == 1)
                let (old, new) = try (
                    flaws(of: before, pointSize: view.metersPerPoint),
                    flaws(of: pad.model, pointSize: view.metersPerPoint)
                )
                // Rounding leaves slivers of a centimetre along edges of some hundred points.
                let allowance = 0.5 + 3 / view.metersPerPoint
                if isFree {
                    // A drawing in these modes may overlap on purpose, so it is taken back.
                    pad.model = before
                    continue
                }
                try #require(new.overlap < old.overlap + allowance, context)
                let lost = try old.whole.subtracting(new.whole).size / (view.metersPerPoint * view.metersPerPoint)
                if ![.edit, .reshape].contains(tool) { try #require(lost < allowance, context) }
            }
        }
        #expect(changeCount > Self.gestures / 8)
    }

    @Test(arguments: CombineMode.allCases, [0, 0.001]) func aSharedCornerMovesInBothAreas(
        mode: CombineMode, hair: Double
    ) throws {
        var pad = Sketchpad(tool: .edit, combine: mode)
        pad.model.add(
            Overlay(id: "west", try .polygon(.box(0, 0, 100, 100))),
            Overlay(id: "east", try .polygon(.box(100 + 10 * hair, hair, 200, 100))))
        pad.model.setEditable(true, layer: OverlayLayer.standard)
        try pad.perform(.selectOverlay("west"))
        try pad.perform(.moveCorner(from: Point(x: 100, y: 0), to: Point(x: 120, y: 0)))
        #expect(pad.model.overlays.map { $0.area?.size.rounded() } == [11_000, 9_000])
    }

    @Test func aSettingLetsACornerMoveAlone() throws {
        var pad = Sketchpad(tool: .edit)
        pad.settings.keepsEdgesShared = false
        pad.model.add(
            Overlay(id: "west", try .polygon(.box(0, 0, 100, 100))),
            Overlay(id: "east", try .polygon(.box(100, 0, 200, 100))))
        pad.model.setEditable(true, layer: OverlayLayer.standard)
        try pad.perform(.selectOverlay("west"))
        try pad.perform(.moveCorner(from: Point(x: 100, y: 0), to: Point(x: 120, y: 0)))
        #expect(pad.model.overlays.map(\.area?.size) == [11_000, 10_000])
    }

    @Test(arguments: [true, false]) func mergeLeavesTheDistrict(isOnTop: Bool) throws {
        var pad = Sketchpad(tool: .merge)
        let district = Overlay<Point>(id: "district", try .polygon(.box(-50, -50, 300, 200)))
        let fields = [
            Overlay<Point>(id: "west", try .polygon(.box(0, 0, 100, 100))),
            Overlay(id: "east", try .polygon(.box(100.01, 0, 200, 100))),
        ]
        pad.model.add(contentsOf: isOnTop ? fields + [district] : [district] + fields)
        pad.model.setEditable(true, layer: OverlayLayer.standard)
        try pad.draw(points((-20, 50), (150, 50)))
        #expect(
            pad.model.count == 2 && pad.model["district"]?.area == district.area
                && pad.model["west"]?.area?.parts.count == 1)
    }
}
