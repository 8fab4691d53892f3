import LassoMaths

/// The extent of a view, in points.
public struct ViewSize: Sendable, Hashable {
    /// The extent from left to right.
    public var width: Double
    /// The extent from top to bottom.
    public var height: Double

    /// Creates a size.
    public init(width: Double, height: Double) {
        self.width = width
        self.height = height
    }

    package var center: Point { Point(x: width / 2, y: height / 2) }

    package func validate() throws {
        try width.require("width", in: 1...Double(Limits.viewCoordinate))
        try height.require("height", in: 1...Double(Limits.viewCoordinate))
    }
}

/// Which part of a map, or of a canvas, a view shows. It converts between view points and coordinates.
///
/// ```swift
/// let phone = try Viewport(size: ViewSize(width: 390, height: 844), center: coordinate, zoom: 15)
/// print(phone.coordinate(at: Point(x: 20, y: 100)) ?? coordinate)
/// ```
public struct Viewport: Sendable, Hashable {
    /// The form in which a viewport was given, and in which a trace stores it.
    package enum Definition: Sendable, Hashable {
        case camera(center: Coordinate, zoom: Double, heading: Double)
        case region(CoordinateRegion)
        case corners(Corners<Coordinate>)
        case canvas(topLeft: Point, scale: Double)
    }

    /// The size of the map view.
    public let size: ViewSize
    /// Where the map view's top left lies among touches, such as below a navigation bar.
    public let origin: Point
    package let definition: Definition
    package let projection: Projection

    /// A flat Web Mercator view.
    ///
    /// At `zoom`, from 0 to 24, the world is 256·2^zoom points wide.
    /// The top faces `heading` degrees clockwise from north.
    ///
    /// - Throws: A ``LassoError`` that names the number that is out of range.
    public init(size: ViewSize, center: Coordinate, zoom: Double, heading: Double = 0, origin: Point = .zero) throws {
        try Self.validate(size, origin, [center])
        try zoom.require("zoom", in: 0...24)
        try heading.require("heading", in: -720...720)
        self.size = size
        self.origin = origin
        definition = .camera(center: center, zoom: zoom, heading: heading)
        let scale = MapPoint.worldSide / (256 * exp2(zoom))
        projection = .map(MapLens(center: center, at: origin + size.center.asVector, scale: scale, heading: heading))
    }

    /// A north-up view of a region, which is widened to the view's shape.
    ///
    /// - Throws: A ``LassoError`` that names the number that is out of range.
    public init(size: ViewSize, region: CoordinateRegion, origin: Point = .zero) throws {
        try Self.validate(size, origin, [region.center])
        try region.latitudeDelta.require("latitudeDelta", in: 0...180)
        try region.longitudeDelta.require("longitudeDelta", in: 0...360)
        let rect = region.mapRect
        let scale = max(rect.width / size.width, rect.height / size.height)
        guard scale > 1e-3 else { throw LassoError("the region's span is too small to show") }
        self.size = size
        self.origin = origin
        definition = .region(region)
        projection = .map(MapLens(center: region.center, at: origin + size.center.asVector, scale: scale, heading: 0))
    }

    /// The view that has these coordinates under its corners. It covers heading and pitch, from any map SDK.
    ///
    /// Top corners that are above the horizon lie where the lines of sight meet the ground behind the camera.
    ///
    /// - Throws: A ``LassoError`` if a number is out of range, or if no camera could see these corners in this order.
    public init(size: ViewSize, corners: Corners<Coordinate>, origin: Point = .zero) throws {
        try Self.validate(size, origin, corners.all)
        self.size = size
        self.origin = origin
        definition = .corners(corners)
        projection = .map(try MapLens(corners: corners, size: size, origin: origin))
    }

    /// A view of a canvas that zooms, such as a photo.
    ///
    /// - Parameters:
    ///   - size: The size of the view.
    ///   - topLeft: The canvas position at the view's top left.
    ///   - scale: The view points for one canvas unit, from 0.000001 to 250.
    ///   - origin: Where the view's top left lies among touches.
    /// - Throws: A refusal of a value that is out of range.
    public init(size: ViewSize, canvasTopLeft topLeft: Point, scale: Double, origin: Point = .zero) throws {
        try Self.validate(size, origin, [])
        try Surface.canvas.validate(topLeft)
        // Results are kept to a thousandth of a unit, which must stay well under a view point.
        try scale.require("scale", in: 1e-6...250)
        self.size = size
        self.origin = origin
        definition = .canvas(topLeft: topLeft, scale: scale)
        projection = .canvas(scale: scale, offset: origin.asVector - topLeft.asVector * scale)
    }

    /// What a sketchpad looks at until its map view has been laid out.
    package static let wholeWorld: Viewport = Viewport()

    private init() {
        let center = Coordinate(latitude: 0, longitude: 0)
        size = ViewSize(width: 256, height: 256)
        origin = .zero
        definition = .camera(center: center, zoom: 0, heading: 0)
        projection = .map(MapLens(center: center, at: size.center, scale: MapPoint.worldSide / 256, heading: 0))
    }

    /// Whether two viewports were given alike.
    public static func == (first: Viewport, second: Viewport) -> Bool {
        (first.size, first.origin, first.definition) == (second.size, second.origin, second.definition)
    }

    /// Hashes how the viewport was given.
    public func hash(into hasher: inout Hasher) { hasher.combine(definition) }

    /// What the view shows. Of a canvas it has no coordinates, and its ``center`` and ``region`` are zero.
    public var surface: Surface { projection.surface }

    private var lens: MapLens? { if case .map(let lens) = projection { lens } else { nil } }

    /// The coordinate under a point of the view, or `nil` above a pitched view's horizon.
    public func coordinate(at point: Point) -> Coordinate? {
        lens?.degrees(at: point).map { Coordinate(planar: $0).normalized }
    }

    /// Where a coordinate appears, or `nil` if it is behind a pitched view's camera.
    public func point(for coordinate: Coordinate) -> Point? {
        surface.isMap ? projection.viewPoints(for: [coordinate.planar]).first : nil
    }

    /// The canvas position under a point of the view, or `nil` on a map.
    public func canvasPosition(at point: Point) -> Point? { surface.isMap ? nil : try? projection.position(at: point) }

    /// Where a canvas position appears, or `nil` on a map.
    public func point(forCanvasPosition position: Point) -> Point? {
        surface.isMap ? nil : projection.viewPoints(for: [position]).first
    }

    /// Where the map view lies among touches.
    package var frame: Box { Box(x: origin.x, y: origin.y, width: size.width, height: size.height) }

    /// The coordinate in the middle of the view.
    public var center: Coordinate {
        coordinate(at: origin + size.center.asVector) ?? lens?.anchorCoordinate ?? Coordinate(planar: .zero)
    }

    /// The smallest map rect that holds all that the view shows.
    public var visibleMapRect: MapRect {
        let box = Box(frame.corners.compactMap { lens?.mapPoint(at: $0) })
        guard !box.isEmpty else { return MapRect(origin: MapPoint(center), width: 0, height: 0) }
        return MapRect(origin: MapPoint(x: box.minX, y: box.minY), width: box.width, height: box.height)
    }

    /// The region of ``visibleMapRect``.
    public var region: CoordinateRegion { CoordinateRegion(visibleMapRect) }

    /// The metres, or canvas units, that one point covers in the middle of the view.
    public var metersPerPoint: Double { projection.pointSize(at: origin + size.center.asVector) }

    private static func validate(_ size: ViewSize, _ origin: Point, _ coordinates: [Coordinate]) throws {
        try size.validate()
        try locating("origin") { try origin.validateInView() }
        for coordinate in coordinates {
            try Surface.map.validate(coordinate.planar)
            try coordinate.latitude.require("latitude", in: -89...89)
        }
    }
}

extension Point {
    package func validateInView() throws {
        let limit = Double(Limits.viewCoordinate)
        guard !(abs(x) <= limit && abs(y) <= limit) else { return }
        let (name, value) = abs(x) <= limit ? ("y", y) : ("x", x)
        guard value.isFinite else { throw LassoError("\(name) is not a finite number") }
        throw LassoError.limit("\(name) = \(value)", Limits.viewCoordinate, "points")
    }
}
