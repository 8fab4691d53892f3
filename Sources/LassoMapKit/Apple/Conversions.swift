#if canImport(MapKit)
    import LassoKit
    import MapKit

    extension Coordinate {
        /// Converts a coordinate.
        public init(_ coordinate: CLLocationCoordinate2D) {
            self.init(latitude: coordinate.latitude, longitude: coordinate.longitude)
        }
    }

    extension CLLocationCoordinate2D {
        /// Converts a coordinate, with its longitude within ±180.
        public init(_ coordinate: Coordinate) {
            self.init(latitude: coordinate.latitude, longitude: coordinate.normalized.longitude)
        }
    }

    extension MapPoint {
        /// Converts a map point.
        public init(_ point: MKMapPoint) { self.init(x: point.x, y: point.y) }
    }

    extension MKMapPoint {
        /// Converts a map point.
        public init(_ point: MapPoint) { self.init(x: point.x, y: point.y) }
    }

    extension MapRect {
        /// Converts a map rect.
        public init(_ rect: MKMapRect) {
            self.init(origin: MapPoint(rect.origin), width: rect.size.width, height: rect.size.height)
        }
    }

    extension MKMapRect {
        /// Converts a map rect. Across the antimeridian it runs past the world's edge.
        public init(_ rect: MapRect) {
            self.init(x: rect.origin.x, y: rect.origin.y, width: rect.width, height: rect.height)
        }
    }

    extension CoordinateRegion {
        /// Converts a region.
        public init(_ region: MKCoordinateRegion) {
            self.init(
                center: Coordinate(region.center), latitudeDelta: region.span.latitudeDelta,
                longitudeDelta: region.span.longitudeDelta)
        }
    }

    extension MKCoordinateRegion {
        /// Converts a region.
        public init(_ region: CoordinateRegion) {
            let span = MKCoordinateSpan(latitudeDelta: region.latitudeDelta, longitudeDelta: region.longitudeDelta)
            self.init(center: CLLocationCoordinate2D(region.center), span: span)
        }
    }
#endif
