import LassoKit

/// Finds the area that a record's points lie in, and adds that area's tag to the record.
package struct PointSelection<P: Position> {
    private let locator: AreaLocator<P>
    private let reference: ReferenceSystem?
    /// The name of the property to add, and its value for each area.
    package let tag: (name: String, values: [JSONValue])?

    /// - Parameter tagName: A property of the overlays, as a document has it, or else `id`.
    package init(_ overlays: [Overlay<P>], of model: OverlayModel<P>, tagName: String?, in reference: ReferenceSystem?)
        throws
    {
        locator = AreaLocator(overlays.compactMap(\.area))
        self.reference = reference
        tag = try tagName.map { name in
            let properties = overlays.map { overlay in
                let feature = model.feature(overlay)
                var properties = feature["properties"]?.object ?? [:]
                properties["id"] = properties["id"] ?? overlay.stored.source?.json["id"] ?? feature["id"]
                return properties
            }
            let known = properties.flatMap { $0.members.map(\.key) }.uniqued()
            guard known.contains(name) else {
                throw LassoError.unknown("property", name, among: known.map(\.printable))
            }
            return (name, properties.map { $0[name] ?? .null })
        }
    }

    /// Refuses a file's first points if they name no system, the areas are projected, and they look like degrees.
    package func requireProjected(_ geometry: StoredGeometry) throws {
        guard let reference, reference.surface == .canvas, geometry.surface == nil,
            geometry.places.allSatisfy({ abs($0.x) <= 180 && abs($0.y) <= 90 && $0 != .zero }),
            try area(holding: geometry) == nil
        else { return }
        throw LassoError(
            "the points seem to be in degrees, and the area is in SRID \(reference.code); transform one into the other first",
            code: .mixedSurfaces)
    }

    /// Returns the index of the area that holds any of a geometry's points: one that lies inside another, or else the topmost.
    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    package func area(holding geometry: StoredGeometry) throws -> Int? {
        try geometry.space.reference?.requireSameProjection(as: reference)
        if let surface = geometry.surface, surface != P.surface {
            throw LassoError(
                "the points are in \(surface.isMap ? "degrees" : "planar units"), and the area is not",
                code: .mixedSurfaces)
        }
        let holders = try geometry.places.flatMap { point in
            try P.surface.validate(point)
            return try locator.areas(holding: P(planar: point))
        }
        return try tag == nil ? holders.first : locator.innermost(of: holders)
    }
}
