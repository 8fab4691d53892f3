#if canImport(UIKit) && canImport(MapKit) && !os(tvOS) && !os(watchOS)
    import LassoKit
    import MapKit
    import UIKit

    /// A picture laid on the ground.
    final class GroundImage: NSObject, MKOverlay {
        let coordinate: CLLocationCoordinate2D
        let boundingMapRect: MKMapRect
        let image: CGImage?
        /// From the top left round by the top right.
        let corners: [MKMapPoint]

        init(_ image: CGImage?, corners: [MapPoint]) {
            let box = Box(corners.map { Point(x: $0.x, y: $0.y) })
            self.image = image
            self.corners = corners.map { MKMapPoint($0) }
            boundingMapRect = MKMapRect(x: box.minX, y: box.minY, width: box.width, height: box.height)
            coordinate = CLLocationCoordinate2D(MapPoint(x: box.center.x, y: box.center.y).coordinate)
        }
    }

    extension UIImage {
        /// Its pixels the right way up. A photo's `cgImage` lies as the camera was held.
        var upright: CGImage? {
            guard imageOrientation != .up else { return cgImage }
            let format = UIGraphicsImageRendererFormat()
            format.scale = scale
            return UIGraphicsImageRenderer(size: size, format: format).image { _ in draw(at: .zero) }.cgImage
        }
    }

    /// MapKit calls it on several threads at once, so it reads only its overlay's constants.
    final class GroundImageRenderer: MKOverlayRenderer {
        override func draw(_ mapRect: MKMapRect, zoomScale: MKZoomScale, in context: CGContext) {
            guard let ground = overlay as? GroundImage, let image = ground.image else { return }
            let quad = ground.corners.map { Point(point(for: $0)) }
            context.draw(image, origin: quad[0], across: quad[1] - quad[0], down: quad[3] - quad[0])
        }
    }
#endif
