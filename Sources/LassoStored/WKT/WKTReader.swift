/// Reads Well-Known Text. GEOS's reader refuses the short and unclosed rings that are the point of repairing.
package struct WKTReader {

    private var cursor: ByteCursor

    package static func geometry(in record: Record) throws -> StoredGeometry {
        try locating("line \(record.line)") { try geometry(in: record.bytes) }
    }

    package static func geometry(in bytes: ArraySlice<UInt8>) throws -> StoredGeometry {
        try ByteCursor.over(bytes) { cursor in
            var reader = WKTReader(cursor: cursor)
            let geometry = try reader.readGeometry(depth: 0)
            reader.cursor.skip { $0.isWhitespace || $0 == ";" || $0 == "," }
            guard reader.cursor.isAtEnd else { throw reader.unexpected("nothing more") }
            return geometry
        }
    }

    /// Whether some bytes begin as a geometry does, whatever follows.
    static func opens(_ bytes: ArraySlice<UInt8>) -> Bool {
        ByteCursor.over(bytes) { cursor in
            var reader = WKTReader(cursor: cursor)
            guard let isEmpty = try? reader.readHeading().isEmpty else { return false }
            return isEmpty || reader.take("(") || reader.cursor.isAtEnd && bytes.last == 0x0A
        }
    }

    private mutating func readGeometry(depth: Int) throws -> StoredGeometry {
        guard depth < Limits.nesting else {
            throw LassoError.limit("the WKT, nested too deeply,", Limits.nesting, "levels")
        }
        let heading = try readHeading()
        let space = StoredSpace(srid: heading.srid)
        guard heading.kind != .collection else {
            let members = heading.isEmpty ? [] : try list { try $0.readGeometry(depth: depth + 1) }
            return StoredGeometry(members: members, tagged: heading.dimensions).lying(in: space)
        }
        let parts = heading.isEmpty ? [] : try parts(of: heading.kind)
        guard heading.kind.single != .point || parts.joined().allSatisfy({ $0.count <= 1 }) else {
            throw LassoError("not valid WKT: a point has one position")
        }
        return StoredGeometry(heading.kind, parts: parts, tagged: heading.dimensions).lying(in: space)
    }

    private mutating func parts(of kind: GeometryKind) throws -> [StoredGeometry.Part] {
        switch kind {
        case .point, .lineString: [[try path()]]
        case .polygon: [try list { try $0.path() }]
        case .multiPoint: try list { [$0.isAtNumber ? [try $0.vertex()] : try $0.path()] }
        case .multiLineString: try list { [try $0.path()] }
        case .multiPolygon, .collection: try list { try $0.list { try $0.path() } }
        }
    }

    /// Reads the SRID, the name, the tags and any `EMPTY`.
    private mutating func readHeading() throws -> (
        kind: GeometryKind, srid: Int?, dimensions: Dimensions, isEmpty: Bool
    ) {
        var name = word()
        var srid: Int?
        if name == "SRID", take("=") {
            srid = cursor.decimal().flatMap(Int32.init(exactly:)).map(Int.init)
            guard srid != nil, take(";") else { throw unexpected("an SRID and \";\"") }
            name = word()
        }
        guard !name.isEmpty else { throw unexpected("a WKT geometry such as POLYGON") }
        // PostGIS writes the tag with no space, as in POLYGONM.
        var tag = String(name.reversed().prefix { $0 == "Z" || $0 == "M" }.reversed())
        guard let kind = Self.kinds[String(name.dropLast(tag.count))] else {
            throw LassoError.unknown("WKT geometry", name, among: Self.kinds.keys.sorted())
        }
        var next = word()
        if tag.isEmpty, ["Z", "M", "ZM"].contains(next) {
            tag = next
            next = word()
        }
        guard next.isEmpty || next == "EMPTY" else { throw LassoError("not valid WKT: unexpected \(next.quoted)") }
        return (kind, srid, Dimensions(hasAltitudes: tag.contains("Z"), hasMeasures: tag.contains("M")), !next.isEmpty)
    }

    private static let kinds: [String: GeometryKind] = Dictionary(
        uniqueKeysWithValues: GeometryKind.allCases.map { ($0.name.uppercased(), $0) })

    private mutating func path() throws -> [StoredVertex] { try list { try $0.vertex() } }

    private mutating func vertex() throws -> StoredVertex {
        var vertex = StoredVertex(position: Point(x: try ordinate(), y: try ordinate()))
        while vertex.heights.count < 2, isAtNumber { vertex.heights.append(try ordinate()) }
        return vertex
    }

    private var isAtNumber: Bool {
        mutating get {
            cursor.skip(while: \.isWhitespace)
            return cursor.current.isDigit || cursor.current == "-" || cursor.current == "." || cursor.current == "+"
        }
    }

    private mutating func ordinate() throws -> Double {
        cursor.skip(while: \.isWhitespace)
        let start = cursor.offset
        func endsNumber(_ byte: UInt8) -> Bool { byte <= 0x20 || byte == "," || byte == ")" }
        if let value = cursor.decimal(), value.isFinite, endsNumber(cursor.current) { return value }
        cursor.skip { !endsNumber($0) }
        guard cursor.offset > start else { throw unexpected("a position of 2 to 4 numbers") }
        throw LassoError("\(String(lossy: cursor.bytes(since: start)).quoted) is not a finite number")
    }

    /// Items in brackets, or none for `EMPTY`.
    private mutating func list<Item>(_ item: (inout WKTReader) throws -> Item) throws -> [Item] {
        guard take("(") else {
            guard word() == "EMPTY" else { throw unexpected("\"(\"") }
            return []
        }
        var items: [Item] = []
        repeat { items.append(try item(&self)) } while take(",")
        guard take(")") else { throw unexpected("\",\" or \")\"") }
        return items
    }

    private mutating func take(_ character: Unicode.Scalar) -> Bool {
        cursor.skip(while: \.isWhitespace)
        return cursor.take(character)
    }

    private mutating func word() -> String {
        cursor.skip(while: \.isWhitespace)
        let start = cursor.offset
        cursor.skip(while: \.isLetter)
        return String(decoding: cursor.bytes(since: start).lazy.map { $0 & ~0x20 }, as: UTF8.self)
    }

    private func unexpected(_ wanted: String) -> LassoError {
        if cursor.isAtEnd { return LassoError("the input is truncated: it ends where \(wanted) should be") }
        return LassoError("expected \(wanted) at column \(cursor.place.column)")
    }
}
