extension StoredGeometry {
    package init(geoJSON json: JSONValue) throws {
        guard let kind = GeometryKind(rawValue: try GeoJSONType(of: json).name) else {
            throw LassoError("a feature's geometry cannot be a feature")
        }
        func path(_ positions: JSONValue) throws -> [StoredVertex] {
            try positions.elements(named: "coordinates").map(StoredVertex.init(geoJSON:))
        }
        switch kind.single {
        case .point: self.init(kind, parts: try json.parts().map { [[try StoredVertex(geoJSON: $0)]] })
        case .lineString: self.init(kind, parts: try json.parts().map { [try path($0)] })
        case .polygon:
            self.init(kind, parts: try json.finishedPolygons().map { try $0.elements(named: "coordinates").map(path) })
        default:
            self.init(members: try json.required("geometries").elements(named: "geometries").map(Self.init(geoJSON:)))
        }
        space = StoredSpace(of: json)
    }

    /// The geometry as GeoJSON, which has no place for measures.
    package var json: JSONValue {
        let content: (key: String, value: JSONValue) =
            if case .collection(let members) = form {
                ("geometries", .array(members.map(\.json)))
            } else {
                ("coordinates", coordinates { JSONValue(ordinatesOf: $0, heights: dimensions.hasAltitudes ? 1 : 0) })
            }
        return .object(["type": JSONValue(kind), "crs": space.reference?.crs, content.key: content.value])
    }

    package func coordinates(writing position: (StoredVertex) -> JSONValue) -> JSONValue {
        let members = parts.filter { !$0.joined().isEmpty }.map { paths -> JSONValue in
            let lists = paths.map { $0.map(position) }
            return switch kind.single {
            case .point: lists.joined().first ?? .null
            case .lineString: .array(lists[0])
            default: .array(lists.map(JSONValue.array))
            }
        }
        return kind.isMultiple ? .array(members) : members.first ?? .array([])
    }
}

extension StoredVertex {
    package init(geoJSON position: JSONValue) throws {
        let heights = (position.array ?? []).dropFirst(2).compactMap(\.ordinate).filter(\.isFinite)
        self.init(position: try Point(position: position), heights: heights)
    }
}

extension JSONValue {
    package init(ordinatesOf vertex: StoredVertex, heights: Int = .max) {
        self = .array(([vertex.position.x, vertex.position.y] + vertex.heights.prefix(heights)).map { JSONValue($0) })
    }
}
