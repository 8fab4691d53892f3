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
        super.init(view: Self.erased(host), viewport: .wholeWorld)
    }

    /// Opens the existential, which Swift does not convert by the `where` clause of ``MapHost``.
    private static func erased(_ host: some MapHost) -> any SketchHost<Coordinate> {
        host
    }
}
