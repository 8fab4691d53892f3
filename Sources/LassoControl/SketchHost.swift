import LassoKit

/// A map view, as a ``DrawingController`` needs it. `MapKitHost` is the one for `MKMapView`; another map SDK needs
/// only the members of ``SketchHost``, and to pass its touches to ``SketchController/handle(_:)``.
public protocol MapHost: SketchHost where P == Coordinate {}

/// A view of a map or a canvas, as a controller needs it. The controller names only overlays that it inserted, so the
/// app's own are left alone.
@MainActor
public protocol SketchHost<P>: AnyObject, Sendable {
    /// What its overlays lie on.
    associatedtype P: Position

    /// What the view shows now, in the coordinates of its touches.
    func currentViewport() throws -> Viewport

    /// Holds the view still and sends touches to the controller, or gives both back as they were.
    func setDrawing(_ isDrawing: Bool)

    /// Changes what is shown under the finger.
    func show(_ preview: StrokePreview)

    /// Shows an overlay just under another of its level, or with `nil` on top of that level.
    func insert(_ overlay: Overlay<P>, below sibling: OverlayID?)

    /// Shows an overlay in the place of the one with its id.
    func update(_ overlay: Overlay<P>)

    /// Takes an overlay out of the view.
    func remove(_ id: OverlayID)

    /// Shows the selection, the handles and the rest in place of what was shown before. By default nothing is shown.
    func show(feedback: Feedback)

    /// Hears that a corner has snapped to a right angle or a parallel: the moment for a haptic tick. By default nothing happens.
    func snapDidTakeHold()

    /// Moves the view at once, so that what is under `point` comes to its ``centerPoint``. By default it stays.
    func scroll(toCenter point: Point)

    /// Where the view's centre lies, if bars or insets put it off the middle. By default it is `nil`.
    var centerPoint: Point? { get }

    /// Magnifies the view at once, about any point: 2 makes all twice as large. By default it stays.
    func zoom(by factor: Double)
}

extension SketchHost {
    /// Shows nothing.
    public func show(feedback: Feedback) {}

    /// Does nothing.
    public func snapDidTakeHold() {}

    /// Leaves the view where it is.
    public func scroll(toCenter point: Point) {}

    /// The centre is in the middle of the view.
    public var centerPoint: Point? { nil }

    /// Leaves the view as large as it is.
    public func zoom(by factor: Double) {}
}

/// A controller for a canvas that zooms, such as a photo.
public typealias CanvasController = SketchController<Point>
