/// A placemark, a waypoint or a track. It is written back as its own bytes, with only what changed spliced in.
package struct XMLRecord: ParsedRecord, Sendable {
    enum Dialect: Sendable {
        /// With the elements that hold its points, lines and polygons.
        case kml([KMLShape])
        case gpx
    }

    /// The feature, or why it cannot be read.
    var content: Result<StoredFeature, LassoError>
    var dialect: Dialect
    let span: Range<Int>
    package let line: Int
    /// The element that holds the feature's own data, if it has one.
    private let dataSpan: Range<Int>?
    package var text: ArraySlice<UInt8> = []
    package var warnings: [String] = []
    private var added: JSONObject = [:]
    private var propertyEdits: [ByteEdit] = []

    init(_ element: XMLTree, _ dialect: Dialect, read: () throws -> StoredFeature) {
        content = Result {
            var feature = try read()
            feature.geometry = feature.geometry?.withEvenAltitudes.lying(in: StoredSpace(convention: .degrees))
            return feature
        }.mapError { $0 as? LassoError ?? LassoError("\($0)") }
        (self.dialect, span, line) = (dialect, element.span, element.line)
        dataSpan = (element["ExtendedData"] ?? element["extensions"])?.span
    }

    package var name: String? { try? content.get().name }
    package var keepsValidPolygonsAsWritten: Bool { true }

    package var bytes: [UInt8] {
        var edits = propertyEdits + added.members.map { edit(adding: $0.key, $0.value) }
        if case .kml(let shapes) = dialect, let original, let now = try? content.get() {
            edits += KMLShape.edits(of: shapes, in: text, from: original, to: now.geometry)
        }
        return text.applying(edits)
    }

    /// The geometry as it came, once it has been changed.
    private var original: StoredGeometry?

    package func feature() throws -> StoredFeature { try content.get() }

    package mutating func mapGeometries(_ change: GeometryChange) throws {
        var feature = try content.get()
        let changed = try feature.geometry?.mappingLeaves { try change($0, true) }
        guard changed != feature.geometry else { return }
        original = original ?? feature.geometry
        feature.geometry = changed
        content = .success(feature)
    }

    package mutating func add(property name: String, _ value: JSONValue) throws {
        var feature = try content.get()
        feature.properties = try feature.properties.adding(new: name, value)
        content = .success(feature)
        added.append(name, value)
    }

    package mutating func apply(_ revision: FeatureRevision) throws {
        guard case .kml = dialect else { throw LassoError("GPX cannot take changes", code: .unsupported) }
        var feature = try content.get()
        propertyEdits = try KMLPlacemark(text).edits(for: revision, of: feature.properties)
        if let geometry = revision.geometry { (original, feature.geometry) = (feature.geometry, geometry) }
        feature.properties = revision.applied(to: feature.properties)
        content = .success(feature)
    }
    private func edit(adding name: String, _ value: JSONValue) -> ByteEdit {
        let words = (value == .null ? "" : value.string ?? value.json).escapedForMarkup
        let (container, field): (String, String)
        if case .kml = dialect {
            (container, field) = (
                "ExtendedData", #"<Data name="\#(name.escapedForMarkup)"><value>\#(words)</value></Data>"#
            )
        } else {
            (container, field) = (
                "extensions", #"<tag xmlns="urn:lassokit" name="\#(name.escapedForMarkup)">\#(words)</tag>"#
            )
        }
        return text.edit(appending: dataSpan == nil ? KML.element(container, field) : field, to: dataSpan ?? span)
    }
}
