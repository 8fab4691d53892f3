/// Reads Well-Known Binary, ISO's and PostGIS's.
///
/// GEOS 3.11's reader drops measures, and either refuses a short or unclosed ring or closes it without saying so.
struct WKBReader {

    private var unread: ArraySlice<UInt8>
    private var isLittleEndian: Bool = true
    private var isISO: Bool = false

    /// The byte order, the type and a count take this many hex digits.
    private static let shortestHex: Int = 18

    /// Whether some text begins as hex WKB does, whatever follows.
    static func opens(_ text: ArraySlice<UInt8>) -> Bool {
        let digits = text.dropFirst(prefixLength(of: text)).prefix(shortestHex)
        return digits.count == shortestHex && (digits.starts(with: "01".utf8) || digits.starts(with: "00".utf8))
            && digits.allSatisfy { value(ofHex: $0) != nil }
    }

    static func geometry(inHex text: ArraySlice<UInt8>) throws -> (geometry: StoredGeometry, dialect: WKBDialect) {
        let digits = text.dropFirst(prefixLength(of: text))
        let bytes = try stride(from: digits.startIndex, to: digits.endIndex, by: 2).map { index in
            guard index + 1 < digits.endIndex, let high = value(ofHex: digits[index]),
                let low = value(ofHex: digits[index + 1])
            else {
                throw LassoError("not valid hex WKB: no pair of hex digits at digit \(index - digits.startIndex + 1)")
            }
            return high << 4 | low
        }
        var reader = WKBReader(unread: bytes[...])
        let geometry = try reader.geometry(depth: 0)
        guard reader.unread.isEmpty else {
            throw LassoError("not valid WKB: \(reader.unread.count.counting("byte")) after its end")
        }
        let dialect = WKBDialect(
            prefix: Array(text.dropLast(digits.count)), isLowercase: digits.contains { $0 >= 0x61 },
            isLittleEndian: bytes.first == 1, isISO: reader.isISO)
        return (geometry, dialect)
    }

    private static func prefixLength(of text: ArraySlice<UInt8>) -> Int {
        ["\\\\x", "\\x", "0x"].first { text.starts(with: $0.utf8) }?.count ?? 0
    }

    private static func value(ofHex digit: UInt8) -> UInt8? {
        digit.isDigit ? digit - 0x30 : (0x61...0x66).contains(digit | 0x20) ? (digit | 0x20) - 0x57 : nil
    }

    private mutating func geometry(depth: Int) throws -> StoredGeometry {
        guard depth < Limits.nesting else {
            throw LassoError.limit("the WKB, nested too deeply,", Limits.nesting, "levels")
        }
        let (kind, space, dimensions) = try heading()
        let parts: [StoredGeometry.Part]
        switch kind {
        case .point:
            // An empty point is written as one that is not a number.
            let place = try vertex(with: dimensions)
            parts = place.position.x.isNaN ? [] : [[[place]]]
        case .lineString: parts = [[try list { try $0.vertex(with: dimensions) }]]
        case .polygon: parts = [try list { try $0.list { try $0.vertex(with: dimensions) } }]
        case .collection:
            return StoredGeometry(members: try list { try $0.geometry(depth: depth + 1) }, tagged: dimensions).lying(
                in: space)
        case .multiPoint, .multiLineString, .multiPolygon:
            parts = try list { reader in
                let part = try reader.geometry(depth: depth + 1)
                guard part.kind == kind.single else {
                    throw LassoError("not valid WKB: a \(kind) holds a \(part.kind)")
                }
                return part.parts.first ?? []
            }
        }
        guard parts.joined().joined().allSatisfy({ $0.position.x.isFinite && $0.position.y.isFinite }) else {
            throw LassoError("not valid WKB: an ordinate is not a finite number")
        }
        return StoredGeometry(kind, parts: parts, tagged: dimensions).lying(in: space)
    }

    private mutating func heading() throws -> (GeometryKind, StoredSpace, Dimensions) {
        let order: UInt8 = try integer()
        guard order <= 1 else { throw LassoError("not valid WKB: the byte order is \(order)") }
        isLittleEndian = order == 1
        let code: UInt32 = try integer()
        let (thousands, number) = Int(code & 0x0FFF_FFFF).quotientAndRemainder(dividingBy: 1_000)
        guard (1...GeometryKind.allCases.count).contains(number), thousands <= 3 else {
            throw LassoError.foreign("WKB of type \(code & 0x0FFF_FFFF), such as a curve")
        }
        isISO = isISO || thousands > 0
        let dimensions = Dimensions(
            hasAltitudes: code & WKBDialect.altitudeFlag != 0 || thousands & 1 != 0,
            hasMeasures: code & WKBDialect.measureFlag != 0 || thousands & 2 != 0)
        let srid = code & WKBDialect.sridFlag == 0 ? nil : Int(try integer() as Int32)
        return (GeometryKind.allCases[number - 1], StoredSpace(srid: srid), dimensions)
    }

    private mutating func vertex(with dimensions: Dimensions) throws -> StoredVertex {
        let position = Point(x: try ordinate(), y: try ordinate())
        let heights = try (0..<dimensions.heightCount).map { _ in try ordinate() }
        return StoredVertex(position: position, heights: Array(heights.prefix(while: \.isFinite)))
    }

    private mutating func ordinate() throws -> Double { Double(bitPattern: try integer()) }

    private mutating func list<Item>(_ item: (inout WKBReader) throws -> Item) throws -> [Item] {
        let count = Int(try integer() as UInt32)
        guard count <= unread.count / 4 else { throw Self.truncated }
        return try (0..<count).map { _ in try item(&self) }
    }

    private mutating func integer<Value: FixedWidthInteger>() throws -> Value {
        guard unread.count >= MemoryLayout<Value>.size else { throw Self.truncated }
        let value = unread.withUnsafeBytes { $0.loadUnaligned(as: Value.self) }
        unread = unread.dropFirst(MemoryLayout<Value>.size)
        return isLittleEndian ? Value(littleEndian: value) : Value(bigEndian: value)
    }

    private static var truncated: LassoError { LassoError("the WKB is truncated") }
}
