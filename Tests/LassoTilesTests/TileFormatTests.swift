import Foundation
import HandMotion
import LassoKit
import LassoTiles
import TestSupport
import Testing

struct TileFormatTests {
    /// The examples in the PMTiles specification.
    @Test(arguments: [
        [0, 0, 0, 0], [1, 0, 0, 1], [1, 0, 1, 2], [1, 1, 1, 3], [1, 1, 0, 4], [2, 0, 0, 5],
        [12, 3423, 1763, 19_078_479],
    ])
    func tilesAreNumberedAlongAHilbertCurve(row: [Int]) {
        #expect(TileID(zoom: row[0], x: row[1], y: row[2])?.hilbertNumber == UInt64(row[3]))
    }

    func tile(type: UInt8, geometry: [UInt8]) -> [UInt8] {
        let feature = [0x18, type, 0x22, UInt8(geometry.count)] + geometry
        let layer = [0x0a, 1, 0x61, 0x28, 1, 0x12, UInt8(feature.count)] + feature
        return [0x1a, UInt8(layer.count)] + layer
    }

    /// The examples in section 4.3.5 of the vector tile specification.
    @Test func geometryIsDecodedAsSpecified() throws {
        let lines = tile(type: 2, geometry: [9, 4, 4, 18, 0, 16, 16, 0, 9, 17, 17, 10, 4, 8])
        #expect(
            try VectorTile(lines).features(in: ["a"], keys: [])[0].paths == [
                points((2, 2), (2, 10), (10, 10)), points((1, 1), (3, 5)),
            ])
        let polygon = tile(type: 3, geometry: [9, 6, 12, 18, 10, 12, 24, 44, 15])
        #expect(
            try VectorTile(polygon).features(in: ["a"], keys: [])[0].paths == [
                points((3, 6), (8, 12), (20, 34), (3, 6))
            ])
    }

    @Test func aCountPastTheLimitIsRefusedAtOnce() {
        let bytes = tile(type: 2, geometry: [9, 0, 0, 0xfa, 0xff, 0xff, 0xff, 0x0f])
        #expect(refusal { try VectorTile(bytes).features(in: ["a"], keys: []) }.contains("past the limit"))
    }

    @Test func gzipIsUnpackedWithinALimit() throws {
        let sandbox = try Sandbox()
        try sandbox.run("gzip -k Fixtures/town.mvt; head -c 17000000 /dev/zero | gzip >bomb")
        func read(_ name: String) throws -> [UInt8] {
            Array(try Data(contentsOf: sandbox.folder.appendingPathComponent(name)))
        }
        func paths(_ bytes: [UInt8]) throws -> [[[Point]]] {
            try VectorTile(bytes).features(in: ["transportation"], keys: []).map(\.paths)
        }
        let zipped = try read("Fixtures/town.mvt.gz")
        #expect(try paths(zipped) == paths(read("Fixtures/town.mvt")) && !paths(zipped).isEmpty)
        #expect(refusal { try paths(zipped.dropLast(9)) }.contains("cut off"))
        #expect(refusal { try paths(read("bomb")) }.contains("past the limit"))
    }

    @Test func theProgramRefusesADamagedTileByItsName() throws {
        let sandbox = try Sandbox()
        let cut = try sandbox.run(
            "head -c -20 Examples/town.pmtiles >cut.pmtiles; lasso replay Examples/rough.json --guides cut.pmtiles")
        #expect(cut.status == 1 && cut.errors.contains("cut.pmtiles: it is damaged or cut off"))
        try sandbox.write("<html>", to: "tiles/14/8414/5384.pbf")
        let loose = try sandbox.run("lasso replay Examples/rough.json --guides 'tiles/{z}/{x}/{y}.pbf'")
        #expect(loose.status == 1 && loose.errors.contains("tiles/14/8414/5384.pbf"))
    }
}
