import LassoMaths

/// Which tiles a view or a stroke needs.
extension TileID {
    /// A stroke looks for guides this many points beyond the view's edge.
    private static let margin: Double = 64

    /// Returns the whole zoom at which a map shows a view point of so many metres.
    static func zoom(pointSize: Double, latitude: Double) -> Int {
        let mapPoints = pointSize / Mercator.metersPerMapPoint(atLatitude: latitude)
        // A view at a whole zoom must not fall to the one below by rounding.
        return Int((log2(MapPoint.worldSide / 256 / mapPoints) + 0.01).clamped(to: 0...Double(deepestZoom)))
    }

    static func zoom(of viewport: Viewport) -> Int {
        zoom(pointSize: viewport.metersPerPoint, latitude: viewport.center.latitude)
    }

    /// Returns the tiles under some boxes of degrees, or `nil` if they are too many to hold.
    package static func under(_ boxes: [Box], at zoom: Int) -> [TileID]? {
        covering(boxes.map { Box($0.corners.map(Mercator.project)) }, at: zoom, limit: TileCache.capacity)
    }

    /// Returns the tiles in a view. Of a pitched one, which may reach to the horizon, they are those near its middle.
    static func shown(in viewport: Viewport, at zoom: Int) -> [TileID] {
        let center = Mercator.project(viewport.center.planar)
        let pointSize = viewport.metersPerPoint / Mercator.metersPerMapPoint(atLatitude: viewport.center.latitude)
        let near = Box([center]).expanded(by: viewport.frame.diagonal * pointSize)
        let corners = viewport.frame.corners.compactMap(viewport.coordinate).map {
            Mercator.project(Surface.map.nearestCopy(of: $0.planar, to: viewport.center.planar))
        }
        let held = corners.map {
            Point(x: $0.x.clamped(to: near.minX...near.maxX), y: $0.y.clamped(to: near.minY...near.maxY))
        }
        let box = corners.count == 4 ? Box(held).expanded(by: margin * pointSize) : near
        return covering([box], at: zoom, limit: TileCache.capacity) ?? []
    }
}
