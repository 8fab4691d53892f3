/// A record that is one plainly valid ring, as most stored polygons are.
///
/// It is recognised, and if need be rewound, straight from its bytes: with no tree of values, and without GEOS.
/// Whatever is in the least unusual is left to `StoredRepairer`, which gives the same for these.
package struct PlainPolygon {
    /// The positions of a ring, and where each stands in the record.
    struct Positions {
        var points: [Point] = []
        var spans: [Range<Int>] = []

        init() {
            points.reserveCapacity(64)
            spans.reserveCapacity(64)
        }

        /// Drops each position that repeats the one before it, and gives the first of them.
        mutating func removeRepeats() -> Point? {
            guard let first = points.indices.dropFirst().first(where: { points[$0] == points[$0 - 1] }) else {
                return nil
            }
            let repeated = points[first]
            let kept = points.indices.filter { $0 == 0 || points[$0] != points[$0 - 1] }
            (points, spans) = (kept.map { points[$0] }, kept.map { spans[$0] })
            return repeated
        }
    }

    /// The first position that repeated the one before it.
    package let firstRepeat: Point?
    /// The ring without repeats, in the order given, and with its closing position.
    private(set) var positions: Positions
    package let runsBackwards: Bool

    var isTidy: Bool { firstRepeat == nil && !runsBackwards }

    init?(_ given: consuming Positions, on surface: Surface) {
        positions = given
        guard positions.points.count > 3, positions.points.first == positions.points.last,
            Self.isWellInRange(Box(positions.points), on: surface)
        else { return nil }
        firstRepeat = positions.removeRepeats()
        guard positions.points.isPlainlySimpleLoop, case let area = positions.points.signedArea, area != 0 else {
            return nil
        }
        runsBackwards = area < 0
    }

    /// The tidied ring's positions in their own digits, with commas between.
    func positionsText(in record: UnsafeBufferPointer<UInt8>, spaced: Bool) -> [UInt8] {
        let spans = positions.spans
        let last = spans.count - 1
        let capacity = spans[last].lowerBound - spans[0].lowerBound + spans[0].count + 2 * spans.count
        return [UInt8](unsafeUninitializedCapacity: capacity) { text, length in
            for step in 0...last {
                let span = spans[step == 0 || step == last ? 0 : runsBackwards ? last - step : step]
                length = text[length...].initialize(fromContentsOf: UnsafeBufferPointer(rebasing: record[span]))
                guard step < last else { return }
                text[length] = UInt8(ascii: ",")
                text[length + 1] = UInt8(ascii: " ")
                length += spaced ? 2 : 1
            }
        }
    }

    /// On a map, whether it is clear of all that the antimeridian brings.
    private static func isWellInRange(_ box: Box, on surface: Surface) -> Bool {
        let reach = max(-box.minX, box.maxX, -box.minY, box.maxY)
        return surface.isMap
            ? reach < 179.9 && box.width < 180 && max(-box.minY, box.maxY) <= 90
            : reach <= Double(Limits.planarCoordinate)
    }
}

extension PlainPolygon {
    private static let opening: [UInt8] = Array("POLYGON ((".utf8)
    private static let closing: [UInt8] = Array("))".utf8)

    /// The polygon of a record of WKT, and its output, with no line feed.
    static func repairing(wkt record: Record, on surface: Surface) -> (polygon: PlainPolygon, line: [UInt8])? {
        ByteCursor.over(record.bytes) { start in
            var cursor = start
            guard let positions = Positions(wkt: &cursor), let polygon = PlainPolygon(positions, on: surface) else {
                return nil
            }
            guard !polygon.isTidy else { return record.asOneLine.map { (polygon, $0) } }
            let ring = polygon.positionsText(in: cursor.bytes(since: 0), spaced: true)
            var line: [UInt8] = []
            line.reserveCapacity(opening.count + ring.count + closing.count)
            line += opening
            line += ring
            line += closing
            return (polygon, line)
        }
    }
}

extension StoredRecord {
    /// Returns the polygon and the output of a record that is one plainly valid ring, or `nil` for any other.
    package func plainPolygon(isPlanar: Bool) -> (polygon: PlainPolygon, line: [UInt8])? {
        switch kind {
        case .wkt: PlainPolygon.repairing(wkt: text, on: isPlanar ? .canvas : .map)
        case .json(let space, _) where isPlanar || space.surface == .canvas:
            PlainPolygon.repairing(json: text, on: Point.self)
        case .json: PlainPolygon.repairing(json: text, on: Coordinate.self)
        default: nil
        }
    }
}

extension PlainPolygon.Positions {
    fileprivate init?(wkt cursor: inout ByteCursor) {
        func take(_ character: Unicode.Scalar) -> Bool {
            cursor.skip { $0 == " " }
            return cursor.take(character)
        }
        guard cursor.take(text: "POLYGON"), take("("), take("(") else { return nil }
        self.init()
        repeat {
            cursor.skip { $0 == " " }
            let start = cursor.offset
            guard let x = cursor.decimal(), cursor.take(" "), let y = cursor.decimal() else { return nil }
            points.append(Point(x: x, y: y))
            spans.append(start..<cursor.offset)
        } while take(",")
        guard take(")"), take(")") else { return nil }
        cursor.skip(while: \.isWhitespace)
        guard cursor.isAtEnd else { return nil }
    }
}
