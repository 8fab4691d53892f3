/// One record of stored geometry, which can be changed in place and written back in its own format.
///
/// A format only finds the geometries in a record and puts others in their place, so all else is kept by construction.
package protocol ParsedRecord {
    /// Is given each geometry that is no collection, and whether it is the feature's own and not that of a further
    /// column. It returns what is to stand in its place, or `nil` to leave it.
    typealias GeometryChange = (StoredGeometry, _ isMain: Bool) throws -> StoredGeometry?

    /// The feature's name or id, for a message.
    var name: String? { get }
    /// Whether the format has no rule on winding, so that a valid polygon is not even rewound.
    var keepsValidPolygonsAsWritten: Bool { get }
    var warnings: [String] { get }
    /// Whether it has a polygon that was saved before its first corner, which no server takes.
    var isUnfinished: Bool { get }
    /// The record in its own format, as it now stands.
    var bytes: [UInt8] { get }

    func feature() throws -> StoredFeature
    /// Returns the geometry that says where the record lies, for selecting it.
    ///
    /// - Parameter field: The column or key to look in. With none, a record that has points in several is refused.
    func location(in field: String?) throws -> StoredGeometry?
    mutating func mapGeometries(_ change: GeometryChange) throws
    /// Adds a property, and refuses to replace one.
    mutating func add(property name: String, _ value: JSONValue) throws
    /// Takes what a person has changed in its feature, or refuses if the format cannot hold that.
    mutating func apply(_ revision: FeatureRevision) throws
    /// Adds what repair did, if the format has a place for that.
    mutating func add(report: JSONObject)
}

extension ParsedRecord {
    package var warnings: [String] { [] }

    package var isUnfinished: Bool { false }

    package func location(in field: String?) throws -> StoredGeometry? { try feature().geometry }

    package mutating func add(report: JSONObject) {}
}

extension [(name: String, geometry: StoredGeometry)] {
    /// Returns the points of one field of a record: the named one, or else the only one that has any.
    func points(in field: String?) throws -> StoredGeometry? {
        let found = filter { !$0.geometry.places.isEmpty && (field == nil || $0.name == field) }
        guard let first = found.first else { return nil }
        guard found.count > 1 else { return first.geometry }
        if let other = found.first(where: { $0.name != first.name && $0.geometry.places != first.geometry.places }) {
            throw LassoError(
                "it has points in \(first.name.quoted) and in \(other.name.quoted); name the one to go by with --columns"
            )
        }
        let parts = found.filter { $0.name == first.name }.flatMap(\.geometry.parts)
        return first.geometry.replacing(.multiPoint, parts: parts)
    }
}

extension JSONObject {
    /// Returns the object with one more member, and refuses to replace one.
    func adding(new name: String, _ value: JSONValue) throws -> JSONObject {
        guard self[name] ?? .null == .null else {
            throw LassoError("it already has a property \(name.quoted), which the tag would replace")
        }
        var object = self
        object[name] = value
        return object
    }
}
