/// What a loaded feature had that the model has no use for, kept so that saving loses nothing.
package struct StoredFeatureData: Sendable, Hashable {
    /// The id as it was written, where that is a number or is shared with another feature.
    package var id: JSONValue?
    /// The geometry as it was written, with its altitudes and digits, for as long as it is unchanged.
    /// It is kept as JSON text, since values take ten times the room.
    package var geometry: String?
    package var altitudes: Altitudes?
    /// Whether a freeform area has corners to drag, as the union of two rectangles has.
    package var hasCorners: Bool = false
    /// The feature that it was loaded from, for as long as its geometry is unchanged.
    package var source: SourceFeature?
    package var foreignMembers: JSONObject = [:]
    /// Whether it came as a multi-geometry, and so is saved as one however few parts it has.
    package var isMultiple: Bool = false
    /// For a feature of the user's own file, the properties that became its title, style or radius, as they were written.
    /// Such a feature is saved with no property that it did not have and the user did not set.
    package var takenProperties: JSONObject?
    /// How far a geometry budget moved the outline.
    package var deviation: Double?
}

/// A feature as it came, such as a `MultiPoint` that loads as several overlays.
package struct SourceFeature: Sendable, Hashable {
    package let json: JSONValue
    package let members: [OverlayID]
    /// Whether loading had to repair it. It is then kept to be shown, and never saved as it came.
    package let wasRepaired: Bool

    package init(json: JSONValue, members: [OverlayID], wasRepaired: Bool) {
        self.json = json
        self.members = members
        self.wasRepaired = wasRepaired
    }

    package func hash(into hasher: inout Hasher) { hasher.combine(members.first) }
}
