import LassoKit

/// Keeps the points of stored geometry that lie in an area, and writes them back in their own format.
package struct PointSelection<P: Position> {
    /// A record whose positions have been read, so that a bad one is refused alone and not with its batch.
    private struct Candidate {
        let positions: [P]
        let bytes: ArraySlice<UInt8>
    }

    private let area: Area<P>
    private let reference: ReferenceSystem?
    private var batch: [Candidate] = []
    private var ready: [UInt8] = []
    /// Within a feature collection, what goes before the next feature that is kept.
    private var separator: String?
    package private(set) var pointCount: Int = 0
    package private(set) var keptCount: Int = 0
    /// The records that were left out for not being points.
    package private(set) var otherCount: Int = 0

    /// The area is indexed anew for each batch of this many.
    private static var batchSize: Int { 8_192 }

    package init(area: Area<P>, in reference: ReferenceSystem? = nil) {
        self.area = area
        self.reference = reference
    }

    /// Whether enough has been taken for `output()` to be worth calling.
    package var isFull: Bool { batch.count >= Self.batchSize }

    /// Takes a record. If it throws, that record is left out, and the next can be taken.
    package mutating func take(_ record: StoredRecord) throws {
        switch record {
        case .json(.opening(let frame)), .json(.closing(let frame)):
            try test()
            ready += frame
            separator = separator == nil ? "\n" : nil
        case .json(.value(let text)), .json(.feature(let text, _)):
            let json = try JSONValue(text)
            try locating("line \(text.line)") { try take(json) }
        case .member(let feature, _):
            try locating("line \(feature.line)") { try take(feature.json) }
        case .wkt(let text):
            let geometry = try WKTReader.geometry(in: text)
            try locating("line \(text.line)") { try add(geometry.places, in: geometry.reference, bytes: text.bytes) }
        case .row(let row, let layout):
            try locating("line \(row.record.line)") {
                let places = try layout.places(in: row)
                try add(places.points, in: places.reference, bytes: row.record.bytes)
            }
        case .header(let text):
            ready += text.bytes
        case .propertyList:
            for feature in try record.features() { try take(feature.json) }
        case .filler, .notice, .omission:
            break
        }
    }

    /// All that has been kept since the last call.
    package mutating func output() throws -> [UInt8] {
        try test()
        defer { ready = [] }
        return ready
    }

    /// Refuses GeoJSON that says that it lies on something else than the area does.
    package func requireSameSurface(as json: JSONValue) throws {
        try require(json.declaredSurface, in: json.declaredReference)
    }

    private func require(_ surface: Surface?, in system: ReferenceSystem?) throws {
        try system?.requireSameProjection(as: reference)
        guard let surface, surface != P.surface else { return }
        throw LassoError("the points are in \(surface.isMap ? "degrees" : "planar units"), and the area is not")
    }

    private mutating func take(_ json: JSONValue) throws {
        try requireSameSurface(as: json)
        guard let features = try json["features"]?.elements(named: "features") else {
            return try add(Self.places(of: json.featureOfMongoDocument ?? json), in: nil, bytes: json.line[...])
        }
        let places = try features.map { try Self.positions(Self.places(of: $0)) }
        try test()
        let kept = zip(features, try verdicts(on: places)).filter(\.1).map(\.0)
        ready += json.setting("features", to: .array(kept)).line
    }

    private mutating func add(_ points: [Point], in system: ReferenceSystem?, bytes: ArraySlice<UInt8>) throws {
        try require(system?.surface, in: system)
        batch.append(Candidate(positions: try Self.positions(points), bytes: bytes))
    }

    private mutating func test() throws {
        for (candidate, isKept) in zip(batch, try verdicts(on: batch.map(\.positions))) where isKept {
            ready += separator.map { ArraySlice($0.utf8) + candidate.bytes.dropLast() } ?? candidate.bytes
            separator = separator.map { _ in ",\n" }
        }
        batch = []
    }

    /// For each record, whether any of its positions is inside.
    private mutating func verdicts(on records: [[P]]) throws -> [Bool] {
        var answers = try area.contains(each: Array(records.joined()))[...]
        return records.map { positions in
            let isInside = answers.prefix(positions.count).contains(true)
            answers = answers.dropFirst(positions.count)
            if positions.isEmpty { otherCount += 1 } else { pointCount += 1 }
            if isInside { keptCount += 1 }
            return isInside
        }
    }

    private static func positions(_ points: [Point]) throws -> [P] {
        try points.map { point in
            try P.surface.validate(point)
            return P(planar: point)
        }
    }

    private static func places(of object: JSONValue) throws -> [Point] {
        guard object != .null, let geometry = try GeoJSONType(of: object) == .feature ? object["geometry"] : object,
            [.point, .multiPoint].contains(try GeoJSONType(of: geometry))
        else { return [] }
        return try geometry.parts().map(Point.init(position:))
    }
}
