import LassoControl
import LassoFormats
import LassoKit

/// Gives what the page paints, in the forms that its scripts take. Places are map points, as `[x, y]`.
struct Painter: Sendable {
    var plan: Plan?
    /// The property that overlays are labelled by, in place of their names.
    var labelKey: String?

    func figure<P>(of overlay: Overlay<P>, isLabelled: Bool = true) -> JSONValue {
        var figure: JSONObject = ["tier": JSONValue(overlay.tier), "style": JSONValue(painting: overlay.appearance)]
        switch (overlay as? Overlay<Coordinate>).map(MapFigure.init) {
        case _ where overlay.kind == .annotation: figure["pin"] = place(overlay.geometry.center.planar)
        case .polygons(let polygons): figure["rings"] = .array(polygons.joined().map(JSONValue.init(mapPoints:)))
        case .lines(let paths): figure["lines"] = .array(paths.map(JSONValue.init(mapPoints:)))
        default: figure[overlay.kind == .polyline ? "lines" : "rings"] = .array(overlay.geometry.linework.map(places))
        }
        if isLabelled, let text = labelKey.map({ overlay.properties[$0]?.scalarText }) ?? overlay.displayTitle {
            let position = overlay.area?.labelPosition ?? overlay.geometry.center
            figure["label"] = ["text": .string(text), "place": place(position.planar)]
        }
        return .object(figure)
    }

    func places(_ positions: [Point]) -> JSONValue { .array(positions.map(place)) }

    /// Returns two opposite corners, or `nil` for an empty box.
    func bounds(_ box: Box) -> JSONValue? { box.isEmpty ? nil : places([box.corners[0], box.corners[2]]) }

    private func place(_ position: Point) -> JSONValue {
        JSONValue(mapPoint: plan?.mapPoint(for: position) ?? MapPoint(Coordinate(planar: position)))
    }
}

extension JSONValue {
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
}
