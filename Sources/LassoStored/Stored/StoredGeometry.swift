/// A geometry as a file has it: perhaps not valid, and perhaps not in degrees.
public struct StoredGeometry: Sendable, Hashable {
    /// A geometry's positions. A point is `nil`, and a list has no elements, where the file says `EMPTY`.
    public enum Form: Sendable, Hashable {
        /// One place.
        case point(StoredVertex?)
        /// One path.
        case lineString([StoredVertex])
        /// A shell and its holes.
        case polygon([[StoredVertex]])
        /// Several places.
        case multiPoint([StoredVertex?])
        /// Several paths.
        case multiLineString([[StoredVertex]])
        /// Several polygons.
        case multiPolygon([[[StoredVertex]]])
        /// Geometries of any sorts.
        case collection([StoredGeometry])
    }

    /// A polygon's rings, a line as one path, or a point as one path of one vertex.
    package typealias Part = [[StoredVertex]]

    /// Its positions.
    public private(set) var form: Form
    var dimensions: Dimensions
    package var space: StoredSpace = StoredSpace()

    /// - Parameter tagged: The dimensions that the file states, to which any that the vertices have are added.
    package init(_ kind: GeometryKind, parts: [Part] = [], tagged: Dimensions = Dimensions()) {
        form =
            switch kind {
            case .point: .point(parts.first?.first?.first)
            case .lineString: .lineString(parts.first?.first ?? [])
            case .polygon: .polygon(parts.first ?? [])
            case .multiPoint: .multiPoint(parts.map { $0.first?.first })
            case .multiLineString: .multiLineString(parts.map { $0.first ?? [] })
            case .multiPolygon: .multiPolygon(parts)
            case .collection: .collection([])
            }
        dimensions = tagged.adding(heights: parts.joined().joined().reduce(0) { max($0, $1.heights.count) })
    }

    /// Creates a collection. Its empty members take its dimensions, since PostGIS refuses a mixture.
    package init(members: [StoredGeometry], tagged: Dimensions = Dimensions()) {
        let found = Set(members.filter { !$0.isEmpty }.map(\.dimensions))
        let shared = found.count == 1 ? found.first ?? tagged : tagged
        dimensions = shared
        form = .collection(
            members.map { member in
                var even = member
                if member.isEmpty { even.dimensions = shared }
                return even
            })
    }

    /// Creates the one geometry that some points, lines and polygons make together, or `nil` if there are none.
    package init?(gathering members: [StoredGeometry]) {
        guard let first = members.first else { return nil }
        guard
            members.allSatisfy({
                $0.kind == first.kind && $0.dimensions == first.dimensions
                    || $0.kind == .polygon && first.kind == .polygon
            })
        else {
            self.init(members: members)
            return
        }
        self.init(members.count == 1 ? first.kind : first.kind.multiple, parts: members.flatMap(\.parts))
    }

    /// The code of its reference system, if it names one.
    public var srid: Int? { space.srid }

    /// What its file says that its positions lie on, or `nil` if it does not say.
    public var surface: Surface? { space.surface }

    /// Returns its polygons and those of its members, as `PolygonRepairer` takes them.
    public func polygons<P: Position>(of _: P.Type = P.self) -> [[[P]]] {
        leaves.filter { $0.kind.single == .polygon }.flatMap(\.parts).map {
            $0.map { $0.map { P(planar: $0.position) } }
        }
    }

    package var kind: GeometryKind {
        switch form {
        case .point: .point
        case .lineString: .lineString
        case .polygon: .polygon
        case .multiPoint: .multiPoint
        case .multiLineString: .multiLineString
        case .multiPolygon: .multiPolygon
        case .collection: .collection
        }
    }

    /// Its points, lines or polygons in one shape, for work that treats them alike. A collection has none of its own.
    package var parts: [Part] {
        switch form {
        case .point(let place): [[place.map { [$0] } ?? []]]
        case .lineString(let path): [[path]]
        case .polygon(let rings): [rings]
        case .multiPoint(let places): places.map { [$0.map { [$0] } ?? []] }
        case .multiLineString(let paths): paths.map { [$0] }
        case .multiPolygon(let polygons): polygons
        case .collection: []
        }
    }

    /// The geometries within it that are no collections.
    package var leaves: [StoredGeometry] {
        if case .collection(let members) = form { members.flatMap(\.leaves) } else { [self] }
    }

    /// Each of its points, lines and polygons as a geometry of its own.
    var singles: [StoredGeometry] {
        leaves.flatMap { leaf in
            leaf.parts.map { StoredGeometry(leaf.kind.single, parts: [$0], tagged: leaf.dimensions) }
        }
    }

    package var isEmpty: Bool { leaves.allSatisfy { $0.parts.joined().joined().isEmpty } }

    /// The places of a point or a multi-point, and none for any other kind.
    package var places: [Point] { kind.single == .point ? parts.joined().joined().map(\.position) : [] }

    /// Returns the geometry with others in place of its leaves. Where `change` returns `nil`, the leaf stays.
    func mappingLeaves(_ change: (StoredGeometry) throws -> StoredGeometry?) rethrows -> StoredGeometry {
        guard case .collection(let members) = form else { return try change(self) ?? self }
        let changed = try members.map {
            try $0.lying(in: $0.space.inheriting(from: space)).mappingLeaves(change).lying(in: $0.space)
        }
        return StoredGeometry(members: changed, tagged: dimensions).lying(in: space)
    }

    func lying(in space: StoredSpace) -> StoredGeometry {
        var placed = self
        placed.space = space
        return placed
    }

    /// Returns the geometry with other parts, and all else as it is.
    func replacing(_ kind: GeometryKind, parts: [Part]) -> StoredGeometry {
        StoredGeometry(kind, parts: parts, tagged: dimensions).lying(in: space)
    }

    /// The geometry with an altitude at every vertex if any has one, since servers refuse a mixture.
    var withEvenAltitudes: StoredGeometry {
        mappingLeaves { leaf in
            let paths = Array(leaf.parts.joined())
            guard leaf.kind.single != .point, paths.joined().contains(where: \.heights.isEmpty),
                let altitudes = Altitudes(paths)
            else { return nil }
            func even(_ path: [StoredVertex]) -> [StoredVertex] {
                Altitudes.filled(path) ?? altitudes.vertices(of: [path.map(\.position)], on: .canvas)[0]
            }
            return leaf.replacing(leaf.kind, parts: leaf.parts.map { $0.map(even) })
        }
    }

    /// The polygons that its lines bound. Any other kind stays as it is.
    var closingLines: StoredGeometry {
        guard kind.single == .lineString else { return self }
        let rings = parts.map { $0.map { $0.first?.position == $0.last?.position ? $0 : $0 + $0.prefix(1) } }
        return replacing(kind.isMultiple ? .multiPolygon : .polygon, parts: rings)
    }
}
