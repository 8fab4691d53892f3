/// What has been changed in one feature of a file.
package struct FeatureRevision: Sendable {
    /// The new geometry, or `nil` if it stays.
    package let geometry: StoredGeometry?
    /// The properties that differ. One that has gone is null.
    package let properties: JSONObject

    /// - Parameter rewritesGeometry: Whether the geometry is to be written even if the two features agree on it.
    package init(from old: StoredFeature, to new: StoredFeature, rewritesGeometry: Bool = false) {
        geometry = rewritesGeometry || new.geometry != old.geometry ? new.geometry : nil
        let keys = (new.properties.members + old.properties.members).map(\.key).uniqued()
        properties = keys.reduce(into: [:]) { changed, key in
            guard case let value = new.properties[key] ?? .null, value != old.properties[key] ?? .null else { return }
            changed.append(key, value)
        }
    }

    package var isEmpty: Bool { geometry == nil && properties.members.isEmpty }

    /// Returns an object with the changed properties set.
    func applied(to object: JSONObject) -> JSONObject {
        properties.members.reduce(into: object) { $0[$1.key] = $1.value }
    }
}

extension StoredGeometry {
    /// Returns the geometry in another's reference system, and of a multiple kind if that is, as a typed column needs.
    func conforming(to other: StoredGeometry?) -> StoredGeometry {
        guard let other else { return self }
        return (other.kind == kind.multiple && kind != .collection ? replacing(other.kind, parts: parts) : self)
            .lying(in: other.space)
    }
}
