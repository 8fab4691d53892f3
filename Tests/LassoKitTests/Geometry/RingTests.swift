import HandMotion
import TestSupport
import Testing

@testable import LassoGeometry
@testable import LassoKit
@testable import LassoRecognition
@testable import LassoRepair

/// The two shortcuts past GEOS, against GEOS itself.
struct RingTests {
    /// On a coarse grid, rings often touch themselves, fold back and cross at a vertex.
    func ring(seed: Int) -> Ring {
        var random = SeededRandom(seed: seed)
        let grid = random.pick([4, 12, 1_000])
        return (0..<random.integer(in: 4...8)).map { _ in
            Point(x: Double(random.integer(in: 0...grid)), y: Double(random.integer(in: 0...grid)))
        }.asRing
    }

    func isValid(_ ring: Ring) -> Bool {
        isValidToGEOS(wkt: "POLYGON ((\(ring.closed.map { "\($0.x) \($0.y)" }.joined(separator: ", "))))")
    }

    @Test func aPlainlySimpleRingIsValidToGEOS() {
        let plain = (0..<3_000).map(ring).filter(\.isPlainlySimple)
        #expect(plain.count > 300)
        #expect(plain.filter { !isValid($0) } == [])
    }

    @Test(arguments: [5, 31, 33, 70]) func aCrossingIsFoundAnywhereInALongRing(count: Int) {
        let whole = Ideal.regular(sides: count, radius: 100)
        #expect(whole.isPlainlySimple)
        for (index, distance) in whole.indices.flatMap({ [($0, 1), ($0, count / 2)] }) {
            var crossed = whole
            crossed.swapAt(index, (index + distance) % count)
            #expect(!crossed.isPlainlySimple, "\(index) and the one \(distance) after it")
        }
    }

    @Test func lobesEncloseWhatPolygonizingDoes() throws {
        var shortcuts = 0
        for ring in (0..<1_500).map(ring) where ring.count >= 3 {
            guard let quick = try Lobes(of: ring)?.area() else { continue }
            shortcuts += 1
            let general = try Faces.enclosed(byTangled: ring)
            let difference = try quick.subtracting(general).planarSize + general.subtracting(quick).planarSize
            #expect(difference < 1e-6, "\(ring)")
        }
        #expect(shortcuts > 300)
    }

    @Test func aSecondLapInsideIsNoHole() throws {
        let ring = points((0, 0), (10, 0), (10, 10), (3, 10), (3, 6), (7, 6), (7, 12), (0, 12))
        #expect(try Lobes(of: ring)?.area()?.polygons.map(\.count) == [1])
    }
}
