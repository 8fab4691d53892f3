#if canImport(UIKit) && canImport(MapKit) && !os(tvOS) && !os(watchOS)
    import LassoKit
    import MapKit
    import UIKit

    extension MapFigure {
        /// The MapKit overlay that shows it, or `nil` for a marker.
        func mapKitOverlay(images: (String) -> UIImage?) -> (any MKOverlay)? {
            switch self {
            case .polygons(let polygons):
                let parts = polygons.map { rings in
                    Self.polygon(rings[0], holes: rings.dropFirst().map { Self.polygon($0, holes: nil) })
                }
                return parts.count == 1 ? parts[0] : MKMultiPolygon(parts)
            case .lines(let paths):
                let parts = paths.map { MKPolyline(points: $0.map { MKMapPoint($0) }, count: $0.count) }
                return parts.count == 1 ? parts[0] : MKMultiPolyline(parts)
            case .circle(let center, let radius):
                return MKCircle(center: CLLocationCoordinate2D(center), radius: radius)
            case .image(let source, let corners): return GroundImage(images(source)?.upright, corners: corners)
            case .marker: return nil
            }
        }

        private static func polygon(_ ring: [MapPoint], holes: [MKPolygon]?) -> MKPolygon {
            MKPolygon(points: ring.map { MKMapPoint($0) }, count: ring.count, interiorPolygons: holes)
        }
    }

    extension OverlayStyle {
        @MainActor
        func renderer(for overlay: any MKOverlay) -> MKOverlayRenderer {
            let renderer: MKOverlayPathRenderer
            switch overlay {
            case let polygon as MKPolygon: renderer = MKPolygonRenderer(polygon: polygon)
            case let polygons as MKMultiPolygon: renderer = MKMultiPolygonRenderer(multiPolygon: polygons)
            case let line as MKPolyline: renderer = MKPolylineRenderer(polyline: line)
            case let lines as MKMultiPolyline: renderer = MKMultiPolylineRenderer(multiPolyline: lines)
            case let circle as MKCircle: renderer = MKCircleRenderer(circle: circle)
            default: return GroundImageRenderer(overlay: overlay)
            }
            // To MapKit a width of 0 means a road's width, and not no line.
            renderer.strokeColor = lineWidth > 0 ? UIColor(stroke) : nil
            renderer.fillColor = UIColor(fill)
            renderer.lineWidth = lineWidth
            return renderer
        }
    }

    extension MKPointAnnotation {
        func show(_ overlay: Overlay<Coordinate>) {
            coordinate = CLLocationCoordinate2D(overlay.coordinate)
            title = overlay.title
            subtitle = overlay.subtitle
        }
    }

    extension MKMarkerAnnotationView {
        static let lassoIdentifier: String = "LassoKit.marker"

        func show(_ overlay: Overlay<Coordinate>) {
            markerTintColor = UIColor(overlay.appearance.fill)
            glyphImage = overlay.marker.symbolName.flatMap { UIImage(systemName: $0) }
            glyphText = glyphImage == nil ? overlay.marker.name.prefix(1).uppercased() : nil
            canShowCallout = overlay.title != nil
            clusteringIdentifier = Self.lassoIdentifier
        }
    }
#endif
