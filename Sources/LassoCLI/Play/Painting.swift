import LassoControl
import LassoFormats
import LassoKit

/// What the page paints, in the forms that its scripts take. Places are map points, as `[x, y]`.
extension JSONValue {
    init(painting overlay: Overlay<Coordinate>, isLabelled: Bool = true) {
        var figure: JSONObject = ["tier": JSONValue(overlay.tier), "style": JSONValue(painting: overlay.appearance)]
        switch MapFigure(overlay) {
        case .polygons(let polygons): figure["rings"] = .array(polygons.joined().map(JSONValue.init(mapPoints:)))
        case .lines(let paths): figure["lines"] = .array(paths.map(JSONValue.init(mapPoints:)))
        case .image(_, let corners): figure["rings"] = [JSONValue(mapPoints: corners)]
        case .marker: figure["pin"] = JSONValue(mapPoint: MapPoint(overlay.coordinate))
        case .circle(let center, _):
            figure["circle"] = [
                "center": JSONValue(mapPoint: MapPoint(center)), "radius": JSONValue(overlay.boundingMapRect.width / 2),
            ]
        }
        if isLabelled, let title = overlay.displayTitle {
            let place = MapPoint(overlay.area?.labelPosition ?? overlay.coordinate)
            figure["label"] = ["text": .string(title), "place": JSONValue(mapPoint: place)]
        }
        self = .object(figure)
    }

    init(painting style: OverlayStyle) {
        self = [
            "stroke": .string(style.stroke.hex), "strokeOpacity": JSONValue(style.stroke.opacity),
            "width": JSONValue(style.lineWidth), "fill": .string(style.fill.hex),
            "fillOpacity": JSONValue(style.fill.opacity),
        ]
    }

    /// A hundredth of a map point is under 2 mm.
    init(mapPoint: MapPoint) { self.init(Point(x: mapPoint.x, y: mapPoint.y).rounded(decimals: 2)) }

    init(mapPoints: [MapPoint]) { self = .array(mapPoints.map(JSONValue.init(mapPoint:))) }

    /// Leaflet's bounds of a box of degrees: the south-west and the north-east corner, latitude first.
    init(corners box: Box) { self.init([Point(x: box.minY, y: box.minX), Point(x: box.maxY, y: box.maxX)]) }
}
