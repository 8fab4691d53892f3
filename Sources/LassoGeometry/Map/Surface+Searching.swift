extension Surface {
    /// A box as an index keeps it: on a map, starting within ±180.
    package func indexed(_ box: Box) -> Box {
        isMap ? box.shifted(turns: -((box.minX + 180) / 360).rounded(.down)) : box
    }

    /// The boxes in which to search an index for all that meets this one, on either side of the antimeridian.
    package func windows(for box: Box) -> [Box] { isMap ? [0, -1, 1].map(indexed(box).shifted) : [box] }
}

extension Box {
    fileprivate func shifted(turns: Double) -> Box {
        var box = self
        box.minX += 360 * turns
        box.maxX += 360 * turns
        return box
    }
}

extension Projection {
    /// Returns a box of positions that holds a view and as much again all round, in the copy of the world near a
    /// position. It is `nil` for a pitched view, whose ground may have no end.
    package func window(around frame: Box, near position: Point) -> Box? {
        guard keepsShapes, case let seen = box(around: frame.corners, margin: frame.diagonal), !seen.isEmpty else {
            return nil
        }
        let shift = surface.nearestCopy(of: seen.center, to: position) - seen.center
        return Box(seen.corners.map { $0 + shift })
    }

    /// A box of positions that holds all within `margin` view points of some of them, where the view shows ground.
    package func box(around points: [Point], margin: Double) -> Box {
        let positions = points.compactMap { try? position(at: $0) }
        guard let sample = positions.first, let seen = viewPoints(for: [sample]).first else { return .empty }
        let corners = Box(points).expanded(by: margin).corners.compactMap { try? position(at: $0) }
        let unit = surface.unitLengths(near: sample)
        // Where a corner lies above the horizon, the scale at the points has to do.
        return Box(positions + corners).expanded(
            by: corners.count == 4 ? 0 : margin * pointSize(at: seen) / min(unit.dx, unit.dy))
    }
}

extension Surface {
    /// The smallest box round them all, which on a map may run past the antimeridian.
    package func box(enclosing boxes: [Box]) -> Box {
        isMap ? Antimeridian.enclosing(boxes) : boxes.reduce(Box.empty) { $0.union($1) }
    }
}
