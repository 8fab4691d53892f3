import LassoKit

private let cornerKeys: [String] = ["topLeft", "topRight", "bottomRight", "bottomLeft"]

extension Viewport {
    package init(_ json: JSONValue) throws {
        self = try locating("viewport") {
            let size = ViewSize(width: try json.number("width"), height: try json.number("height"))
            let origin =
                try json["origin"].map { origin in
                    try locating("origin") { Point(x: try origin.number("x"), y: try origin.number("y")) }
                } ?? .zero
            if let canvas = json["canvas"] {
                return try locating("canvas") {
                    let topLeft = Point(x: try canvas.optionalNumber("x") ?? 0, y: try canvas.optionalNumber("y") ?? 0)
                    return try Viewport(
                        size: size, canvasTopLeft: topLeft, scale: canvas.number("scale"), origin: origin)
                }
            }
            if let given = json["corners"], let corners = Corners(try cornerKeys.map { try Coordinate($0, in: given) })
            {
                return try Viewport(size: size, corners: corners, origin: origin)
            }
            if let region = json["region"] {
                let span = try region.required("span")
                let extent = (try span.number("latitudeDelta"), try span.number("longitudeDelta"))
                let shown = CoordinateRegion(
                    center: try Coordinate("center", in: region), latitudeDelta: extent.0, longitudeDelta: extent.1)
                return try Viewport(size: size, region: shown, origin: origin)
            }
            guard json["center", "centre"] != nil else {
                throw LassoError("it needs \"center\" and \"zoom\", \"region\", \"corners\" or \"canvas\"")
            }
            return try Viewport(
                size: size, center: Coordinate("center", in: json), zoom: json.number("zoom"),
                heading: json.optionalNumber("heading", "bearing") ?? 0, origin: origin)
        }
        guard json["corners"] == nil else { return }
        for key in ["pitch", "tilt"] + (json["region"] == nil ? [] : ["heading", "bearing"])
        where json[key]?.number ?? 0 != 0 {
            // Map SDKs' cameras differ, so applying it would be a guess.
            throw LassoError("its \(key.quoted) cannot be applied; give the coordinates under the view's \"corners\"")
                .within("viewport")
        }
    }
}

extension Coordinate {
    fileprivate init(_ key: String, in parent: JSONValue) throws {
        let json = try parent.required(key, key == "center" ? "centre" : key)
        self = try locating(key) {
            guard json.array == nil else {
                throw LassoError(
                    "\(json.summary) is ambiguous, since either number may be the latitude; "
                        + "name \"latitude\" and \"longitude\""
                )
            }
            return Coordinate(
                latitude: try json.number("latitude", "lat"),
                longitude: try json.number("longitude", "lng", "lon", "long"))
        }
    }
}

extension JSONValue {
    package init(_ viewport: Viewport) {
        func json(_ place: Coordinate) -> JSONValue {
            .object(["latitude": JSONValue(place.latitude), "longitude": JSONValue(place.longitude)])
        }
        let origin = viewport.origin
        var object: JSONObject = [
            "width": JSONValue(viewport.size.width), "height": JSONValue(viewport.size.height),
            "origin": origin == .zero ? nil : .object(["x": JSONValue(origin.x), "y": JSONValue(origin.y)]),
        ]
        switch viewport.definition {
        case .camera(let center, let zoom, let heading):
            object["center"] = json(center)
            object["zoom"] = JSONValue(zoom)
            object["heading"] = heading == 0 ? nil : JSONValue(heading)
        case .region(let region):
            let span: JSONObject = [
                "latitudeDelta": JSONValue(region.latitudeDelta), "longitudeDelta": JSONValue(region.longitudeDelta),
            ]
            object["region"] = .object(["center": json(region.center), "span": .object(span)])
        case .canvas(let topLeft, let scale):
            object["canvas"] = ["x": JSONValue(topLeft.x), "y": JSONValue(topLeft.y), "scale": JSONValue(scale)]
        case .corners(let corners):
            object["corners"] = .object(zip(cornerKeys, corners.all).reduce(into: [:]) { $0.append($1.0, json($1.1)) })
        }
        self = .object(object)
    }
}
