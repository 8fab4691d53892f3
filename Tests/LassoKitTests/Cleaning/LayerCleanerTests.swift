import HandMotion
import LassoKit
import TestSupport
import Testing

struct LayerCleanerTests {
    private func cleaner(gap: Double? = nil, simplify: Double = 0) -> LayerCleaner<Point> {
        var cleaner = LayerCleaner<Point>()
        cleaner.gapWidth = gap
        cleaner.simplifyTolerance = simplify
        return cleaner
    }

    private func areas(_ polygons: [RawPolygon]) throws -> [Area<Point>] {
        try polygons.map { try Area(PlanarArea(mending: [$0])) }
    }

    private func strayVertices(in areas: [Area<Point>]) throws -> Int {
        var model = OverlayModel<Point>()
        model.add(contentsOf: try areas.enumerated().map { Overlay(id: "a\($0)", try .polygon($1)) })
        return try model.strayVertexCount()
    }

    @Test(arguments: 1...6) func aLayerDrawnApartTilesAgainAndComesNearerTheTruth(seed: Int) throws {
        let layer = GeneratedLayer(size: 3, side: 100, bends: 4, seed: seed)
        let (truth, rough) = try (areas(layer.parcels), areas(layer.drawnApart(error: 2, seed: seed)))
        let cleaned = try cleaner(gap: 8).clean(rough).map(\.area)
        func error(_ found: [Area<Point>]) throws -> Double {
            try zip(found, truth).sum { try 1 - $0.overlap(with: $1) }
        }
        #expect(try cleaner(gap: 8).faults(in: cleaned).isEmpty)
        #expect(try strayVertices(in: cleaned) == 0)
        #expect(cleaned.map(\.holeCount) == truth.map(\.holeCount))
        #expect(try error(cleaned) < 0.9 * error(rough))
    }

    @Test(arguments: 1...3) func aLayerThatTilesIsLeftAsItIs(seed: Int) throws {
        let layer = try areas(GeneratedLayer(size: 3, side: 100, seed: seed).parcels)
        #expect(try cleaner().clean(layer).map(\.area) == layer)
    }

    @Test(arguments: [0, 0.25, -0.5]) func areasThatEndFlushArePartedByAStraightEdge(slope: Double) throws {
        func parcel(from left: Double) -> Ring {
            points((left, 0), (left + 100, 0), (left + 100, 100), (left, 100)).map {
                Point(x: $0.x, y: $0.y + slope * $0.x)
            }
        }
        let cleaned = try cleaner().clean(areas([[parcel(from: 0)], [parcel(from: 96)]]))
        #expect(cleaned.map { $0.areaLost.rounded() } == [200, 200])
        #expect(cleaned[0].area.parts[0].shell.allSatisfy { $0.x <= 96 || $0.x == 98 })
    }

    @Test func aCrackGivesNoNeedleToTheAreasAtItsEnds() throws {
        let layer: [Area<Point>] = try [
            .box(0, 0, 300, 100), .box(0, 200, 300, 300), .box(0, 100, 149, 200), .box(151, 100, 300, 200),
        ]
        #expect(try cleaner(gap: 5).clean(layer).map { $0.areaGained.rounded() } == [0, 0, 100, 100])
    }

    @Test func anOverlapIsPartedDownItsMiddle() throws {
        let top = try Area(shell: points((0, 40), (0, 100), (100, 100), (100, 40), (90, 38), (10, 38)))
        let bottom = try Area(shell: points((0, 40), (10, 42), (90, 42), (100, 40), (100, 0), (0, 0)))
        let results = try cleaner().clean([top, bottom])
        #expect(results.allSatisfy { $0.areaLost.isNear(180, share: 0.05) && $0.areaGained < 1e-6 })
    }

    @Test func anEnclaveKeepsItsGround() throws {
        let results = try cleaner().clean([.box(40, 40, 60, 60), .box(0, 0, 100, 100)])
        #expect(results.map(\.area.size) == [400, 9_600])
    }

    @Test func anAreaThatWasStoredTwiceIsNotLost() throws {
        let results = try cleaner().clean([.box(0, 0, 10, 10), .box(0, 0, 10, 10)])
        #expect(results.map(\.area.size) == [100, 100])
        #expect(results.map(\.overlapped) == [[1], [0]])
    }

    @Test(arguments: [(60.0, 160.0), (1, 101), (10, 90)]) func aBroadOverlapIsMeantAndItsNeighbourIsStillMended(
        left: Double, right: Double
    ) throws {
        let areas: [Area<Point>] = try [.box(0, 0, 100, 100), .box(left, 0, right, 100), .box(-100, 0, 0.6, 100)]
        let results = try LayerCleaner().clean(areas)
        #expect(
            zip(results, [9_970, 100 * (right - left), 10_030]).allSatisfy { $0.area.size.isNear($1, within: 0.01) })
        #expect(try Set(LayerCleaner().faults(in: results.map(\.area)).map(\.kind)) == [.meantOverlap])
    }

    @Test func byDefaultACrackClosesAndAPondDoesNot() throws {
        let pond = try Area<Point>.box(4_990, 4_000, 5_010, 4_020)
        let parishes = try [Area<Point>.box(0, 0, 5_000, 9_000), .box(5_000.01, 0, 9_000, 9_000)].map {
            try $0.subtracting(pond)
        }
        #expect(try LayerCleaner().faults(in: parishes).map(\.kind) == [.hairline])
        let whole = try Area.union(of: LayerCleaner().clean(parishes).map(\.area))
        #expect(whole.parts.count == 1 && whole.holeCount == 1)
    }

    @Test(arguments: 0..<4) func theResultIsTheSameInAnyOrderPassesItsCheckAndSurvivesRounding(seed: Int) throws {
        let view = try Viewport.phone(zoom: 17)
        let areas = try GeneratedLayer(size: 3, side: 100, seed: seed).drawnApart(error: 1.5, seed: seed).map { rings in
            try #require(try PolygonRepairer().repair(polygons: [rings.map { $0.compactMap(view.coordinate) }]).area)
        }
        let results = try LayerCleaner().clean(areas).map(\.area)
        #expect(try LayerCleaner().clean(areas.reversed()).map(\.area).reversed() == results)
        #expect(try LayerCleaner().faults(in: results) == [])
        for area in results {
            _ = try PlanarArea.validating(
                area.cut.polygons.map { $0.map { $0.map { $0.rounded(decimals: 7) }.asRing } }
            ).get()
        }
    }

    @Test func aPileIsRefused() throws {
        let pile = try (0..<500).map {
            try Area<Point>.box(Double($0), Double($0), 1_000 + Double($0), 1_000 + Double($0))
        }
        #expect(refusal { try LayerCleaner().clean(pile) }.contains("past the limit of 200,000 crossings"))
    }

    @Test func aSmallHoleStaysUnlessAGapIsGiven() throws {
        let field = try Area<Point>.box(0, 0, 1_000, 1_000).subtracting(.box(10, 10, 12, 12))
        #expect(try cleaner().clean([field])[0].area.holeCount == 1)
        #expect(try cleaner(gap: 3).clean([field])[0].area.holeCount == 0)
        #expect(try cleaner(gap: 1.5).clean([field])[0].area.holeCount == 1)
    }

    @Test func aJunctionOnAnEdgeBecomesAVertexOfIt() throws {
        let results = try cleaner().clean([.box(0, 0, 20, 10), .box(0, 10, 10, 20), .box(10, 10, 20, 20)])
        #expect(results[0].area.parts[0].shell.contains(Point(x: 10, y: 10)))
    }

    @Test(arguments: [1.0, 5, 200]) func simplifyingKeepsTheTilingAndEveryPond(tolerance: Double) throws {
        let layer = try areas(GeneratedLayer(size: 4, side: 100, bends: 15, seed: 2).parcels)
        let simple = try cleaner(gap: 0, simplify: tolerance).clean(layer).map(\.area)
        #expect(try cleaner(gap: 0).faults(in: simple).isEmpty)
        #expect(try Area.union(of: simple).holeCount == Area.union(of: layer).holeCount)
        for (new, old) in zip(simple, layer) {
            #expect(new.cut.positionCount < old.cut.positionCount)
            #expect(try Deviation.between(new.cut.rings.map(\.closed), and: old.cut.rings.map(\.closed)) <= tolerance)
        }
    }

    @Test func aChordDoesNotJumpOverAnIsland() throws {
        let bay = try Area(shell: points((0, 0), (50, 9), (100, 0), (100, 100), (0, 100)))
        let results = try cleaner(simplify: 10).clean([bay, .box(48, 2, 52, 4)])
        #expect(try !results[0].area.intersects(results[1].area))
    }

    @Test func edgesNearGuidesAreLaidOnThem() throws {
        var cleaner = cleaner()
        cleaner.guides = try Guides(paths: [points((0, 0), (200, 0), (200, 200), (0, 200), (0, 0))])
        cleaner.guideDistance = 15
        let rough = try Area(shell: points((4, -5), (206, 7), (195, 204), (-6, 193)))
        #expect(try cleaner.clean([rough])[0].area.size == 40_000)
    }

    @Test func aLayerAcrossTheAntimeridianIsCleanedInOnePiece() throws {
        let layer: [Area<Coordinate>] = [try .box(179, 0, -179.9, 1), try .box(179.9, 0.1, -179, 1.1)]
        let cleaned = try LayerCleaner().clean(layer).map(\.area)
        #expect(cleaned.map(\.parts.count) == [1, 1])
        #expect(try cleaned.sum(of: \.size).isNear(Area.union(of: layer).size, share: 1e-9))
    }

    @Test func faultsNameTheirAreasAndPlace() throws {
        let faults = try cleaner().faults(in: [.box(0, 0, 10, 10), .box(50, 0, 60, 10), .box(8, 0, 20, 10)])
        #expect(faults.map(\.areas) == [[0, 2]])
        #expect(faults.map(\.location) == [Point(x: 9, y: 5)])
        #expect(faults.map(\.size) == [20])
    }

    @Test func aNegativeDistanceIsRefused() {
        #expect(refusal { try cleaner(gap: -1).clean([]) }.contains("the gap is -1"))
    }

    @Test func aGapAlongTheAntimeridianIsClosed() throws {
        let west = try Area<Coordinate>.box(179.99, 0, 179.99999, 0.01)
        let east = try Area<Coordinate>.box(179.98, -0.01, -179.98, 0.02).subtracting(.box(179.99, 0, -179.99999, 0.01))
        var cleaner = LayerCleaner<Coordinate>()
        cleaner.gapWidth = 5
        #expect(try cleaner.faults(in: [west, east]).map(\.kind) == [.gap])
    }
}
