import LassoKit

/// One piece of stored geometry's file, with all that is needed to write it back.
package enum StoredRecord: Sendable {
    /// GeoJSON, or a trace.
    case json(JSONSplitter.Piece)
    case wkt(Record)
    case header(Record, TableLayout)
    case row(TableRow, TableLayout)
    /// A blank or null line, or a table's title.
    case padding(Record)
    /// A feature of a file that is read whole. Such features come between the two ends of a feature collection.
    case member(StoredFeature, isFirst: Bool)
    case propertyList([UInt8])
    /// Something that was passed over, in words.
    case notice(String)

    /// Data that is not carried over, in words. It matters only where the input is written out again.
    case omission(String)

    /// The words of a notice or an omission.
    package var warning: String? {
        switch self {
        case .notice(let words), .omission(let words): words
        default: nil
        }
    }

    /// The features of a whole file, as one collection.
    static func collection(of features: [StoredFeature]) -> [StoredRecord] {
        [.json(.opening(Array(#"{"type":"FeatureCollection","features":["#.utf8)))]
            + features.enumerated().map { .member($1, isFirst: $0 == 0) } + [.json(.closing(Array("\n]}\n".utf8)))]
    }

    package func features() throws -> [StoredFeature] {
        switch self {
        case .json(.value(let record)), .json(.feature(let record, _)):
            let json = try JSONValue(record)
            return try locating("line \(record.line)") { try StoredFeature.all(in: json, line: record.line) }
        case .wkt(let record):
            return [StoredFeature(geometry: try WKTReader.geometry(in: record), line: record.line)]
        case .row(let row, let layout):
            return [try locating("line \(row.record.line)") { try layout.feature(of: row) }]
        case .member(let feature, _):
            return [feature]
        case .propertyList(let bytes):
            var model = OverlayModel<Coordinate>()
            model.add(contentsOf: try MapPropertyList().overlays(in: bytes))
            return try model.overlays.flatMap { try StoredFeature.all(in: model.feature($0), line: 1) }
        case .json, .header, .padding, .notice, .omission:
            return []
        }
    }
}

extension JSONSplitter.Piece {
    /// One end of a feature collection, as an object with no features.
    package var envelope: JSONValue? {
        switch self {
        case .opening(let envelope): try? JSONValue(json: envelope + "]}".utf8)
        case .closing(let envelope): try? JSONValue(json: Array(#"{"":["#.utf8) + envelope)
        case .value, .feature: nil
        }
    }

    /// What one end of a feature collection says that its positions lie on.
    package var declaredSurface: Surface? { envelope?.declaredSurface }
}
