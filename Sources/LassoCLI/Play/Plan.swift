import LassoKit
import LassoRender

/// A canvas, laid in the middle of the page's map so that one page can show both.
struct Plan: Sendable {
    let picture: SnapshotImage?
    /// Whether y runs up the screen, as a projection's northing does. The engine then sees the page upside down.
    let isYUp: Bool
    private let middle: Point
    /// Map points for each of the canvas's units.
    let scale: Double

    /// The canvas takes up so many map points, which leaves the page room to zoom either way.
    private static let extent: Double = 65_536
    private static let worldMiddle: Point = Point(x: MapPoint.worldSide / 2, y: MapPoint.worldSide / 2)

    init(around box: Box, isYUp: Bool) {
        (picture, self.isYUp, middle) = (nil, isYUp, box.center)
        scale = Self.extent / (box.diagonal > 0 ? box.diagonal : 1_000)
    }

    init(_ picture: SnapshotImage) {
        (self.picture, isYUp, middle) = (picture, false, .zero)
        scale = Self.extent / Double(picture.longestSide)
    }

    func mapPoint(for position: Point) -> MapPoint {
        let point = Self.worldMiddle + flipped(position - middle) * scale
        return MapPoint(x: point.x, y: point.y)
    }

    /// Returns the view of the canvas that a view of the page's map is.
    func viewport(in page: Viewport) throws -> Viewport {
        let (center, zoom) = (MapPoint(page.center), page.size.width / page.visibleMapRect.width * scale)
        let position = middle + flipped(Point(x: center.x, y: center.y) - Self.worldMiddle) * (1 / scale)
        return try Viewport(
            size: page.size, canvasTopLeft: position + page.size.center.asVector * (-1 / zoom), scale: zoom)
    }

    private func flipped(_ step: Vector) -> Vector { Vector(dx: step.dx, dy: isYUp ? -step.dy : step.dy) }
}
