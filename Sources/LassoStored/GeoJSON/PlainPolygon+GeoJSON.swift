extension PlainPolygon {
    /// The polygon of a GeoJSON feature or geometry, and its output, with no line feed.
    static func repairing<P: Position>(json record: Record, on _: P.Type) -> (
        polygon: PlainPolygon, line: [UInt8]
    )? {
        try? JSONReader.read(record) { reader in
            var scan = Scan()
            try scan.read(&reader, isTopLevel: true)
            guard let first = scan.positions?.spans.first, let last = scan.positions?.spans.last,
                let positions = scan.positions.take(), let polygon = PlainPolygon(positions, on: P.surface),
                polygon.isTidy || !scan.hasDerivedMembers
            else { return nil }
            let text = reader.cursor.bytes(since: 0)
            // A closing position with other digits or another altitude is the general repair's to settle.
            guard text[first].elementsEqual(text[last]) else { return nil }
            var ring = polygon.positionsText(in: text, spaced: false)
            if scan.hasSpacedPositions { ring.removeAll(where: \.isWhitespace) }
            var copy = CompactingWriter(capacity: text.count + reportRoom)
            copy.copy(text[..<first.lowerBound])
            copy.bytes += ring
            copy.copy(text[last.upperBound...])
            guard copy.isStandard else { return nil }
            let hasReport = scan.isFeature && !polygon.isTidy
            if hasReport { copy.bytes.removeLast() }
            var writer = JSONWriter(continuing: &copy.bytes)
            if hasReport { polygon.writeReport(on: P.surface, with: &writer) }
            return (polygon, writer.bytes)
        }
    }

    private static let reportRoom: Int = 384
    private static let repeats: FaultText = FaultText(.removedRepeats)
    private static let winding: FaultText = FaultText(.rewound)

    /// One kind of fault as JSON, but for its location.
    private struct FaultText {
        private let opening: [UInt8]
        private let closing: [UInt8]

        init(_ kind: RepairKind) {
            opening = Array(#"{"reason":\#(JSONValue.string(kind.fault).json),"location":["#.utf8)
            closing = Array(#"],"repair":\#(JSONValue(kind).json)}"#.utf8)
        }

        func write(at location: Point, with writer: inout JSONWriter) {
            writer.raw(opening)
            writer.write(location.x)
            writer.put(",")
            writer.write(location.y)
            writer.raw(closing)
        }
    }

    /// Closes a feature with the member that `RepairReport.summary` would give, but builds no values for it.
    private func writeReport(on surface: Surface, with writer: inout JSONWriter) {
        writer.literal(#","lasso":{"repairs":["#)
        writer.literal(firstRepeat == nil ? "" : runsBackwards ? #""removed-repeats","# : #""removed-repeats""#)
        writer.literal(runsBackwards ? #""rewound"],"faults":["# : #"],"faults":["#)
        if let firstRepeat { Self.repeats.write(at: firstRepeat, with: &writer) }
        if firstRepeat != nil, runsBackwards { writer.put(",") }
        if runsBackwards { Self.winding.write(at: positions.points[0], with: &writer) }
        let area = surface.area(ofRing: Array(positions.points.dropLast())).asMeasure
        writer.literal(#"],"areaBefore":"#)
        writer.write(area)
        writer.literal(#","areaAfter":"#)
        writer.write(area)
        writer.literal("}}")
    }

    /// One pass over a feature or a geometry, which throws at the first thing that is not plain.
    private struct Scan {
        struct NotPlain: Error {}

        var positions: Positions?
        var isFeature: Bool = false
        /// Whether it has members that a change would outdate.
        var hasDerivedMembers: Bool = false
        var hasSpacedPositions: Bool = false

        mutating func read(_ reader: inout JSONReader, isTopLevel: Bool) throws {
            var isPolygon = false
            var hasCoordinates = false
            try reader.object { reader, key in
                switch key {
                case "type":
                    guard !isPolygon, !(isTopLevel && isFeature), reader.peek() == "\"" else { throw NotPlain() }
                    isPolygon = reader.cursor.take(text: #""Polygon""#)
                    guard !isPolygon else { break }
                    guard isTopLevel, reader.cursor.take(text: #""Feature""#) else { throw NotPlain() }
                    isFeature = true
                case "geometry" where isTopLevel: try read(&reader, isTopLevel: false)
                case "coordinates":
                    try readRing(&reader)
                    hasCoordinates = true
                case "crs", "units", "geometry", "_id": throw NotPlain()
                case "bbox", "lasso":
                    hasDerivedMembers = true
                    try reader.skipValue()
                default: try reader.skipValue()
                }
            }
            guard isPolygon == hasCoordinates, isPolygon != (isTopLevel && isFeature) else { throw NotPlain() }
        }

        private mutating func readRing(_ reader: inout JSONReader) throws {
            guard positions == nil else { throw NotPlain() }
            var scanner = RingScanner(cursor: reader.cursor)
            guard let ring = scanner.onlyRing() else { throw NotPlain() }
            (positions, hasSpacedPositions, reader.cursor) = (ring, scanner.hasSkippedSpace, scanner.cursor)
        }
    }

    /// Reads `coordinates` that any parser would take, since their digits are copied as they stand.
    private struct RingScanner {
        var cursor: ByteCursor
        var hasSkippedSpace: Bool = false

        mutating func onlyRing() -> Positions? {
            guard take("["), take("[") else { return nil }
            var ring = Positions()
            repeat {
                skipSpace()
                let start = cursor.offset
                guard cursor.take("["), let x = ordinate(), take(","), let y = ordinate(),
                    !take(",") || ordinate() != nil, take("]")
                else { return nil }
                ring.points.append(Point(x: x, y: y))
                ring.spans.append(start..<cursor.offset)
            } while take(",")
            return take("]") && take("]") ? ring : nil
        }

        @inline(__always)
        private mutating func ordinate() -> Double? {
            skipSpace()
            var digits = cursor
            _ = digits.take("-")
            let hasLeadingZero = digits.current == "0" && digits.following.isDigit
            guard digits.current.isDigit, !hasLeadingZero, let value = cursor.shortDecimal() else { return nil }
            return cursor.previous.isDigit ? value : nil
        }

        @inline(__always)
        private mutating func take(_ character: Unicode.Scalar) -> Bool {
            skipSpace()
            return cursor.take(character)
        }

        @inline(__always)
        private mutating func skipSpace() {
            guard cursor.current <= 0x20 else { return }
            hasSkippedSpace = true
            cursor.skip(while: \.isWhitespace)
        }
    }
}
