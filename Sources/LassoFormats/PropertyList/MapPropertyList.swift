import Foundation
import LassoKit

/// Reads the property lists in which MapKit apps keep a boundary, a route, circles or places, as XML or binary.
public struct MapPropertyList: Sendable {
    /// The layer that the overlays go to, which also starts their ids and titles a list's circles.
    public var layer: String
    /// A plain list of points is a route, unless this gives them a radius, in metres, as circles' centres.
    public var circleRadius: Double?
    /// The picture for the corners that a boundary's dictionary gives. With none, no image is laid.
    public var imageSource: String?

    private static let markers: [MarkerKind] = [.misc, .ride, .food, .firstAid]

    /// Creates a reader.
    public init(layer: String = OverlayLayer.standard) { self.layer = layer }

    /// The overlays in a property list.
    ///
    /// - Throws: A `LassoError` that names the entry, if the bytes are not a property list of one of these layouts.
    public func overlays(in bytes: some Sequence<UInt8>) throws -> [Overlay<Coordinate>] {
        let root = try PropertyListValue.root(of: Array(bytes))
        var overlays: [Overlay<Coordinate>]
        if root["boundary"] != nil {
            overlays = try park(root)
        } else if let items = root.array, items.allSatisfy({ $0["location"] != nil }) {
            overlays = try items.enumerated().map { index, item in
                try locating("item \(index + 1)") { try place(item, number: index + 1) }
            }
        } else if let items = root.array, items.allSatisfy({ $0.string != nil }) {
            overlays = try routeOrCircles(Self.coordinates(root))
        } else {
            throw LassoError(
                "this property list has another layout: expected an array of \"{latitude,longitude}\" strings, "
                    + "an array of places with a \"location\", or a dictionary with a \"boundary\"")
        }
        for index in overlays.indices { overlays[index].layer = layer }
        return overlays
    }

    private func park(_ root: JSONValue) throws -> [Overlay<Coordinate>] {
        let boundary = try locating("boundary") {
            Overlay(id: "\(layer)-boundary", try .polygon(boundary: Self.coordinates(root.required("boundary"))))
        }
        guard let imageSource else { return [boundary] }
        func corner(_ name: String) throws -> Coordinate {
            try locating(name) { try Self.coordinate(root.required("overlay\(name)Coord")) }
        }
        let corners = try Corners(
            topLeft: corner("TopLeft"), topRight: corner("TopRight"), bottomLeft: corner("BottomLeft"))
        var image = Overlay(id: "\(layer)-image", try .image(imageSource, corners: corners))
        image.level = .aboveRoads
        return [image, boundary]
    }

    private func place(_ item: JSONValue, number: Int) throws -> Overlay<Coordinate> {
        var overlay = Overlay(id: "\(layer)-\(number)", try .annotation(at: Self.coordinate(item.required("location"))))
        overlay.title = item["name", "title"]?.scalarText
        overlay.subtitle = item["subtitle"]?.scalarText
        guard let type = item["type"], let name = type.scalarText, !name.isEmpty else { return overlay }
        overlay.marker =
            Self.markers.enumerated().first { Double($0.offset) == type.number }?.element ?? MarkerKind(name)
        return overlay
    }

    private func routeOrCircles(_ points: [Coordinate]) throws -> [Overlay<Coordinate>] {
        guard let circleRadius else { return [Overlay(id: "\(layer)-route", try .polyline(points))] }
        return try points.enumerated().map {
            Overlay(id: "\(layer)-\($0 + 1)", try .circle(center: $1, radius: circleRadius), title: layer)
        }
    }

    private static func coordinates(_ list: JSONValue) throws -> [Coordinate] {
        try list.elements(named: "the list of points").enumerated().map { index, item in
            try locating("point \(index + 1)") { try coordinate(item) }
        }
    }

    private static func coordinate(_ value: JSONValue) throws -> Coordinate {
        let parts = (value.string ?? "").filter { !$0.isWhitespace && $0 != "{" && $0 != "}" }.split(separator: ",").map
        { Double($0) }
        guard parts.count == 2, let latitude = parts[0], let longitude = parts[1] else {
            throw LassoError("\(value.summary) is not of the form \"{latitude,longitude}\"")
        }
        let coordinate = Coordinate(latitude: latitude, longitude: longitude)
        try Surface.map.validate(coordinate.planar)
        return coordinate
    }
}

extension GeometryReader {
    /// Starts to read a stream, and takes a property list as its overlays' features.
    package init(
        _ stream: RecordStream, columns: CoordinateColumns.Names = .usual(on: .map), tracks: TrackRule = .judged
    ) throws {
        try self.init(stream, columns: columns, tracks: tracks) { bytes in
            var model = OverlayModel<Coordinate>()
            model.add(contentsOf: try MapPropertyList().overlays(in: bytes))
            return model.overlays.flatMap { model.feature($0).line }
        }
    }
}
