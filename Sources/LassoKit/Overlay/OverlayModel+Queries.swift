extension OverlayModel {
    /// The size of all polygons and circles together, hidden ones too, with overlaps counted once: m² or points².
    ///
    /// - Throws: ``LassoError/Code/limitExceeded`` past ``Limits/crossingsBetweenAreas``.
    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    public func totalSize() throws -> Double {
        var loneSize = 0.0
        var crowded: [Area<P>] = []
        var pairs = 0
        for overlay in overlays {
            guard let area = overlay.area else { continue }
            let neighbours =
                pairs > Self.latticePairs ? 1 : store.overlays(near: overlay.geometry.box).count { $0.area != nil } - 1
            pairs += neighbours
            if neighbours == 0 { loneSize += area.size } else { crowded.append(area) }
        }
        let mayBeALattice = pairs > Self.latticePairs
        return try loneSize + (mayBeALattice ? Area.unionWithinLimits(of: crowded[...]) : Area.union(of: crowded)).size
    }

    /// The total size, or `nil` past the limit, which must not keep a model from being saved.
    package func totalSizeWithinLimits() throws -> Double? {
        do { return try totalSize() } catch let error as LassoError where error.code == .limitExceeded { return nil }
    }

    /// With this many pairs of overlapping bounds, a union might have a hole for each, as crossing strips do.
    private static var latticePairs: Int { Limits.crossingsBetweenAreas / 4 }

    /// All that the user's visible areas cover: the place to search in. It is empty if nothing is drawn.
    ///
    /// - Throws: ``LassoError/Code/topologyFailure`` if GEOS cannot carry it out.
    public func drawnArea() throws -> Area<P> { try Area.union(of: drawnAreas.compactMap(\.area)) }

    /// The polygons and circles that hold a position, topmost first, hidden ones too.
    ///
    /// - Throws: A refusal of a position that is out of range.
    /// - Complexity: O(log *n*), and the vertices of the areas whose bounds hold it.
    public func overlays(containing position: P) throws -> [Overlay<P>] {
        try P.surface.validate(position.planar)
        return try store.overlays(near: Box([position.planar])).bottomFirst().reversed().filter {
            try $0.area?.contains(position) ?? false
        }
    }

    package var drawnAreas: [Overlay<P>] {
        store.members(of: .drawn).filter { $0.area != nil && isVisible($0) }.bottomFirst()
    }

    /// The visible overlays whose bounds meet a box of positions, bottom first.
    func visibleOverlays(near box: Box) -> [Overlay<P>] { store.overlays(near: box).filter(isVisible).bottomFirst() }

    /// The visible overlays within `tolerance` of a tap, topmost first, each with its distance: 0 for one that holds it.
    func hits(at tap: Point, through projection: Projection, tolerance: Double) throws -> [(
        overlay: Overlay<P>, distance: Double
    )] {
        try tap.validateInView()
        let position = try? P(planar: projection.position(at: tap))
        return try visibleOverlays(near: projection.box(around: [tap], margin: max(tolerance, 0))).reversed().compactMap
        { overlay in
            if let position, try overlay.geometry.footprint?.contains(position) == true { return (overlay, 0) }
            let distance = projection.viewPaths(of: overlay.geometry).map { $0.distance(to: tap) }.min() ?? .infinity
            return distance <= tolerance ? (overlay, distance) : nil
        }
    }

    package var box: Box { P.surface.box(enclosing: visibleOverlays.map(\.geometry.box)) }

    fileprivate func overlays(at tap: Point, through projection: Projection, tolerance: Double) throws -> [Overlay<P>] {
        guard projection.surface == P.surface else { throw LassoError.mixedSurfaces }
        try tolerance.require("tolerance", in: 0...Double(Limits.viewCoordinate))
        let hits = try hits(at: tap, through: projection, tolerance: tolerance)
        let neighbours = hits.filter { $0.distance > 0 && $0.overlay.geometry.footprint != nil }
        return (hits.filter { $0.distance == 0 || $0.overlay.geometry.footprint == nil } + neighbours).map(\.overlay)
    }
}

extension OverlayModel where P == Coordinate {
    /// The visible overlays under a tap, or within `tolerance` points of it, topmost first.
    /// Areas that are only near it come last.
    ///
    /// - Throws: A ``LassoError`` if the tap or the tolerance is out of range, or if the view is of another surface.
    public func overlays(at tap: Point, in viewport: Viewport, tolerance: Double = 12) throws -> [Overlay<P>] {
        try overlays(at: tap, through: Projection(viewport), tolerance: tolerance)
    }

    /// The visible overlays whose geometry, and not only their bounds, meets a map rect. Bottom first.
    ///
    /// - Throws: ``LassoError/Code/outOfRange`` if the rect is not finite.
    public func overlays(meeting rect: MapRect) throws -> [Overlay<P>] {
        for side in [rect.origin.x, rect.origin.y, rect.width, rect.height] {
            try side.require("the map rect", in: -1e12...1e12)
        }
        // A rect with no width or height must still have an inside.
        let box = rect.bounds.box.expanded(by: 1e-10)
        let window = try Area<P>(PlanarArea(mending: [[box.corners]]))
        return try visibleOverlays(near: box).filter { overlay in
            if let footprint = overlay.geometry.footprint { return try footprint.intersects(window) }
            if overlay.kind == .annotation { return try window.contains(overlay.coordinate) }
            return try window.cut.intersects(paths: overlay.geometry.cutPaths)
        }
    }

    /// The smallest map rect that holds every visible overlay, or `nil` if there is none.
    public var boundingMapRect: MapRect? {
        let box = box
        return box.isEmpty ? nil : MapRect(CoordinateBounds(box))
    }

    /// The smallest region that shows every visible overlay, or `nil` if there is none.
    public var region: CoordinateRegion? { boundingMapRect.map(CoordinateRegion.init) }
}

extension OverlayModel where P == Point {
    /// The visible overlays under a tap on a canvas, or within `tolerance` points of it, topmost first.
    ///
    /// - Throws: A ``LassoError`` if the tap or the tolerance is out of range.
    public func overlays(at tap: Point, tolerance: Double = 12) throws -> [Overlay<P>] {
        try overlays(at: tap, through: .plainCanvas, tolerance: tolerance)
    }

    /// Returns the visible overlays under a tap on a view of a canvas that zooms.
    ///
    /// - Throws: A ``LassoError`` if the tap or the tolerance is out of range, or if the view is of another surface.
    public func overlays(at tap: Point, onCanvas viewport: Viewport, tolerance: Double = 12) throws -> [Overlay<P>] {
        try overlays(at: tap, through: Projection(viewport), tolerance: tolerance)
    }
}

extension Projection {
    /// A geometry's linework as the view shows it.
    package func viewPaths<P>(of geometry: OverlayGeometry<P>) -> [[Point]] {
        let plane = LocalPlane(around: geometry.box.center, pointSize: 1, on: surface)
        return geometry.linework.map { viewPath(for: plane.nearby($0), middle: plane.origin) }
    }
}

extension Area {
    /// A union by halves, which counts the crossings between two halves before it takes them on.
    fileprivate static func unionWithinLimits(of areas: ArraySlice<Area>) throws -> Area {
        guard areas.count > 64 else { return try union(of: Array(areas)) }
        let box = areas.reduce(Box.empty) { $0.union(Box([$1.box.center])) }
        let sorted = areas.map { (area: $0, middle: $0.box.center) }.sorted {
            box.width > box.height ? $0.middle.x < $1.middle.x : $0.middle.y < $1.middle.y
        }.map(\.area)
        let halves = try [sorted[..<(sorted.count / 2)], sorted[(sorted.count / 2)...]].map(unionWithinLimits)
        _ = try Crossings.detailed(in: halves.flatMap(\.cut.rings).map(\.closed), limit: Limits.crossingsBetweenAreas)
        return try union(of: halves)
    }
}
