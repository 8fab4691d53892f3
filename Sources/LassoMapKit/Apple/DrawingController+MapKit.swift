#if canImport(UIKit) && canImport(MapKit) && !os(tvOS) && !os(watchOS)
    import LassoKit
    import MapKit
    import UIKit

    extension DrawingController {
        /// Draws on an Apple map. The app keeps its own delegate, and forwards to ``renderer(for:)`` and ``view(for:)``.
        ///
        /// `images` gives the picture for an image overlay's source. By default that is the name of an asset.
        public convenience init(mapView: MKMapView, images: @escaping (String) -> UIImage? = { UIImage(named: $0) }) {
            let host = MapKitHost(mapView, images: images)
            self.init(host: host)
            host.recognizer.onTouches = { [weak self] in self?.handle($0) }
            host.spokenHandles.controller = self
        }

        /// The answer to `mapView(_:rendererFor:)`, or `nil` for an overlay of the app's own.
        public func renderer(for overlay: any MKOverlay) -> MKOverlayRenderer? {
            self.overlay(for: overlay)?.appearance.renderer(for: overlay)
        }

        /// The answer to `mapView(_:viewFor:)`, or `nil` for a cluster or an annotation of the app's own.
        public func view(for annotation: any MKAnnotation) -> MKAnnotationView? {
            (host as? MapKitHost)?.view(for: annotation)
        }

        /// The model's overlay that a MapKit overlay or annotation stands for, such as one that was selected.
        public func overlay(for object: any MKAnnotation) -> Overlay<Coordinate>? {
            (host as? MapKitHost)?.overlay(for: object)
        }
    }
#endif
