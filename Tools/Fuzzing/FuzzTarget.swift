import Foundation
import LassoFormats
import LassoKit
import LassoRender
import LassoTiles

/// Something to feed arbitrary bytes to. It may refuse them; it may not crash, hang, leak or break a promise.
package enum FuzzTarget: String, CaseIterable, Sendable {
    case json, trace, geojson, wkt, wkb, csv, kml, gpx, polyline, plist, image, mvt, pmtiles, sketchpad, layer

    /// A promise that an accepted input broke.
    package struct Finding: Error {
        package let promise: String
    }

    package func run(_ bytes: [UInt8]) throws {
        do {
            switch self {
            case .json: try Self.checkRoundTrip(of: JSONValue(json: bytes))
            case .trace: for trace in try Trace.all(inJSON: bytes) { try Self.play(trace) }
            case .geojson: try Self.readGeoJSON(bytes)
            case .wkt: try Self.readWKT(bytes)
            case .wkb: try Self.readStored(bytes.flatMap { String(Int($0) + 0x100, radix: 16).utf8.dropFirst() })
            case .csv, .kml, .gpx: try Self.readStored(bytes)
            case .polyline: _ = try [Coordinate](encodedPolyline: String(decoding: bytes, as: UTF8.self))
            case .plist: _ = try MapPropertyList().overlays(in: bytes)
            case .image: _ = try SnapshotImage(bytes)
            case .mvt: try Self.readTile(bytes)
            case .pmtiles: try Self.readArchive(bytes)
            case .layer: try LayerDice(bytes).clean()
            case .sketchpad: try EventDice(bytes).play()
            }
        } catch is LassoError {
            return
        }
    }

    static func require(_ promise: String, _ holds: () throws -> Bool) throws {
        let answer = Result(catching: holds)
        guard case .success(true) = answer else { throw Finding(promise: "\(promise): \(answer)") }
    }

    static func check<P>(_ model: OverlayModel<P>) throws {
        for area in model.overlays.compactMap(\.area) {
            try require("every area is valid") { (try? PlanarArea.validating(area.cut.polygons).get()) != nil }
        }
        let document = try model.geoJSON()
        try require("a document loads back") { try OverlayModel<P>(geoJSON: document.utf8).count == model.count }
        _ = try Snapshot(fitting: model, size: ViewSize(width: 200, height: 200)).svg(of: model)
    }

    private static func checkRoundTrip(of value: JSONValue) throws {
        try require("JSON reads back") { try JSONValue(json: value.json.utf8).json == value.json }
    }

    private static func play(_ trace: Trace) throws {
        try require("a trace reads back") { try Trace(json: trace.json.utf8).events.count == trace.events.count }
        func play<P: Position>(on _: P.Type) throws {
            var replayer = try TraceReplayer<P>(trace)
            try check(replayer.run())
        }
        try trace.surface == .canvas ? play(on: Point.self) : play(on: Coordinate.self)
    }

    private static func readTile(_ bytes: [UInt8]) throws {
        guard let id = TileID(zoom: 14, x: 8_414, y: 5_384) else { return }
        _ = try Guides(VectorTile(bytes), at: id, kinds: Set(GuideKind.allCases))
    }

    private static func readArchive(_ bytes: [UInt8]) throws {
        let archive = try TileArchive(size: UInt64(bytes.count)) {
            Array(bytes[Int($0.lowerBound)..<Int($0.upperBound)])
        }
        for id in TileID.under([Box([archive.bounds.center])], at: archive.zooms.upperBound) ?? [] {
            try archive.bytes(of: id).map(readTile)
        }
        _ = try archive.metadata()
    }

    private static func readGeoJSON(_ bytes: [UInt8]) throws {
        try readStored(bytes)
        let model = try OverlayModel<Coordinate>(geoJSON: bytes)
        try check(model)
        _ = (model.kml(), model.wkt, try model.encodedPolylines())
    }

    private static func readWKT(_ bytes: [UInt8]) throws {
        try readStored(bytes)
        var budget = GeometryBudget()
        budget.maximumVertices = 12
        budget.precision = bytes.count % 3
        budget.coversOriginal = bytes.count.isMultiple(of: 2)
        let fitted = try budget.fit(Area<Coordinate>(wkt: bytes)).value.cut
        try require("a budget is kept") { try PlanarArea.validating(fitted.polygons).get().positionCount <= 12 }
    }

    private static func readStored(_ bytes: [UInt8]) throws {
        var reader = try GeometryReader(bytes: bytes)
        var writers = [Conversion.featureCollection, .kml, .csv].map { $0.makeWriter() }
        while let record = try reader.nextRecord() {
            if case .json = record.kind, let plain = record.plainPolygon(isPlanar: false) {
                try require("a plain polygon is valid JSON") { try JSONValue(json: plain.line).object != nil }
            }
            _ = record.plainPolygon(isPlanar: true)
            guard var parsed = try? record.parsed() else { continue }
            _ = try? parsed.location(in: nil)
            _ = try? parsed.mapPolygons(closesLines: bytes.count.isMultiple(of: 2), StoredRepairer().repair)
            try? parsed.add(property: "zone", "a")
            if reader.isASCIICompatible { _ = parsed.bytes }
            guard let feature = try? parsed.feature() else { continue }
            for index in writers.indices { _ = try? writers[index].write(feature) }
            guard let text = feature.geometry?.wkt else { continue }
            try require("WKT reads back") {
                try WKTReader.geometry(in: Record(ArraySlice(text.utf8))).srid == feature.geometry?.srid
            }
        }
        for writer in writers { _ = writer.finish() }
    }
}
