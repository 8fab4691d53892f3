/// Where a corner lands, and the lines that put it there.
struct Aim {
    var position: GroundPoint
    /// In view points.
    var guideLines: [[Point]] = []
}

/// A corner that a new or dragged one is joined to, and the far end of its other side.
struct Anchor {
    let position: Point
    let beyond: Point?
}

extension Workspace {
    /// A corner snaps to a line from this many points off.
    private static var alignmentReach: Double { 8 }
    /// Sides within this many points, and of at least so many points, offer their directions.
    private static var parallels: (reach: Double, leastLength: Double) { (150, 30) }

    /// Returns where a corner lands: on a guide; else, if the settings say so, square or parallel to the sides near it.
    func aim(at position: GroundPoint, from anchors: [Anchor], except ids: [OverlayID] = []) -> Aim {
        let onGuide = snapped(position, except: ids)
        guard onGuide == position, settings.snapsToRightAngles else { return Aim(position: onGuide) }
        let plane = plane(around: position)
        func seen(_ position: Point) -> Point { plane.point(for: plane.nearby([position])[0]) }
        let nearby = directionsOfSides(in: plane, except: ids)
        let lines = anchors.compactMap { anchor -> (start: Point, end: Point)? in
            let start = seen(anchor.position)
            func nearest(_ directions: [Vector]) -> Vector? {
                directions.flatMap { [$0, $0.perpendicular] }.filter {
                    abs($0.cross(start.asVector)) <= Self.alignmentReach
                }
                .min { abs($0.cross(start.asVector)) < abs($1.cross(start.asVector)) }
            }
            let own = anchor.beyond.map { seen($0) - start }.flatMap { $0.length > 0 ? [$0.direction] : nil } ?? []
            guard start.asVector.length > 3 * Self.alignmentReach, let direction = nearest(own) ?? nearest(nearby)
            else { return nil }
            return (start, start + direction * -direction.dot(start.asVector))
        }
        guard let first = lines.first else { return Aim(position: position) }
        var (corner, used) = (first.end, [first])
        if lines.count > 1,
            case let crossing = first.start.interpolated(to: first.end, at: Point.crossing(first, lines[1]).here),
            crossing.asVector.length <= 2 * Self.alignmentReach
        {
            (corner, used) = (crossing, lines)
        }
        let guideLines = used.map { line in
            view.viewPoints(
                for: [line.start, corner + (corner - line.start).direction * Self.parallels.leastLength].map(
                    plane.position))
        }
        return Aim(position: GroundPoint(planar: P.surface.tidied(plane.position(at: corner))), guideLines: guideLines)
    }

    private func directionsOfSides(in plane: LocalPlane, except ids: [OverlayID]) -> [Vector] {
        let window = plane.box(around: plane.origin, radius: Self.parallels.reach)
        return model.visibleOverlays(near: window).filter { !ids.contains($0.id) && !$0.isCurved }.flatMap(
            \.geometry.linework
        )
        .flatMap { plane.nearby($0).culled(to: window).map(plane.point).segments }
        .filter {
            $0.start.distance(to: $0.end) >= Self.parallels.leastLength
                && [$0.start, $0.end].distance(to: .zero) <= Self.parallels.reach
        }.map { ($0.end - $0.start).direction }
    }
}

extension Controls {
    /// Returns the corners on either side of one that is dragged.
    func anchors(of corner: Point) -> [Anchor] {
        guard let path = linework.first(where: { $0.contains(corner) }) else { return [] }
        let isRing = path.first == path.last
        let corners = path.indices.dropLast(isRing ? 1 : 0).filter { !path.isFromDensifying(at: $0, on: P.surface) }.map
        { path[$0] }
        guard let index = corners.firstIndex(of: corner) else { return [] }
        func at(_ index: Int) -> Point? { isRing || corners.indices.contains(index) ? corners[cyclic: index] : nil }
        return [-1, 1].compactMap { step in at(index + step).map { Anchor(position: $0, beyond: at(index + 2 * step)) }
        }
    }
}
