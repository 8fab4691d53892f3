/// One thing on the map: a drawn shape, something that the app added, or an annotation.
///
/// ```swift
/// var kiosk = Overlay(id: "kiosk", try .annotation(at: coordinate), title: "Kiosk")
/// kiosk.marker = .food
/// ```
public struct Overlay<P: Position>: Sendable, Hashable, Identifiable {
    /// What tells this overlay from the others.
    public package(set) var id: OverlayID
    /// Where it lies. Setting it forgets how the old geometry was recognised, repaired and drawn.
    public var geometry: OverlayGeometry<P> {
        didSet {
            shape = nil
            repairReport = nil
            sketch = nil
            stored.geometry = nil
            stored.relief = nil
            stored.hasCorners = false
            stored.source = nil
        }
    }
    /// Its name, shown as a label or in a callout.
    public var title: String?
    /// A second line under the title.
    public var subtitle: String?
    /// What an annotation marks.
    public var marker: MarkerKind = .misc
    /// The name of its layer.
    public var layer: String = OverlayLayer.standard
    /// Where it lies among the map's own features.
    public var level: OverlayLevel = .aboveLabels
    /// Who made it.
    public var origin: OverlayOrigin = .received
    /// Its own style, which outranks its layer's and its kind's.
    public var style: OverlayStyle?
    /// The app's own data, saved as GeoJSON properties.
    public var properties: JSONObject = [:]

    /// What the drawing was recognised as.
    public package(set) var shape: ShapeKind?
    /// What was repaired to make it, if anything was.
    public package(set) var repairReport: RepairReport<P>?
    /// The style to paint it in, which the model works out from its own, its layer's and its kind's.
    public package(set) var appearance: OverlayStyle = .drawnRoute

    /// Its place in the order of adding, which the model sets.
    package var rank: Int = 0
    package var sketch: Sketch?
    package var stored: FeatureRemains = FeatureRemains()

    /// Creates an overlay for the app to add to a model.
    public init(id: OverlayID, _ geometry: OverlayGeometry<P>, title: String? = nil) {
        self.id = id
        self.geometry = geometry
        self.title = title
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

/// What a loaded feature had that the model has no use for, kept so that saving loses nothing.
package struct FeatureRemains: Sendable, Hashable {
    /// The id as it was written, where that is a number or is shared with another feature.
    package var id: JSONValue?
    /// The geometry as it was written, with its altitudes and digits, for as long as it is unchanged.
    /// It is kept as JSON text, since values take ten times the room.
    package var geometry: String?
    package var relief: Relief?
    /// Whether a freeform area has corners to drag, as the union of two rectangles has.
    package var hasCorners: Bool = false
    /// The feature that it was loaded from, for as long as its geometry is unchanged.
    package var source: SourceFeature?
    package var foreignMembers: JSONObject = [:]
    /// How far a geometry budget moved the outline.
    package var deviation: Double?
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

/// A feature as it came, such as a `MultiPoint` that loads as several overlays.
package struct SourceFeature: Sendable, Hashable {
    package let json: JSONValue
    package let members: [OverlayID]
    /// Whether loading had to repair it. It is then kept to be shown, and never saved as it came.
    package let wasRepaired: Bool

    package init(json: JSONValue, members: [OverlayID], wasRepaired: Bool) {
        self.json = json
        self.members = members
        self.wasRepaired = wasRepaired
    }

    package func hash(into hasher: inout Hasher) { hasher.combine(members.first) }
}
