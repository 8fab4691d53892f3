/// One geometry of a file of Well-Known Text, or a null line in its place.
struct WKTRecord: ParsedRecord {
    private let text: Record
    private var geometry: StoredGeometry?
    private var isChanged: Bool = false
    private var properties: JSONObject = [:]

    init(_ text: Record) throws {
        self.text = text
        geometry = text.bytes.isNull ? nil : try WKTReader.geometry(in: text)
    }

    var name: String? { nil }
    var keepsValidPolygonsAsWritten: Bool { false }

    /// A property that was added follows a tab, which makes the file a table.
    var bytes: [UInt8] {
        let own = (isChanged ? nil : text.asOneLine) ?? Array((geometry?.wkt ?? "").utf8)
        return own + properties.members.flatMap { [0x09] + TableWriter.cell(of: $0.value, delimiter: 0x09) }
    }

    func feature() -> StoredFeature { StoredFeature(properties: properties, geometry: geometry, line: text.line) }

    mutating func mapGeometries(_ change: GeometryChange) throws {
        let changed = try geometry?.mappingLeaves { try change($0, true) }
        isChanged = isChanged || changed != geometry
        geometry = changed
    }

    /// Well-Known Text has no place for properties.
    mutating func apply(_ revision: FeatureRevision) {
        if let new = revision.geometry { (geometry, isChanged) = (new.conforming(to: geometry), true) }
    }

    mutating func add(property name: String, _ value: JSONValue) { properties.append(name, value) }
}
