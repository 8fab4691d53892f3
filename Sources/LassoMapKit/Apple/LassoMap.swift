#if canImport(UIKit) && canImport(MapKit) && canImport(SwiftUI) && !os(tvOS) && !os(watchOS)
    import LassoKit
    import MapKit
    import SwiftUI

    /// An Apple map to draw on, for SwiftUI.
    public struct LassoMap: UIViewRepresentable {
        @Binding private var center: Coordinate
        @Binding private var tool: DrawingTool
        @Binding private var mode: DrawingMode
        @Binding private var overlays: OverlayModel<Coordinate>
        private let onArea: (Area<Coordinate>) -> Void
        private let images: (String) -> UIImage?
        private var onSelect: (Overlay<Coordinate>) -> Void = { _ in }
        private var setUp: (MKMapView, DrawingController) -> Void = { _, _ in }

        /// The ground that a new map shows each way, in metres.
        private static let openingSpan: Double = 2_000

        /// Creates a map whose centre, tool, drawing mode and overlays follow the bindings, and the other way about.
        ///
        /// `images` gives the picture for an image overlay's source. By default that is the name of an asset.
        public init(
            center: Binding<Coordinate>, tool: Binding<DrawingTool> = .constant(.auto), mode: Binding<DrawingMode>,
            overlays: Binding<OverlayModel<Coordinate>>,
            onArea: @escaping (Area<Coordinate>) -> Void = { _ in },
            images: @escaping (String) -> UIImage? = { UIImage(named: $0) }
        ) {
            _center = center
            _tool = tool
            _mode = mode
            _overlays = overlays
            self.images = images
            self.onArea = onArea
        }

        /// Returns this map with a closure that is called when an annotation is selected.
        public func onSelect(_ action: @escaping (Overlay<Coordinate>) -> Void) -> LassoMap {
            var map = self
            map.onSelect = action
            return map
        }

        /// Returns this map with a closure that is run once to set what has no binding: the zoom, settings, `onError`.
        ///
        /// The view owns the map's delegate and centre, and the controller's tool, mode, model and `onArea`.
        public func configured(_ setUp: @escaping (MKMapView, DrawingController) -> Void) -> LassoMap {
            var map = self
            map.setUp = setUp
            return map
        }

        /// Makes the map view's delegate.
        public func makeCoordinator() -> Coordinator { Coordinator() }

        /// Makes the map view.
        public func makeUIView(context: Context) -> MKMapView {
            let mapView = MKMapView(frame: .zero)
            let controller = DrawingController(mapView: mapView, images: images)
            let span = Self.openingSpan
            let region = CoordinateRegion(center: center, latitudinalMeters: span, longitudinalMeters: span)
            mapView.setRegion(MKCoordinateRegion(region), animated: false)
            setUp(mapView, controller)
            mapView.delegate = context.coordinator
            context.coordinator.sync = StateSync(controller: controller) { [weak mapView] in
                mapView?.setCenter(CLLocationCoordinate2D($0), animated: false)
            }
            return mapView
        }

        /// Brings the map view to the bindings' values.
        public func updateUIView(_ mapView: MKMapView, context: Context) {
            guard let sync = context.coordinator.sync else { return }
            sync.controller.onArea = onArea
            context.coordinator.onSelect = onSelect
            sync.onChange = { change in
                switch change {
                case .center(let new): center = new
                case .mode(let new): mode = new
                case .model(let new): overlays = new
                }
            }
            sync.apply(StateSync.State(center: center, tool: tool, mode: mode, model: overlays))
        }

        /// The map view's delegate.
        @MainActor
        public final class Coordinator: NSObject, MKMapViewDelegate {
            var sync: StateSync?
            var onSelect: (Overlay<Coordinate>) -> Void = { _ in }

            /// Passes a selected annotation on.
            public func mapView(_ mapView: MKMapView, didSelect view: MKAnnotationView) {
                if let annotation = view.annotation, let overlay = sync?.controller.overlay(for: annotation) {
                    onSelect(overlay)
                }
            }

            /// Gives the renderer of one of the model's overlays.
            public func mapView(_ mapView: MKMapView, rendererFor overlay: any MKOverlay) -> MKOverlayRenderer {
                sync?.controller.renderer(for: overlay) ?? MKOverlayRenderer(overlay: overlay)
            }

            /// Gives the marker of one of the model's annotations.
            public func mapView(_ mapView: MKMapView, viewFor annotation: any MKAnnotation) -> MKAnnotationView? {
                sync?.controller.view(for: annotation)
            }

            /// Keeps handles and an open outline in their places while the map moves.
            public func mapViewDidChangeVisibleRegion(_ mapView: MKMapView) { sync?.controller.mapDidMove() }

            /// Passes the new centre on to its binding.
            public func mapView(_ mapView: MKMapView, regionDidChangeAnimated animated: Bool) {
                sync?.mapDidMove(to: Coordinate(mapView.centerCoordinate))
            }
        }
    }
#endif
