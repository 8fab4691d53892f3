import Foundation
import LassoKit

extension PlainPolygon {
    /// The polygon of a GeoJSON feature or geometry, and its line of output.
    package static func repairing<P: Position>(json record: Record, on _: P.Type) -> (
        polygon: PlainPolygon, line: [UInt8]
    )? {
        try? JSONReader.read(record) { reader in
            var scan = Scan()
            try scan.read(&reader, isTopLevel: true)
            guard let positions = scan.positions, let polygon = PlainPolygon(positions, on: P.surface),
                polygon.findings.isEmpty || !scan.hasDerivedMembers,
                let first = positions.spans.first, let last = positions.spans.last
            else { return nil }
            let text = reader.cursor.bytes(since: 0)
            // A closing position with other digits or another altitude is the general repair's to settle.
            guard text[first].elementsEqual(text[last]) else { return nil }
            var writer = CompactingWriter(capacity: text.count + 256)
            writer.copy(text[..<first.lowerBound])
            for (index, span) in (polygon.findings.isEmpty ? positions.spans : polygon.spans).enumerated() {
                if index > 0 { writer.bytes.append(UInt8(ascii: ",")) }
                writer.copy(text[span])
            }
            writer.copy(text[last.upperBound...])
            guard writer.isStandard else { return nil }
            if scan.isFeature, !polygon.findings.isEmpty {
                let area = P.surface.area(of: [[polygon.ring]])
                let report = RepairReport<P>(findings: polygon.findings, areaBefore: area, areaAfter: area)
                writer.bytes.removeLast()
                writer.bytes += ",\"lasso\":".utf8
                writer.bytes += JSONValue.object(report.added(to: [:])).bytes
                writer.bytes.append(UInt8(ascii: "}"))
            }
            writer.bytes.append(0x0A)
            return (polygon, writer.bytes)
        }
    }

    /// One pass over a feature or a geometry, which throws at the first thing that is not plain.
    private struct Scan {
        struct NotPlain: Error {}

        var positions: Positions?
        var isFeature: Bool = false
        /// Whether it has members that a change would outdate.
        var hasDerivedMembers: Bool = false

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
                case "crs", "units", "geometry": throw NotPlain()
                case "bbox", "lasso":
                    hasDerivedMembers = true
                    try reader.skipValue()
                default: try reader.skipValue()
                }
            }
            guard isPolygon == hasCoordinates, isPolygon != (isTopLevel && isFeature) else { throw NotPlain() }
        }

        private mutating func readRing(_ reader: inout JSONReader) throws {
            try reader.array { reader in
                guard positions == nil else { throw NotPlain() }
                var ring = Positions()
                try reader.array { reader in
                    let start = reader.cursor.offset
                    guard reader.cursor.take("[") else { throw NotPlain() }
                    let x = try reader.number()
                    guard reader.cursor.take(",") else { throw NotPlain() }
                    let y = try reader.number()
                    if reader.cursor.take(",") { _ = try reader.number() }
                    guard reader.peek() == "]" else { throw NotPlain() }
                    reader.cursor.advance()
                    ring.points.append(Point(x: x, y: y))
                    ring.spans.append(start..<reader.cursor.offset)
                }
                positions = ring
            }
        }
    }
}

/// Copies JSON without its white space, and notices the liberties that `JSONReader` forgives and a server would not.
private struct CompactingWriter {
    var bytes: [UInt8] = []
    private var hasLiberties: Bool = false
    private var isASCII: Bool = true

    init(capacity: Int) { bytes.reserveCapacity(capacity) }

    var isStandard: Bool {
        !hasLiberties && (isASCII || String(decoding: bytes, as: UTF8.self).utf8.elementsEqual(bytes))
    }

    /// The text must start and end outside any string.
    mutating func copy(_ slice: Slice<UnsafeBufferPointer<UInt8>>) {
        let text = UnsafeBufferPointer(rebasing: slice)
        var runStart = text.startIndex
        var isInString = false
        var previous = bytes.last ?? 0
        var index = text.startIndex
        while index < text.endIndex {
            let byte = text[index]
            if isInString {
                isInString = byte != "\""
                hasLiberties = hasLiberties || byte < 0x20
                isASCII = isASCII && byte < 0x80
                if byte == "\\" {
                    index += 1
                    hasLiberties = hasLiberties || !Self.startsWithEscape(text[index...])
                }
            } else if byte.isDigit {
                let first = index
                while index + 1 < text.endIndex, text[index + 1].isDigit { index += 1 }
                // A leading zero.
                if byte == "0", previous != ".", index > first { hasLiberties = true }
                previous = byte
            } else if byte <= 0x20 {
                bytes.append(contentsOf: UnsafeBufferPointer(rebasing: text[runStart..<index]))
                runStart = index + 1
            } else {
                isInString = byte == "\""
                // A trailing comma.
                if previous == ",", byte == "]" || byte == "}" { hasLiberties = true }
                // A point with no digit after it.
                if previous == "." { hasLiberties = true }
                previous = byte
            }
            index += 1
        }
        bytes.append(contentsOf: UnsafeBufferPointer(rebasing: text[runStart...]))
    }

    /// Whether this may follow a backslash.
    private static func startsWithEscape(_ text: Slice<UnsafeBufferPointer<UInt8>>) -> Bool {
        guard let letter = text.first else { return false }
        guard letter == "u" else { return #""\/bfnrt"#.utf8.contains(letter) }
        return text.dropFirst().prefix(4).count { isxdigit(Int32($0)) != 0 } == 4
    }
}
