/// Where one point, line or polygon of a placemark stands in its file.
struct KMLShape: Sendable {
    private let span: Range<Int>
    /// Its children that hold no positions, such as `extrude` and `altitudeMode`.
    private let settings: [Range<Int>]
    private let isPolygon: Bool

    init(_ element: XMLTree) {
        span = element.span
        settings = element.children.filter { $0.name != "coordinates" && $0.descendants("coordinates").isEmpty }.map(
            \.span)
        isPolygon = element.name == "Polygon"
    }

    /// Returns the edits that turn one geometry into another. Shapes that both have are not touched, and the new ones
    /// stand where the first that has gone did, with its settings.
    static func edits(
        of shapes: [KMLShape], in text: ArraySlice<UInt8>, from old: StoredGeometry, to new: StoredGeometry?
    ) -> [ByteEdit] {
        let before = old.singles
        var fresh = (new?.singles ?? []).filter { !$0.isEmpty }
        var gone = zip(shapes, before).filter { _, single in
            fresh.firstIndex(of: single).map { fresh.remove(at: $0) } == nil
        }.map(\.0)
        if gone.isEmpty, !fresh.isEmpty { (gone, fresh) = (shapes.suffix(1), before.suffix(1) + fresh) }
        return gone.enumerated().map { index, shape in
            ByteEdit(range: shape.span, bytes: index == 0 ? shape.markup(for: fresh, in: text) : [])
        }
    }

    private func markup(for singles: [StoredGeometry], in text: ArraySlice<UInt8>) -> [UInt8] {
        let element = text[span]
        let prefix = String(lossy: element.qualifiedName.reversed().drop { $0 != ":" }.reversed())
        func prefixed(_ markup: String) -> [UInt8] {
            Array(
                markup.split(separator: "<").map {
                    $0.hasPrefix("/") ? "</" + prefix + $0.dropFirst() : "<" + prefix + $0
                }.joined().utf8)
        }
        let pieces = singles.enumerated().flatMap { index, single in
            // Only one element may keep the id.
            let start =
                index == 0 && isPolygon ? element.prefix { $0 != ">" } + ">".utf8 : prefixed("<\(single.kind)>")[...]
            return start + settings.flatMap { text[$0] } + prefixed(KML.positions(of: single) + "</\(single.kind)>")
        }
        return singles.count > 1 ? prefixed("<MultiGeometry>") + pieces + prefixed("</MultiGeometry>") : Array(pieces)
    }
}
