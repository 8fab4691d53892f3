import LassoKit

/// Keeps the points of stored geometry that lie in an area, and writes them back in their own format.
package struct PointSelection<P: Position> {
    private let locator: AreaLocator<P>
    private let tag: PointTag?
    private let reference: ReferenceSystem?
    private var ready: [UInt8] = []
    /// Within a feature collection, what goes before the next feature that is kept.
    private var separator: String?
    package private(set) var pointCount: Int = 0
    package private(set) var keptCount: Int = 0
    /// The records that were left out for not being points.
    package private(set) var otherCount: Int = 0

    package init(areas: [Area<P>], tag: PointTag? = nil, in reference: ReferenceSystem? = nil) {
        locator = AreaLocator(areas)
        self.tag = tag
        self.reference = reference
    }

    /// Whether enough has been taken for `output()` to be worth calling.
    package var isFull: Bool { (pointCount + otherCount).isMultiple(of: 8_192) }

    /// Takes a record. If it throws, that record is left out, and the next can be taken.
    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    package mutating func take(_ record: StoredRecord) throws {
        switch record {
        case .json(.opening(let envelope)), .json(.closing(let envelope)):
            ready += envelope
            separator = separator == nil ? "\n" : nil
        case .json(.value(let text)), .json(.feature(let text, _)):
            let json = try JSONValue(text)
            try locating("line \(text.line)") { try take(json) }
        case .member(let feature, _):
            try locating("line \(feature.line)") { try take(feature.json) }
        case .wkt(let text):
            let geometry = try WKTReader.geometry(in: text)
            try locating("line \(text.line)") {
                guard let area = try area(holding: geometry.places, in: geometry.reference) else { return }
                ready += tag?.adding(area: area, to: text.bytes, delimiter: UInt8(ascii: "\t"))[...] ?? text.bytes
            }
        case .row(let row, let layout):
            try locating("line \(row.record.line)") {
                let places = try layout.places(in: row)
                guard let area = try area(holding: places.points, in: places.reference) else { return }
                let missing = max(layout.titles.count - row.cells.count, 0)
                ready +=
                    tag?.adding(area: area, to: row.record.bytes, delimiter: layout.delimiter, missingCells: missing)[
                        ...] ?? row.record.bytes
            }
        case .header(let text, let layout):
            ready += try tag?.header(text.bytes, of: layout)[...] ?? text.bytes
        case .propertyList:
            for feature in try record.features() { try take(feature.json) }
        case .padding, .notice, .omission:
            break
        }
    }

    /// All that has been kept since the last call.
    package mutating func output() -> [UInt8] {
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
        if let features = try json["features"]?.elements(named: "features") {
            let kept = try features.compactMap { try selected($0) }
            ready += json.setting("features", to: .array(kept)).line
        } else if let line = try selected(json)?.line {
            ready += separator.map { $0.utf8 + line.dropLast() } ?? line
            separator = separator.map { _ in ",\n" }
        }
    }

    private mutating func selected(_ json: JSONValue) throws -> JSONValue? {
        try tag?.requireRoom(in: json)
        let places = try Self.places(of: json.featureOfMongoDocument ?? json)
        return try area(holding: places, in: nil).map { tag?.adding(area: $0, to: json) ?? json }
    }

    /// The topmost area that holds any of one record's points. It counts the record.
    private mutating func area(holding points: [Point], in system: ReferenceSystem?) throws -> Int? {
        try require(system?.surface, in: system)
        var topmost: Int?
        for point in points {
            try P.surface.validate(point)
            if let area = try locator.innermost(of: locator.areas(holding: P(planar: point))) {
                topmost = max(area, topmost ?? area)
            }
        }
        if points.isEmpty { otherCount += 1 } else { pointCount += 1 }
        if topmost != nil { keptCount += 1 }
        return topmost
    }

    private static func places(of object: JSONValue) throws -> [Point] {
        guard object != .null, let geometry = try GeoJSONType(of: object) == .feature ? object["geometry"] : object,
            [.point, .multiPoint].contains(try GeoJSONType(of: geometry))
        else { return [] }
        return try geometry.parts().map(Point.init(position:))
    }
}
