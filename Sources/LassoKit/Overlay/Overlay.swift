/// One thing on the map: a drawn shape, something that the app added, or an annotation.
///
/// ```swift
/// var kiosk = Overlay(id: "kiosk", try .annotation(at: coordinate), title: "Kiosk")
/// kiosk.marker = .food
/// ```
public struct Overlay<P: Position>: Sendable, Hashable, Identifiable {
    private struct Contents {
        var id: OverlayID
        var geometry: OverlayGeometry<P>
        var title: String?
        var subtitle: String?
        var marker: MarkerKind = .misc
        var layer: String = OverlayLayer.standard
        var level: OverlayLevel = .aboveLabels
        var origin: OverlayOrigin = .received
        var style: OverlayStyle?
        var properties: JSONObject = [:]
        var shape: ShapeKind?
        var repairReport: RepairReport<P>?
        var appearance: OverlayStyle = .drawnRoute
        var rank: Int = 0
        var sketch: Sketch?
        var stored: StoredFeatureData = StoredFeatureData()
    }

    @CopyOnWrite private var contents: Contents

    /// What tells this overlay from the others.
    public package(set) var id: OverlayID {
        get { contents.id }
        set { contents.id = newValue }
    }
    /// Where it lies. Setting it forgets how the old geometry was recognised, repaired and drawn.
    public var geometry: OverlayGeometry<P> {
        get { contents.geometry }
        set {
            contents.geometry = newValue
            shape = nil
            repairReport = nil
            sketch = nil
            stored.geometry = nil
            stored.altitudes = nil
            stored.hasCorners = false
            stored.source = nil
        }
    }
    /// Its name, shown as a label or in a callout.
    public var title: String? {
        get { contents.title }
        set { contents.title = newValue }
    }
    /// A second line under the title.
    public var subtitle: String? {
        get { contents.subtitle }
        set { contents.subtitle = newValue }
    }
    /// What an annotation marks.
    public var marker: MarkerKind {
        get { contents.marker }
        set { contents.marker = newValue }
    }
    /// The name of its layer.
    public var layer: String {
        get { contents.layer }
        set { contents.layer = newValue }
    }
    /// Where it lies among the map's own features.
    public var level: OverlayLevel {
        get { contents.level }
        set { contents.level = newValue }
    }
    /// Who made it.
    public var origin: OverlayOrigin {
        get { contents.origin }
        set { contents.origin = newValue }
    }
    /// Its own style, which outranks its layer's and its kind's.
    public var style: OverlayStyle? {
        get { contents.style }
        set { contents.style = newValue }
    }
    /// The app's own data, saved as GeoJSON properties.
    public var properties: JSONObject {
        get { contents.properties }
        set { contents.properties = newValue }
    }

    /// What the drawing was recognised as.
    public package(set) var shape: ShapeKind? {
        get { contents.shape }
        set { contents.shape = newValue }
    }
    /// What was repaired to make it, if anything was.
    public package(set) var repairReport: RepairReport<P>? {
        get { contents.repairReport }
        set { contents.repairReport = newValue }
    }
    /// The style to paint it in, which the model works out from its own, its layer's and its kind's.
    public package(set) var appearance: OverlayStyle {
        get { contents.appearance }
        set { contents.appearance = newValue }
    }

    /// Its place in the order of adding, which the model sets.
    package var rank: Int {
        get { contents.rank }
        set { contents.rank = newValue }
    }
    package var sketch: Sketch? {
        get { contents.sketch }
        set { contents.sketch = newValue }
    }
    package var stored: StoredFeatureData {
        get { contents.stored }
        set { contents.stored = newValue }
    }

    /// Creates an overlay for the app to add to a model.
    public init(id: OverlayID, _ geometry: OverlayGeometry<P>, title: String? = nil) {
        contents = Contents(id: id, geometry: geometry, title: title)
    }

    /// The kind of map object that shows it.
    public var kind: OverlayKind { geometry.kind }
    /// The area of a polygon or a circle.
    public var area: Area<P>? { geometry.area }
    /// The kinds of repair that were made.
    public var repairs: [RepairKind] { repairReport?.kinds ?? [] }
    /// The stretches of its outline that were laid on guides.
    public var followed: [[P]] { sketch?.followed.map { $0.map(P.init(planar:)) } ?? [] }

    /// Whether it was snapped to a shape or to guides, and ``OverlayModel/unsnap(_:)`` can restore the outline as drawn.
    public var isSnapped: Bool { sketch != nil }

    /// Whether it is painted before another: by level, with annotations last, and then in the order of adding.
    public func isBelow(_ other: Overlay) -> Bool { (tier, rank) < (other.tier, other.rank) }

    package var tier: Int { kind == .annotation ? 2 : level == .aboveLabels ? 1 : 0 }
}

extension Overlay where P == Coordinate {
    /// The place of an annotation, the centre of a circle, or else the middle of the bounds.
    public var coordinate: Coordinate { geometry.center }
    /// The latitudes and longitudes that it lies between.
    public var bounds: CoordinateBounds { CoordinateBounds(geometry.box) }
    /// The smallest map rect that holds it.
    public var boundingMapRect: MapRect { MapRect(bounds) }
}

/// The stroke that a snapped shape was made from.
package struct Sketch: Sendable, Hashable {
    package var path: [Point]
    /// The metres or canvas points that a view point covered, since repair judges on the screen.
    package var pointSize: Double
    package var followed: [[Point]] = []

    package init(path: [Point], pointSize: Double) {
        self.path = path
        self.pointSize = pointSize
    }
}

extension Overlay {
    /// Whether two overlays are alike. Their places in a model's order, and how a file spelled them, do not count.
    public static func == (first: Overlay, second: Overlay) -> Bool {
        (first.id, first.title, first.subtitle, first.marker, first.layer) == (
            second.id, second.title, second.subtitle, second.marker, second.layer
        )
            && (first.level, first.origin, first.style, first.appearance, first.shape) == (
                second.level, second.origin, second.style, second.appearance, second.shape
            )
            && (first.geometry, first.repairReport, first.sketch) == (
                second.geometry, second.repairReport, second.sketch
            )
            && first.properties.isEquivalent(to: second.properties)
    }

    /// Hashes the id.
    public func hash(into hasher: inout Hasher) { hasher.combine(id) }
}
