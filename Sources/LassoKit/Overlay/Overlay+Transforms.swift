extension Overlay {
    /// The overlay as it would be if it were dragged across the screen and kept its size on the ground.
    func moved(to position: P) throws -> Overlay {
        try P.surface.validate(position.planar)
        let origin = geometry.center.planar
        let box = geometry.box
        // Seen about a screen wide, its edges get just the vertices that they need where it goes.
        let (screenWidth, finestPointSize) = (400.0, 0.01)
        let extent = box.diagonal * P.surface.unitLengths(near: origin).dy
        let pointSize = P.surface.isMap ? max(extent / screenWidth, finestPointSize) : 1
        let here = Projection(around: origin, pointSize: pointSize, on: P.surface)
        let there = Projection(around: position.planar, pointSize: pointSize, on: P.surface)
        func seen(_ path: [Point]) -> [Point] { here.viewPoints(for: path, middle: box.center) }
        func carried(_ position: Point) throws -> Point { try there.position(at: seen([position]).first ?? .zero) }
        func movedGeometry() throws -> OverlayGeometry<P> {
            switch geometry.form {
            case .annotation: return try .annotation(at: position)
            case .circle(var disc, _):
                disc.center = position.planar
                return try .circle(disc)
            case .polyline(let paths): return try .polyline(paths: paths.map { try there.path(under: seen($0)) })
            case .polygon(let area):
                return try .polygon(Area(there.area(under: area.joined.polygons.map { $0.map(seen) })))
            case .image(let source, let points, _):
                guard let corners = Corners(try points.map(carried).map(P.init(planar:))) else {
                    throw LassoError("the image cannot go there")
                }
                return try .image(source, corners: corners)
            }
        }
        var moved = self
        try moved.replaceGeometry(with: movedGeometry(), by: .motion(carried))
        return moved
    }

    /// The overlay within a budget. A circle that loses vertices becomes a polygon.
    package func fitted(to budget: GeometryBudget) throws -> Overlay {
        var fitted = self
        var deviation = 0.0
        switch geometry.form {
        case .annotation(let point):
            let rounded = budget.rounded(point)
            fitted.geometry = OverlayGeometry(.annotation(rounded))
            deviation = P.surface.length(of: [point, rounded])
        case .polyline:
            let result = try budget.fit(paths: geometry.cutPaths, on: P.surface)
            fitted.geometry = try .polyline(paths: result.value)
            deviation = result.deviation
        case .polygon(let area), .circle(_, let area):
            let result = try budget.fit(area)
            fitted.geometry = try .polygon(result.value)
            deviation = result.deviation
            let changeThatLeavesACircle = 0.004
            if case .circle(var disc, _) = geometry.form,
                abs(result.value.size / area.size - 1) < changeThatLeavesACircle
            {
                disc.center = budget.rounded(disc.center)
                fitted.geometry = OverlayGeometry(.circle(disc, result.value))
            }
        case .image:
            return self
        }
        fitted.shape = shape
        fitted.repairReport = repairReport
        fitted.stored.deviation = deviation
        fitted.stored.altitudes = stored.altitudes?.moved(by: budget.rounded).draped(
            over: fitted.geometry.linework, on: P.surface)
        return fitted
    }
}

extension OverlayModel {
    /// A copy for export, with every overlay within a budget.
    ///
    /// - Throws: ``LassoError/Code/budgetNotMet``, with the overlay and a budget that would do; also where simplifying
    /// would part two neighbours.
    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    public func fitted(to budget: GeometryBudget) throws -> GeometryBudget.Fitted<OverlayModel> {
        guard !budget.isUnlimited else { return GeometryBudget.Fitted(value: self, deviation: 0) }
        let borders = SharedBorders(among: budget.maximumVertices == nil ? [] : overlays.compactMap(\.area?.cut))
        let fitted = try overlays.map { overlay in
            try locating(overlay.id.description.printable) {
                let fitted = try overlay.fitted(to: budget)
                if let old = overlay.area, let new = fitted.area {
                    try borders.require(keptFrom: old.cut, in: new.cut, by: budget)
                }
                return fitted
            }
        }
        var copy = self
        copy.add(contentsOf: fitted)
        return GeometryBudget.Fitted(value: copy, deviation: fitted.compactMap(\.stored.deviation).max() ?? 0)
    }
}
