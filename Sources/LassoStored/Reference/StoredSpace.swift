/// What a file says of the space that its positions lie in.
package struct StoredSpace: Sendable, Hashable {
    /// What the format itself implies, where no reference system is named.
    enum Convention: Sendable {
        /// WKT and WKB imply nothing: they may be a floor plan.
        case none
        /// GeoJSON ought to be in degrees, and often is not.
        case probablyDegrees
        /// KML and GPX are always in degrees.
        case degrees
        /// MongoDB reads degrees, with great circles for edges.
        case sphere
        /// An overlay document of a canvas.
        case plane
    }

    var srid: Int?
    var convention: Convention = .none

    package var reference: ReferenceSystem? { srid.map(ReferenceSystem.init) }

    package var surface: Surface? {
        if let named = reference?.surface { return named }
        return switch convention {
        case .none, .probablyDegrees: nil
        case .degrees, .sphere: .map
        case .plane: .canvas
        }
    }

    /// Returns this space, with what it does not say taken from the collection or the document round it.
    func inheriting(from outer: StoredSpace) -> StoredSpace {
        StoredSpace(
            srid: srid ?? outer.srid,
            convention: [.none, .probablyDegrees].contains(convention) && outer.convention != .none
                ? outer.convention : convention)
    }
}

extension StoredSpace {
    /// Reads a GeoJSON object's own `crs`, or an overlay document's `units`.
    init(of json: JSONValue) {
        self.init(
            srid: ReferenceSystem(of: json)?.code,
            convention: json.documentSurface == .canvas ? .plane : .probablyDegrees)
    }
}

extension JSONValue {
    /// What an overlay document's positions lie on, or `nil` if this is other GeoJSON.
    package var documentSurface: Surface? {
        guard self["version"] != nil, let units = self["units"]?.string?.lowercased() else { return nil }
        return [Surface.map, .canvas].first { $0.units == units }
    }
}
