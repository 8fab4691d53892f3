#if canImport(UIKit) && canImport(MapKit) && !os(tvOS) && !os(watchOS)
    import LassoKit
    import MapKit
    import UIKit

    /// An `MKMapView` as a ``MapHost``. ``DrawingController/init(mapView:images:)`` makes one.
    @MainActor
    public final class MapKitHost: MapHost {
        private typealias Gestures = (scroll: Bool, zoom: Bool)

        let recognizer: StrokeRecognizer = StrokeRecognizer(target: nil, action: nil)
        let spokenHandles: SpokenHandles = SpokenHandles(frame: .zero)
        private let mapView: MKMapView
        private let images: (String) -> UIImage?
        private let preview: PreviewLayer = PreviewLayer()
        private let feedback: FeedbackLayer = FeedbackLayer()
        private var objects: [OverlayID: any MKAnnotation] = [:]
        private var overlays: [ObjectIdentifier: Overlay<Coordinate>] = [:]
        /// What the app allowed before the map was held still.
        private var suspended: Gestures?

        init(_ mapView: MKMapView, images: @escaping (String) -> UIImage?) {
            self.mapView = mapView
            self.images = images
            recognizer.isEnabled = false
            mapView.addGestureRecognizer(recognizer)
            spokenHandles.cover(mapView)
            mapView.layer.addSublayer(feedback.layer)
            mapView.layer.addSublayer(preview.layer)
        }

        /// The viewport with the coordinates under the view's corners, which covers heading and pitch.
        ///
        /// - Throws: A `LassoError` if the view has no size yet.
        public func currentViewport() throws -> Viewport {
            try Viewport(size: ViewSize(mapView.bounds.size)) { point in
                let coordinate = mapView.convert(CGPoint(point), toCoordinateFrom: mapView)
                return CLLocationCoordinate2DIsValid(coordinate) ? Coordinate(coordinate) : nil
            }
        }

        /// Switches scrolling and zooming off, or back to what they were.
        ///
        /// The recognizer holds off turning and tilting, since a map that may not do those can drop its heading and pitch.
        public func setDrawing(_ isDrawing: Bool) {
            let allowed = suspended ?? gestures
            suspended = isDrawing ? allowed : nil
            gestures = isDrawing ? (false, false) : allowed
            recognizer.isEnabled = isDrawing
        }

        /// Changes the shape layer above the map.
        public func show(_ preview: StrokePreview) { self.preview.show(preview) }

        /// Changes the handles, the selection, the prediction and the followed stretches above the map.
        public func show(feedback: Feedback) {
            self.feedback.show(feedback)
            spokenHandles.refresh()
        }

        /// Gives a haptic tick.
        public func snapDidTakeHold() { UISelectionFeedbackGenerator().selectionChanged() }

        /// Moves the map with no animation, and keeps its zoom, heading and pitch.
        public func scroll(toCenter point: Point) {
            let coordinate = mapView.convert(CGPoint(point), toCoordinateFrom: mapView)
            if CLLocationCoordinate2DIsValid(coordinate) { mapView.setCenter(coordinate, animated: false) }
        }

        /// Where the centre coordinate appears: MapKit keeps it in the middle of the safe area, and not of the view.
        public var centerPoint: Point? { Point(mapView.convert(mapView.centerCoordinate, toPointTo: mapView)) }

        /// Moves the camera nearer or further with no animation, and keeps its heading and pitch.
        public func zoom(by factor: Double) {
            let now = mapView.camera
            let camera = MKMapCamera(
                lookingAtCenter: now.centerCoordinate, fromDistance: now.centerCoordinateDistance / factor,
                pitch: now.pitch, heading: now.heading)
            mapView.setCamera(camera, animated: false)
        }

        /// Adds a MapKit overlay or annotation.
        public func insert(_ overlay: Overlay<Coordinate>, below sibling: OverlayID?) {
            guard let shape = MapFigure(overlay).mapKitOverlay(images: images) else {
                let annotation = MKPointAnnotation()
                annotation.show(overlay)
                remember(annotation, as: overlay)
                return mapView.addAnnotation(annotation)
            }
            // MapKit's own insertion beside a sibling knows only the upper level.
            let level: MKOverlayLevel = overlay.level == .aboveRoads ? .aboveRoads : .aboveLabels
            let index = sibling.flatMap { objects[$0] }.flatMap { above in
                mapView.overlays(in: level).firstIndex { $0 === above }
            }
            remember(shape, as: overlay)
            guard let index else { return mapView.addOverlay(shape, level: level) }
            mapView.insertOverlay(shape, at: index, level: level)
        }

        /// An annotation changes in place, and keeps its callout. MapKit's overlays cannot change, and are replaced.
        public func update(_ overlay: Overlay<Coordinate>) {
            guard let old = objects[overlay.id] else { return }
            if let annotation = old as? MKPointAnnotation {
                remember(annotation, as: overlay)
                annotation.show(overlay)
                (mapView.view(for: annotation) as? MKMarkerAnnotationView)?.show(overlay)
            } else {
                insert(overlay, below: overlay.id)
                discard(old)
            }
        }

        /// Removes a MapKit overlay or annotation.
        public func remove(_ id: OverlayID) {
            if let object = objects.removeValue(forKey: id) { discard(object) }
        }

        func overlay(for object: any MKAnnotation) -> Overlay<Coordinate>? { overlays[ObjectIdentifier(object)] }

        func view(for annotation: any MKAnnotation) -> MKAnnotationView? {
            guard let overlay = overlay(for: annotation) else { return nil }
            let identifier = MKMarkerAnnotationView.lassoIdentifier
            let view =
                mapView.dequeueReusableAnnotationView(withIdentifier: identifier) as? MKMarkerAnnotationView
                ?? MKMarkerAnnotationView(annotation: annotation, reuseIdentifier: identifier)
            view.annotation = annotation
            view.show(overlay)
            return view
        }

        private var gestures: Gestures {
            get { (mapView.isScrollEnabled, mapView.isZoomEnabled) }
            set {
                mapView.isScrollEnabled = newValue.scroll
                mapView.isZoomEnabled = newValue.zoom
            }
        }

        /// MapKit may ask for a renderer while an overlay is being added, so this comes first.
        private func remember(_ object: any MKAnnotation, as overlay: Overlay<Coordinate>) {
            (objects[overlay.id], overlays[ObjectIdentifier(object)]) = (object, overlay)
        }

        private func discard(_ object: any MKAnnotation) {
            if let shape = object as? any MKOverlay {
                mapView.removeOverlay(shape)
            } else {
                mapView.removeAnnotation(object)
            }
            overlays[ObjectIdentifier(object)] = nil
        }
    }
#endif
