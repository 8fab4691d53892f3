/// All that a host shows above its overlays, beside the ink under the finger. It is in view points, and is never a
/// step to undo.
///
/// ```swift
/// var pad = Sketchpad(viewport: viewport, tool: .edit)
/// for touch in touches { try pad.handle(touch) }
/// print(pad.feedback.handles.map(\.point))
/// ```
public struct Feedback: Sendable, Hashable {
    /// A place by which the selection can be dragged, or a corner of the open outline.
    public struct Handle: Sendable, Hashable {
        /// What a handle does.
        public enum Kind: String, NamedChoice {

            /// It moves a corner.
            case corner
            /// It adds a corner in the middle of a side.
            case side
            /// It resizes a rectangle, an ellipse or a circle.
            case resize
            /// It turns the selection.
            case turn
            /// It scales the selection about its middle.
            case scale
            /// A tap on it closes the open outline.
            case close
        }

        /// What it does.
        public let kind: Kind
        /// Where it is.
        public let point: Point
    }

    /// The size of what is being drawn, dragged or selected.
    public struct Measure: Sendable, Hashable {
        /// In m² or points², or `nil` for a line.
        public let area: Double?
        /// The length or the perimeter, in metres or points.
        public let length: Double
    }

    /// A straight side, whose length is worth showing.
    public struct Side: Sendable, Hashable {
        /// Where to show its length.
        public let middle: Point
        /// In metres, or in a canvas's units.
        public let length: Double
    }

    /// What lifting the finger now would give.
    public struct Prediction: Sendable, Hashable {
        /// The shape that it would be recognised as.
        public let shape: ShapeKind
        /// Its rings, each back to its start, or its paths.
        public fileprivate(set) var outline: [[Point]]
        /// Its area and length.
        public let measure: Measure?
    }

    /// With ``SketchSettings/predicts``, or once a finger has rested under ``SnapMoment/hold``: what lifting would give.
    public internal(set) var prediction: Prediction?
    /// The selected overlays.
    public internal(set) var selectedIDs: [OverlayID] = []
    /// The selected overlay, if there is just one.
    public var selection: OverlayID? { selectedIDs.count == 1 ? selectedIDs[0] : nil }
    /// Their rings, each back to its start, their paths, and each pin's one point. It is empty during a drag.
    public internal(set) var selectionOutline: [[Point]] = []
    /// The handles to draw.
    public internal(set) var handles: [Handle] = []
    /// The outline that the `polygon` or the `walk` tool has open.
    public package(set) var openOutline: [Point] = []
    /// The selection as the drag under way would leave it, in the form of ``selectionOutline``; and then any
    /// neighbours that it changes too. Of long outlines it has only what lies near the view.
    public internal(set) var draft: [[Point]] = []
    /// The stretches of the stroke under way that follow guides so far.
    public internal(set) var followed: [[Point]] = []
    /// The live area or length.
    public internal(set) var measure: Measure?

    /// The lines that a corner has snapped to, under ``SketchSettings/snapsToRightAngles``.
    public package(set) var guideLines: [[Point]] = []
    /// The sides that are being drawn or dragged, or else the selection's that have room for a label.
    public package(set) var sides: [Side] = []
    /// Where a corner would be placed, while the controller shows its crosshair.
    public package(set) var crosshair: Point?

    /// Nothing to show.
    public init() {}

    /// Returns this feedback with each of its paths changed, as for another view.
    package func mapped(_ change: ([Point]) -> [Point]) -> Feedback {
        var changed = self
        changed.selectionOutline = selectionOutline.map(change)
        changed.handles = handles.compactMap { handle in
            change([handle.point]).first.map { Handle(kind: handle.kind, point: $0) }
        }
        changed.openOutline = change(openOutline)
        changed.sides = sides.compactMap { side in
            change([side.middle]).first.map { Side(middle: $0, length: side.length) }
        }
        changed.draft = draft.map(change)
        changed.prediction?.outline = prediction?.outline.map(change) ?? []
        changed.followed = followed.map(change)
        changed.guideLines = guideLines.map(change)
        return changed
    }
}

extension Feedback.Measure {
    init?<P>(of geometry: OverlayGeometry<P>) {
        guard let length = geometry.length else { return nil }
        self.init(area: geometry.area?.size, length: length)
    }

    /// The sum of some overlays' measures. Beside areas, routes do not count.
    init?<P>(of overlays: [Overlay<P>]) {
        let all = overlays.compactMap { Self(of: $0.geometry) }
        guard !all.isEmpty else { return nil }
        let areas = all.filter { $0.area != nil }
        self.init(
            area: areas.isEmpty ? nil : areas.sum { $0.area ?? 0 },
            length: (areas.isEmpty ? all : areas).sum(of: \.length))
    }
}

extension Feedback.Prediction {
    init<P>(of overlay: Overlay<P>, in view: Projection) {
        self.init(
            shape: overlay.shape ?? .freeform, outline: view.viewPaths(of: overlay.geometry),
            measure: Feedback.Measure(of: overlay.geometry))
    }
}

extension Feedback.Side {
    /// The side along a path of positions, or `nil` if it has no length or is out of sight.
    package init?(_ path: [Point], in view: Projection) {
        let seen = MeasuredPath(view.viewPath(for: path))
        guard seen.length > 0 else { return nil }
        self.init(middle: seen.point(at: seen.length / 2), length: view.surface.length(of: path))
    }
}
