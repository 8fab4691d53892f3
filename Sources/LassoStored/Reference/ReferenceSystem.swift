/// The coordinate reference system that stored geometry names, by its SRID or its `crs` member.
package struct ReferenceSystem: Sendable, Hashable {
    /// The EPSG or ESRI code, where 0 is PostGIS's "unknown".
    package let code: Int

    private static let wgs84: Int = 4_326
    private static let webMercator: Set<Int> = [3_857, 3_785, 102_100, 102_113, 900_913]

    package init(code: Int) { self.code = code }

    /// Reads the `crs` member of GeoJSON from before RFC 7946: `EPSG:3857`, its URN or URL, or `CRS84`.
    ///
    /// - Returns: `nil` if the object has no such member, or it names no code.
    package init?(of object: JSONValue) {
        guard let crs = object["crs"] else { return nil }
        let properties = crs["properties"] ?? .null
        guard let name = (properties["name", "code", "href"] ?? crs).scalarText?.lowercased() else { return nil }
        let words = name.split { !$0.isLetter && !$0.isNumber }
        if words.contains(where: { $0.hasPrefix("crs") && ($0 != "crs" || words.count == 2) }) {
            code = Self.wgs84
        } else if let number = words.compactMap({ Int($0) }).last {
            code = number
        } else {
            return nil
        }
    }

    /// The `crs` member that says that positions are in this system, unless they are degrees and so need none.
    package var crs: JSONValue? {
        surface == .canvas ? ["type": "name", "properties": ["name": "urn:ogc:def:crs:\(authority)::\(code)"]] : nil
    }

    private var authority: String {
        (53_000..<55_000).contains(code) || (100_000..<900_000).contains(code) ? "ESRI" : "EPSG"
    }

    /// Refuses to put positions of two different projections in one plane.
    package func requireSameProjection(as other: ReferenceSystem?) throws {
        guard let other, surface == .canvas, other.surface == .canvas, code != other.code,
            !Self.webMercator.isSuperset(of: [code, other.code])
        else { return }
        throw LassoError(
            "SRID \(code) and SRID \(other.code) are different projections; transform one into the other first")
    }

    /// What its positions lie on, or `nil` if it does not say.
    package var surface: Surface? {
        guard code != 0 else { return nil }
        return code == Self.wgs84 || Self.geographicCodes.contains { $0.contains(code) } ? .map : .canvas
    }
}

extension JSONValue {
    /// What a GeoJSON object says that its positions lie on: by its `units` if it is a document, else by its `crs`.
    package var declaredSurface: Surface? {
        documentSurface ?? ReferenceSystem(of: self)?.surface ?? self["geometry"]?.declaredSurface
            ?? self["features"]?.array?.first?.declaredSurface
    }

    /// The reference system that a GeoJSON object or its first geometry names.
    package var declaredReference: ReferenceSystem? {
        ReferenceSystem(of: self) ?? self["geometry"]?.declaredReference
            ?? self["features"]?.array?.first?.declaredReference
    }
}
