import HandMotion
import LassoKit
import TestSupport
import Testing

@testable import LassoFormats
@testable import LassoStored

/// Generated layers with jagged edges, ponds and altitudes, edited at random.
struct SharedEdgeTests {
    /// Each overlay's rings as they are saved, with their altitudes.
    func savedRings(of model: OverlayModel<Coordinate>) throws -> [[[StoredVertex]]] {
        var reader = try GeometryReader(bytes: model.geoJSON().utf8)
        var rings: [[[StoredVertex]]] = []
        while let feature = try reader.next() { rings.append(Array((feature.geometry?.parts ?? []).joined())) }
        return rings
    }

    @Test func aPondBesideAPulledEdgeStaysWhereItIs() throws {
        var pad = Sketchpad(tool: .lasso, combine: .avoid)
        func round(_ x: Double, _ y: Double, _ radius: Double) -> [Point] {
            (0...90).map { Point(x: x, y: y) + Vector(angle: Double($0) * .pi / 45) * radius }
        }
        let id = try #require(try pad.draw(round(200, 200, 150)).finished?.id)
        try pad.draw(round(400, 200, 150), at: 10)
        try pad.perform(.select(tool: .lasso, combine: .subtract))
        try pad.draw(round(310, 180, 15), at: 20)
        let before = try #require(pad.model[id]?.area).cut
        try pad.perform(.select(tool: .edit, combine: .avoid))
        try pad.perform(.selectOverlay(id))
        try pad.draw(points((350, 200), (370, 200), (390, 200)), at: 30)
        let after = try #require(pad.model[id]?.area).cut
        #expect(after.box.maxX.isNear(390, within: 2))
        #expect(before.rings.count == 2 && after.rings.last == before.rings.last)
    }

    func layer(in view: Viewport, seed: Int) throws -> OverlayModel<Coordinate> {
        let features = try GeneratedLayer(size: 3, side: 110, seed: seed).parcels.map { rings in
            let coordinates = try rings.map { ring in
                try ring.closed.map { point in
                    let place = try #require(view.coordinate(at: point + Vector(dx: 30, dy: 250)))
                    return [place.longitude, place.latitude, (point.x + 2 * point.y).rounded()]
                }
            }
            return #"{"type":"Polygon","coordinates":\#(coordinates)}"#
        }
        var model = try OverlayModel<Coordinate>(geoJSON: features.joined(separator: "\n").utf8)
        model.setEditable(true, layer: OverlayLayer.standard)
        return model
    }

    @Test(arguments: 0..<12) func aLayerStillTilesAfterAnyGesture(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let view = try Viewport.phone(
            latitude: random.number(in: -60...60), zoom: random.pick([13, 16, 19]), heading: random.pick([0, 30]))
        var pad = Sketchpad(viewport: view)
        pad.model = try layer(in: view, seed: seed)
        pad.settings.allowsMoving = false
        let squarePoint = view.metersPerPoint * view.metersPerPoint
        func place() -> Point { Point(x: random.number(in: 10...380), y: random.number(in: 230...600)) }
        var changeCount = 0
        for step in 0..<25 {
            let before = pad.model
            let tool = random.pick([DrawingTool.split, .reshape, .merge, .edit, .edit, .edit])
            if tool == .edit {
                let handles = try pad.use(.edit, .avoid, [place()]).feedback?.handles ?? pad.feedback.handles
                guard !handles.isEmpty else { continue }
                let start = random.pick(handles).point
                try pad.draw([start, start + Vector(angle: random.angle()) * random.number(in: 12...90)], at: 5)
            } else {
                try pad.use(tool, .avoid, [place(), place(), place()])
            }
            guard pad.model != before else { continue }
            changeCount += 1
            let areas = pad.model.overlays.compactMap(\.area)
            let context: Comment = "\(tool) at step \(step)"
            try #require(areas.allSatisfy { $0.isValid }, context)
            try #require(abs(areas.sum(of: \.size) - pad.model.totalSize()) / squarePoint < 0.01, context)
            try #require(try pad.model.strayVertexCount() == 0, context)
            if tool == .split || tool == .merge {
                #expect(try pad.model.totalSize().isNear(before.totalSize(), share: 1e-6), context)
            }
            let altitudes = Dictionary(grouping: try savedRings(of: pad.model).joined().joined(), by: \.position)
            try #require(
                altitudes.values.allSatisfy { !$0[0].heights.isEmpty && Set($0.map(\.heights)).count == 1 }, context)
        }
        #expect(changeCount > 8)
    }

    @Test func aSplitFromFarOutKeepsEveryVertex() throws {
        var pad = Sketchpad(viewport: try .phone(zoom: 13))
        pad.model = try layer(in: .phone(zoom: 16), seed: 1)
        let vertices = Set(pad.model.overlays.flatMap { $0.geometry.linework.joined() })
        try pad.use(.split, .avoid, points((150, 400), (240, 445)))
        #expect(pad.model.count > 9)
        #expect(vertices.isSubset(of: pad.model.overlays.flatMap { $0.geometry.linework.joined() }))
    }
}
