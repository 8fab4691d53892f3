/// How a geometry was spelled in hex, so that its repair is spelled alike.
struct WKBDialect: Sendable {
    /// PostGIS's flags in a type code. ISO adds 1,000 for z and 2,000 for m instead.
    static let altitudeFlag: UInt32 = 0x8000_0000
    static let measureFlag: UInt32 = 0x4000_0000
    static let sridFlag: UInt32 = 0x2000_0000

    /// Such as the `\x` of PostgreSQL's byte strings.
    var prefix: [UInt8] = []
    var isLowercase: Bool = false
    var isLittleEndian: Bool = true
    var isISO: Bool = false

    func hex(of geometry: StoredGeometry) -> [UInt8] {
        let digits = Array((isLowercase ? "0123456789abcdef" : "0123456789ABCDEF").utf8)
        return prefix + bytes(of: geometry.withEvenAltitudes).flatMap { [digits[Int($0 >> 4)], digits[Int($0 & 15)]] }
    }

    private func bytes(of geometry: StoredGeometry) -> [UInt8] {
        var bytes: [UInt8] = [isLittleEndian ? 1 : 0]
        func put(_ number: some FixedWidthInteger) {
            withUnsafeBytes(of: isLittleEndian ? number.littleEndian : number.bigEndian) { bytes += $0 }
        }
        func put(_ vertex: StoredVertex) {
            let heights = (vertex.heights + [.nan, .nan]).prefix(geometry.dimensions.heightCount)
            for ordinate in [vertex.position.x, vertex.position.y] + heights { put(ordinate.bitPattern) }
        }
        func put(path: [StoredVertex]) {
            put(UInt32(path.count))
            path.forEach(put)
        }
        func put(members: [StoredGeometry]) {
            put(UInt32(members.count))
            bytes += members.flatMap(self.bytes)
        }
        put(typeCode(of: geometry))
        if let srid = geometry.srid { put(Int32(clamping: srid)) }
        switch geometry.form {
        case .point(let place): put(place ?? StoredVertex(position: Point(x: .nan, y: .nan)))
        case .lineString(let path): put(path: path)
        case .polygon(let rings):
            put(UInt32(rings.count))
            rings.forEach(put(path:))
        case .multiPoint, .multiLineString, .multiPolygon: put(members: geometry.singles)
        case .collection(let members): put(members: members)
        }
        return bytes
    }

    private func typeCode(of geometry: StoredGeometry) -> UInt32 {
        var code = UInt32(GeometryKind.allCases.firstIndex(of: geometry.kind) ?? 0) + 1
        if geometry.dimensions.hasAltitudes { code += isISO ? 1_000 : Self.altitudeFlag }
        if geometry.dimensions.hasMeasures { code += isISO ? 2_000 : Self.measureFlag }
        return geometry.srid == nil ? code : code | Self.sridFlag
    }
}
