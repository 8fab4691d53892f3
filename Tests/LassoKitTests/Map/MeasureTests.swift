import LassoKit
import TestSupport
import Testing

struct MeasureTests {
    typealias Ground = Area<Coordinate>

    /// The figures are GeographicLib's, by a search along each edge.
    @Test(
        arguments: [
            ([4, 52, 4.01, 52.01], [4.005, 52.002], -222.535), ([4, 52, 4.01, 52.01], [4.1, 52.2], 22_022.158),
            ([179, -18, -179, -16], [-178, -17], 106_485.369), ([-10, 40, 30, 60], [100, 10], 7_600_583.882),
            ([-10, 70, 30, 80], [10, 85], 558_370.269),
        ] as [([Double], [Double], Double)])
    func theDistanceToAnEdgeIsGeodesic(box: [Double], place: [Double], meters: Double) throws {
        let distance = try Ground.box(box[0], box[1], box[2], box[3]).distance(
            to: Coordinate(latitude: place[1], longitude: place[0]))
        #expect(distance.isNear(meters, within: 0.01))
    }

    @Test(
        arguments: [
            (latitude: 52, side: 0.01, meters: 50, share: 0.005), (70, 0.01, -100, 0.005), (-45, 6, 20_000, 0.005),
            (40, 26, 100_000, 0.02),
        ] as [(latitude: Double, side: Double, meters: Double, share: Double)])
    func aBufferKeepsItsDistanceAcrossTheAntimeridian(latitude: Double, side: Double, meters: Double, share: Double)
        throws
    {
        let area = try Ground.box(180 - side / 2, latitude - side / 2, -180 + side / 2, latitude + side / 2)
        let ring = try area.buffered(by: meters).parts[0].shell.map(\.planar)
        for place in MeasuredPath(ring.closed).samples(count: 40) {
            #expect(try area.distance(to: Coordinate(planar: place)).isNear(meters, share: share))
        }
    }

    @Test func shrinkingMayLeaveNothing() throws {
        #expect(try Area<Point>.box(0, 0, 10, 10).buffered(by: -6).isEmpty)
    }

    @Test func aCorridorIsAStripWithRoundEnds() throws {
        let road = [Coordinate(latitude: 0, longitude: 179.995), Coordinate(latitude: 0, longitude: -179.995)]
        #expect(try Ground(around: road, distance: 50).size.isNear(1_113.195 * 100 + .pi * 2_500, share: 0.001))
    }

    @Test func aCorridorRoundOnePlaceIsADisc() throws {
        #expect(try Area(around: [Point.zero], distance: 10).size.isNear(.pi * 100, share: 0.002))
    }

    /// Half the diagonal, by GeographicLib.
    @Test func theEnclosingCircleOfABoxSpansItsDiagonal() throws {
        #expect(try Ground.box(4, 52, 4.01, 52.01).enclosingCircle.radius.isNear(653.76, share: 1e-4))
    }

    @Test func theEnclosingCircleIsCentredAcrossTheAntimeridian() throws {
        #expect(abs(try Ground.box(179, -1, -179, 1).enclosingCircle.center.longitude).isNear(180, within: 1e-6))
    }

    @Test func aLabelKeepsClearOfAHole() throws {
        let frame = try Area<Point>.box(0, 0, 300, 100).subtracting(.box(100, 10, 290, 90))
        #expect(try frame.distance(to: frame.labelPosition) < -47)
    }

    @Test func theAreasAtAPositionComeTopmostFirst() throws {
        var model = OverlayModel<Point>()
        model.add(
            Overlay(id: "low", try .polygon(.box(0, 0, 9, 9))),
            Overlay(id: "high", try .circle(center: .zero, radius: 5)))
        model.add(Overlay(id: "corner", try .polygon(boundary: points((0, 9), (9, 0), (9, 9)))))
        model.setVisible(false, layer: OverlayLayer.standard)
        #expect(try model.overlays(containing: Point(x: 1, y: 1)).map(\.id) == ["high", "low"])
    }

}
