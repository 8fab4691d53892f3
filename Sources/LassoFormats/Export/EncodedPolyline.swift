import LassoKit

extension OverlayModel where P == Coordinate {
    /// Each ring, route and annotation in Google's encoded polyline format, bottom first and shells before their holes.
    ///
    /// The format has five decimals. Areas are rounded so that they stay valid, and one too thin for that is widened.
    ///
    /// - Throws: `LassoError.Code.topologyFailure` if GEOS cannot round an area to five decimals.
    public func encodedPolylines() throws -> [String] {
        try overlays.flatMap { overlay in
            let geometry = overlay.geometry
            if let area = geometry.footprint {
                return try locating(overlay.id.description.printable, area.encodedPolylines)
            }
            let paths = overlay.kind == .polyline ? geometry.cutPaths : geometry.linework
            return paths.map { encoded($0.map { $0.rounded(decimals: 5) }.withoutRepeats) }
        }
    }
}

extension Area where P == Coordinate {
    /// Each ring in Google's encoded polyline format, shells before their holes, rounded so that the area stays valid.
    ///
    /// - Throws: `LassoError.Code.topologyFailure` if GEOS cannot round an area to five decimals.
    public func encodedPolylines() throws -> [String] {
        var budget = GeometryBudget()
        budget.precision = 5
        budget.coversOriginal = try cut.rounded(decimals: 5).isEmpty
        return try budget.fit(self).value.cut.rings.map { encoded($0.closed) }
    }
}

private func encoded(_ path: [Point]) -> String {
    var bytes = [UInt8]()
    var previous = [0, 0]
    for point in path {
        let current = [point.y, point.x].map { Int(($0 * 1e5).rounded()) }
        for step in zip(current, previous).map(-) {
            var bits = step < 0 ? ~(step << 1) : step << 1
            repeat {
                bytes.append(UInt8(bits & 0x1F | (bits > 0x1F ? 0x20 : 0)) + 63)
                bits >>= 5
            } while bits > 0
        }
        previous = current
    }
    return String(decoding: bytes, as: UTF8.self)
}

extension [Coordinate] {
    /// Decodes Google's encoded polyline format.
    ///
    /// - Parameters:
    ///   - text: One encoded path.
    ///   - precision: Its decimals, from 0 to 10: 5 for Google, and 6 for Valhalla and OSRM's `polyline6`.
    /// - Throws: A refusal if the text is damaged, or leads off the globe, as the wrong precision may.
    public init(encodedPolyline text: some StringProtocol, precision: Int = 5) throws {
        try Double(precision).require("precision", in: 0...10)
        var unread = [UInt8](text.utf8)[...].trimmed
        func step() throws -> Double {
            var bits = 0
            for shift in stride(from: 0, to: 50, by: 5) {
                guard let byte = unread.popFirst(), (63...126).contains(byte) else { break }
                bits |= Int((byte - 63) & 0x1F) << shift
                if byte - 63 < 0x20 { return Double(bits & 1 == 0 ? bits >> 1 : ~(bits >> 1)) }
            }
            throw LassoError("the encoded polyline is truncated or damaged at character \(unread.startIndex)")
        }
        let scale = (0..<precision).reduce(1.0) { scale, _ in scale * 10 }
        var total = Point.zero
        self = []
        while !unread.isEmpty {
            total.y += try step()
            total.x += try step()
            let coordinate = Coordinate(latitude: total.y / scale, longitude: total.x / scale)
            try locating("position \(count + 1)") { try Surface.map.validate(coordinate.planar) }
            append(coordinate)
        }
    }
}
