import Foundation
import LassoKit

/// A picture of a model's visible overlays, with markers, labels and a scale bar, as SVG or PNG.
///
/// ```swift
/// let region = CoordinateRegion(center: place, latitudinalMeters: 250, longitudinalMeters: 250)
/// let snapshot = try Snapshot(region: region, size: ViewSize(width: 400, height: 400))
/// let svg = snapshot.svg(of: model)
/// ```
public struct Snapshot<P: Position>: Sendable {
    /// Pixels to a point in PNG output.
    public var scale: Double = 2
    /// A picture of the map, stretched over the whole snapshot under the overlays.
    public var baseImage: SnapshotImage?
    /// The pictures of image overlays, by their `imageSource`. A missing one is drawn as a frame.
    public var images: [String: SnapshotImage] = [:]
    /// The colour under everything.
    public var background: OverlayColor = Palette.paper
    /// Whether to draw a scale bar.
    public var showsScaleBar: Bool = true

    private let framing: Framing

    /// A snapshot that just holds a model's visible overlays, with `margin` points to spare on each side.
    ///
    /// - Throws: A `LassoError` that names the number that is out of range.
    public init(fitting model: OverlayModel<P>, size: ViewSize, margin: Double = 36) throws {
        try size.validate()
        try margin.require("margin", in: 0...1e6)
        framing = Framing(fitting: model.box, on: P.surface, in: size, margin: margin)
    }

    /// The size in points.
    public var size: ViewSize { framing.size }

    /// Where a position appears in the picture, in points, or `nil` if it is behind a pitched view's camera.
    public func point(for position: P) -> Point? { framing.point(for: position.planar) }

    /// The picture as an SVG document.
    public func svg(of model: OverlayModel<P>) -> String { scene(of: model).svg }

    /// The picture as PNG.
    ///
    /// - Throws: `LassoError.Code.unsupported` in a build without Cairo; a refusal past `Limits.imageSide`.
    public func png(of model: OverlayModel<P>) throws -> Data { Data(try scene(of: model).png(scale: scale)) }

    package func scene(of model: OverlayModel<P>) -> Scene {
        let base = baseImage.map {
            DrawingStep.image(
                $0, origin: .zero, across: Vector(dx: size.width, dy: 0), down: Vector(dx: 0, dy: size.height))
        }
        let overlays = OverlayPainter(framing: framing, images: images).steps(for: model.visibleOverlays)
        return Scene(
            size: size,
            steps: [.background(size, background), base].compactMap { $0 } + overlays
                + (showsScaleBar ? framing.scaleBar : []))
    }
}

extension Snapshot where P == Coordinate {
    /// A snapshot of just what a viewport shows.
    public init(viewport: Viewport) { framing = Framing(viewport) }

    /// A snapshot of a region, which is widened to the picture's shape.
    ///
    /// - Throws: A `LassoError` that names the number that is out of range.
    public init(region: CoordinateRegion, size: ViewSize) throws {
        self.init(viewport: try Viewport(size: size, region: region))
    }
}

extension Snapshot where P == Point {
    /// A snapshot of just what a view of a canvas shows, such as a photo with its annotations.
    ///
    /// - Throws: `LassoError.Code.mixedSurfaces` if the view is of a map.
    public init(canvas viewport: Viewport) throws {
        guard viewport.surface == .canvas else { throw LassoError.mixedSurfaces }
        framing = Framing(viewport)
    }
}
