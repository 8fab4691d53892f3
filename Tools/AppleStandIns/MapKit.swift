// Declarations in the shape of MapKit and Core Location, with their isolation, for type-checking only.
@_exported import UIKit

public struct CLLocationCoordinate2D: Sendable {
    public var latitude: Double = 0
    public var longitude: Double = 0
    public init(latitude: Double, longitude: Double) {}
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CLLocationCoordinate2DIsValid(_ coordinate: CLLocationCoordinate2D) -> Bool { standIn() }

public struct MKMapPoint: Sendable {
    public var x: Double = 0
    public var y: Double = 0
    public init(x: Double, y: Double) {}
    public init(_ coordinate: CLLocationCoordinate2D) {}
}

public struct MKMapSize: Sendable {
    public var width: Double
    public var height: Double
}

public struct MKMapRect: Sendable {
    public var origin: MKMapPoint { standIn() }
    public var size: MKMapSize { standIn() }
    public init(x: Double, y: Double, width: Double, height: Double) {}
}

public struct MKCoordinateSpan: Sendable {
    public var latitudeDelta: Double = 0
    public var longitudeDelta: Double = 0
    public init(latitudeDelta: Double, longitudeDelta: Double) {}
}

public struct MKCoordinateRegion: Sendable {
    public var center: CLLocationCoordinate2D { standIn() }
    public var span: MKCoordinateSpan { standIn() }
    public init(center: CLLocationCoordinate2D, span: MKCoordinateSpan) {}
    public init(_ rect: MKMapRect) {}
}

public typealias MKZoomScale = CGFloat
public enum MKOverlayLevel { case aboveRoads, aboveLabels }

public protocol MKAnnotation: AnyObject, NSObjectProtocol {
    var coordinate: CLLocationCoordinate2D { get }
}

public protocol MKOverlay: MKAnnotation {
    var boundingMapRect: MKMapRect { get }
}

open class MKShape: NSObject {
    public var title: String?
    public var subtitle: String?
}

extension MKOverlay where Self: MKShape {
    public var coordinate: CLLocationCoordinate2D { standIn() }
    public var boundingMapRect: MKMapRect { standIn() }
}

open class MKPointAnnotation: MKShape, MKAnnotation {
    public var coordinate: CLLocationCoordinate2D = standIn()
}

open class MKPolygon: MKShape, MKOverlay {
    public init(points: UnsafePointer<MKMapPoint>, count: Int, interiorPolygons: [MKPolygon]?) {}
}

open class MKMultiPolygon: MKShape, MKOverlay {
    public init(_ polygons: [MKPolygon]) {}
}

open class MKPolyline: MKShape, MKOverlay {
    public init(points: UnsafePointer<MKMapPoint>, count: Int) {}
}

open class MKMultiPolyline: MKShape, MKOverlay {
    public init(_ polylines: [MKPolyline]) {}
}

open class MKCircle: MKShape, MKOverlay {
    public init(center: CLLocationCoordinate2D, radius: Double) {}
}

open class MKOverlayRenderer: NSObject {
    public let overlay: any MKOverlay
    public init(overlay: any MKOverlay) { self.overlay = overlay }
    public func point(for mapPoint: MKMapPoint) -> CGPoint { standIn() }
    open func draw(_ mapRect: MKMapRect, zoomScale: MKZoomScale, in context: CGContext) {}
}

open class MKOverlayPathRenderer: MKOverlayRenderer {
    public var strokeColor: UIColor?
    public var fillColor: UIColor?
    public var lineWidth: CGFloat = 0
}

open class MKPolygonRenderer: MKOverlayPathRenderer {
    public init(polygon: MKPolygon) { super.init(overlay: polygon) }
}

open class MKMultiPolygonRenderer: MKOverlayPathRenderer {
    public init(multiPolygon: MKMultiPolygon) { super.init(overlay: multiPolygon) }
}

open class MKPolylineRenderer: MKOverlayPathRenderer {
    public init(polyline: MKPolyline) { super.init(overlay: polyline) }
}

open class MKMultiPolylineRenderer: MKOverlayPathRenderer {
    public init(multiPolyline: MKMultiPolyline) { super.init(overlay: multiPolyline) }
}

open class MKCircleRenderer: MKOverlayPathRenderer {
    public init(circle: MKCircle) { super.init(overlay: circle) }
}

open class MKAnnotationView: UIView {
    public init(annotation: (any MKAnnotation)?, reuseIdentifier: String?) { super.init(frame: .zero) }
    public var annotation: (any MKAnnotation)?
    public var canShowCallout: Bool = false
    public var clusteringIdentifier: String?
}

open class MKMarkerAnnotationView: MKAnnotationView {
    public var markerTintColor: UIColor?
    public var glyphImage: UIImage?
    public var glyphText: String?
}

@MainActor
public protocol MKMapViewDelegate: NSObjectProtocol {
    func mapView(_ mapView: MKMapView, rendererFor overlay: any MKOverlay) -> MKOverlayRenderer
    func mapView(_ mapView: MKMapView, viewFor annotation: any MKAnnotation) -> MKAnnotationView?
    func mapView(_ mapView: MKMapView, regionDidChangeAnimated animated: Bool)
    func mapView(_ mapView: MKMapView, didSelect view: MKAnnotationView)
}

/// Optional in Objective-C.
extension MKMapViewDelegate {
    public func mapView(_ mapView: MKMapView, viewFor annotation: any MKAnnotation) -> MKAnnotationView? { nil }
    public func mapView(_ mapView: MKMapView, regionDidChangeAnimated animated: Bool) {}
    public func mapView(_ mapView: MKMapView, didSelect view: MKAnnotationView) {}
}

open class MKMapCamera: NSObject {
    public init(lookingAtCenter center: CLLocationCoordinate2D, fromDistance: Double, pitch: CGFloat, heading: Double) {
    }
    public var centerCoordinate: CLLocationCoordinate2D { standIn() }
    public var centerCoordinateDistance: Double { standIn() }
    public var pitch: CGFloat { standIn() }
    public var heading: Double { standIn() }
}

open class MKMapView: UIView {
    public var camera: MKMapCamera { standIn() }
    public func setCamera(_ camera: MKMapCamera, animated: Bool) {}
    public func convert(_ coordinate: CLLocationCoordinate2D, toPointTo view: UIView?) -> CGPoint { standIn() }
    public weak var delegate: (any MKMapViewDelegate)?
    public var isScrollEnabled: Bool = true
    public var isZoomEnabled: Bool = true
    public var centerCoordinate: CLLocationCoordinate2D { standIn() }
    public func setCenter(_ coordinate: CLLocationCoordinate2D, animated: Bool) {}
    public func setRegion(_ region: MKCoordinateRegion, animated: Bool) {}
    public func convert(_ point: CGPoint, toCoordinateFrom view: UIView?) -> CLLocationCoordinate2D { standIn() }
    public func addOverlay(_ overlay: any MKOverlay, level: MKOverlayLevel) {}
    public func insertOverlay(_ overlay: any MKOverlay, at index: Int, level: MKOverlayLevel) {}
    public func overlays(in level: MKOverlayLevel) -> [any MKOverlay] { standIn() }
    public func removeOverlay(_ overlay: any MKOverlay) {}
    public func addAnnotation(_ annotation: any MKAnnotation) {}
    public func removeAnnotation(_ annotation: any MKAnnotation) {}
    public func view(for annotation: any MKAnnotation) -> MKAnnotationView? { standIn() }
    public func dequeueReusableAnnotationView(withIdentifier identifier: String) -> MKAnnotationView? { standIn() }
}

open class MKMapSnapshotter: NSObject {
    open class Options: NSObject {
        public var region: MKCoordinateRegion = standIn()
    }

    open class Snapshot: NSObject {
        public var image: UIImage { standIn() }
        public func point(for coordinate: CLLocationCoordinate2D) -> CGPoint { standIn() }
    }

    public init(options: Options) {}
    public func start() async throws -> Snapshot { standIn() }
}

open class CLLocation: NSObject {
    public var coordinate: CLLocationCoordinate2D { standIn() }
    public var horizontalAccuracy: Double { standIn() }
}

open class CLRegion: NSObject {}

open class CLCircularRegion: CLRegion {
    public init(center: CLLocationCoordinate2D, radius: Double, identifier: String) {}
}

open class CLLocationManager: NSObject {
    public var maximumRegionMonitoringDistance: Double { standIn() }
    public var monitoredRegions: Set<CLRegion> { standIn() }
    public func requestState(for region: CLRegion) {}
    public func startUpdatingLocation() {}
    public func stopUpdatingLocation() {}
    public func startMonitoring(for region: CLRegion) {}
}
