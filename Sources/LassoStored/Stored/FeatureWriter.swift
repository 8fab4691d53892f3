/// Writes features in another format than the one they came in. Each call returns the bytes that are ready.
package protocol FeatureWriter {
    mutating func write(_ feature: StoredFeature) throws -> [UInt8]
    func finish() -> [UInt8]
}

/// A format that any stored geometry can be converted to.
package enum Conversion: Sendable {
    case featureCollection, featureLines, geometryLines, wkt, kml, csv, tsv

    package func makeWriter() -> any FeatureWriter {
        switch self {
        case .featureCollection: CollectionWriter()
        case .featureLines: LineWriter { $0.json.bytes }
        case .geometryLines: LineWriter { ($0.geometry?.json ?? .null).bytes }
        // An empty polygon stands for a missing geometry, so that the lines after it keep their places.
        case .wkt: LineWriter { Array(($0.geometry ?? StoredGeometry(.polygon)).wkt.utf8) }
        case .kml: KMLWriter()
        case .csv: TableWriter(delimiter: ",")
        case .tsv: TableWriter(delimiter: "\t")
        }
    }
}

private struct LineWriter: FeatureWriter {
    let line: (StoredFeature) -> [UInt8]

    func write(_ feature: StoredFeature) -> [UInt8] { line(feature) + [0x0A] }
    func finish() -> [UInt8] { [] }
}

/// Writes one feature collection, which names the projection of its first geometry, since that is where GDAL looks.
private struct CollectionWriter: FeatureWriter {
    /// The features before the first that has a geometry, which wait for the opening.
    private var waiting: [[UInt8]] = []
    private var isOpen: Bool = false
    private var crs: JSONValue?

    mutating func write(_ feature: StoredFeature) throws -> [UInt8] {
        let space = feature.geometry?.space
        if isOpen {
            guard space.map({ $0.reference?.crs == crs }) ?? true else {
                throw LassoError("one feature collection cannot hold several reference systems; write .geojsonl")
                    .within("line \(feature.line)")
            }
            return Array(",\n".utf8) + feature.json.bytes
        }
        waiting.append(feature.json.bytes)
        guard let space else { return [] }
        (isOpen, crs) = (true, space.reference?.crs)
        return opening
    }

    func finish() -> [UInt8] { (isOpen ? [] : opening) + "\n]}\n".utf8 }

    private var opening: [UInt8] {
        let envelope = JSONValue.object(["type": JSONValue(GeoJSONType.featureCollection), "crs": crs, "features": []])
        return envelope.bytes.dropLast("]}".count) + [0x0A] + waiting.joined(separator: ",\n".utf8)
    }
}
