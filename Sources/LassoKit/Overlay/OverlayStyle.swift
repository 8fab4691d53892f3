/// How an overlay is painted. An annotation's marker takes the fill colour.
///
/// ```swift
/// var restyled = model
/// restyled.setStyle(OverlayStyle(stroke: .blue, lineWidth: 3), layer: "fields")
/// ```
public struct OverlayStyle: Sendable, Hashable {
    /// The colour of the outline.
    public var stroke: OverlayColor
    /// The width of the outline, in points.
    public var lineWidth: Double
    /// The colour of the inside.
    public var fill: OverlayColor

    /// Creates a style.
    public init(stroke: OverlayColor, lineWidth: Double = 2, fill: OverlayColor = .clear) {
        self.stroke = stroke
        self.lineWidth = lineWidth
        self.fill = fill
    }

    /// An outline in one colour, filled with a tint of it.
    public init(tint: OverlayColor) { self.init(stroke: tint, fill: tint.withOpacity(0.2)) }

    /// A drawn area: cyan at 20%, with a blue outline at 70%, 3 points wide.
    public static let drawnArea: OverlayStyle = OverlayStyle(
        stroke: .blue.withOpacity(0.7), lineWidth: 3, fill: .cyan.withOpacity(0.2))
    /// A drawn route: blue, 2 points wide.
    public static let drawnRoute: OverlayStyle = OverlayStyle(stroke: .blue)
    /// A box or a circle that is still being dragged out: translucent blue.
    public static let rubberBand: OverlayStyle = OverlayStyle(
        stroke: .blue.withOpacity(0.6), fill: .blue.withOpacity(0.15))
}

/// The style of each kind of overlay, for those that have none of their own or of their layer.
public struct StyleSheet: Sendable, Hashable {
    /// For what the user drew.
    public var drawn: [OverlayKind: OverlayStyle] = [.polygon: .drawnArea, .circle: .drawnArea, .polyline: .drawnRoute]

    /// For what the app added: warm colours, so that they are told from what was drawn.
    public var received: [OverlayKind: OverlayStyle] = [
        .polygon: OverlayStyle(stroke: OverlayColor(rgb: 0xA8329B), fill: OverlayColor(rgb: 0xA8329B, opacity: 0.08)),
        .circle: OverlayStyle(tint: OverlayColor(rgb: 0x8E44AD)),
        .polyline: OverlayStyle(stroke: OverlayColor(rgb: 0xE8590C), lineWidth: 3),
    ]

    /// The colour of each kind of marker. Any other kind takes that of ``MarkerKind/misc``.
    public var markers: [MarkerKind: OverlayColor] = [
        .misc: OverlayColor(rgb: 0x5C6BC0), .ride: OverlayColor(rgb: 0x00897B), .food: OverlayColor(rgb: 0xEF6C00),
        .firstAid: OverlayColor(rgb: 0xE53935),
    ]

    /// The default styles.
    public init() {}

    /// The default styles, made once.
    package static let standard: StyleSheet = StyleSheet()

    func style<P>(for overlay: Overlay<P>) -> OverlayStyle {
        if let style = (overlay.origin == .drawn ? drawn : received)[overlay.kind] { return style }
        guard overlay.kind == .annotation else { return OverlayStyle(stroke: overlay.kind == .image ? .clear : .blue) }
        return OverlayStyle(stroke: .white, fill: markers[overlay.marker] ?? markers[.misc] ?? .blue)
    }
}
