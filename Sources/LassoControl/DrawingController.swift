import LassoKit

/// Joins a sketchpad to a map view. Its members are those of ``SketchController``.
///
/// ```swift
/// let lasso = DrawingController(host: host)
/// lasso.onArea = { area in print(area.size) }
/// lasso.mode = .oneStroke
/// ```
@MainActor
public final class DrawingController: SketchController<Coordinate> {
    /// The map view.
    public let host: any MapHost

    /// Creates a controller with drawing off.
    public init(host: any MapHost) {
        self.host = host
        super.init(view: MapAdaptor(host), viewport: .wholeWorld)
    }
}

private final class MapAdaptor: SketchHost {
    private let map: any MapHost

    init(_ map: any MapHost) { self.map = map }

    func currentViewport() throws -> Viewport { try map.currentViewport() }
    func setDrawing(_ isDrawing: Bool) { map.setDrawing(isDrawing) }
    func show(_ preview: StrokePreview) { map.show(preview) }
    func insert(_ overlay: Overlay<Coordinate>, below sibling: OverlayID?) { map.insert(overlay, below: sibling) }
    func update(_ overlay: Overlay<Coordinate>) { map.update(overlay) }
    func remove(_ id: OverlayID) { map.remove(id) }
    func show(feedback: Feedback) { map.show(feedback: feedback) }
    func scroll(toCenter point: Point) { map.scroll(toCenter: point) }
    var centerPoint: Point? { map.centerPoint }
    func zoom(by factor: Double) { map.zoom(by: factor) }
}
