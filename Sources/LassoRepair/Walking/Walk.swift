/// The area that somebody walked round, by the one method that the `walk` tool, GPX files and ``Area`` share.
package struct Walk<P: Position> {
    package let area: Area<P>
    package let report: WalkReport<P>
    /// Whether its ends lie far apart for its length, as those of a trip do.
    package let isOneWay: Bool
    /// Whether each vertex is a fix that was taken at a corner.
    package let hasCorners: Bool
    /// A view in which the receiver strays as far as a finger does, so that what is done for strokes suits the walk.
    package let view: Projection

    /// The receiver's usual error, in points of that view.
    private static var errorInView: Double { 6 }
    /// A part under this share of the largest is the way in, or a loop by the gate.
    private static var leastPartShare: Double { 0.25 }
    /// Ends that are further apart than this share of the length belong to a trip.
    private static var oneWayShare: Double { 0.5 }
    /// More laps than this add crossings, and no certainty.
    private static var mostLaps: Double { 16 }

    /// `nil` if the fixes enclose nothing.
    package init?(_ fixes: [Fix]) throws {
        guard let track = Track(fixes, on: P.surface), case let path = track.path, path.count >= 3 else { return nil }
        hasCorners = track.isSparse
        view = Projection(around: track.plane.origin, pointSize: track.error / Self.errorInView, on: P.surface)
        // Between corners, the closing side is one like any other.
        isOneWay = path.endGap - (track.isSparse ? path.steps.max() ?? 0 : 0) > Self.oneWayShare * path.length
        var laps = 1
        let ground: PlanarArea
        if track.isSparse {
            let ring = track.places.map(\.position).asRing
            guard ring.count >= 3 else { return nil }
            ground = Self.mainParts(
                of: try PolygonMending(options: RepairOptions(), surface: P.surface).area(of: [[ring]]).area)
        } else {
            let region: PlanarArea
            (region, laps) = try Self.region(within: path, error: track.error)
            ground = try Self.centred(region, on: path, error: track.error).mapped {
                P.surface.tidied(track.plane.position(at: $0))
            }
        }
        guard !ground.isEmpty else { return nil }
        area = try Area(ground)
        report = WalkReport(of: try ground.mapped(track.plane.point), along: track, fixCount: fixes.count, laps: laps)
    }

    /// Returns what most laps enclose; or for one lap, what a stroke would, without its tails and spikes.
    private static func region(within path: [Point], error: Double) throws -> (area: PlanarArea, laps: Int) {
        let outline = try PlanarArea.convexHull(of: path).rings.first?.perimeter ?? 0
        let whole = MeasuredPath(path.simplified(tolerance: error / 8))
        let ring = whole.section(from: 0, to: mostLaps * outline).asRing
        guard ring.count >= 3 else { return (.empty, 1) }
        if whole.length > 1.7 * outline {
            _ = try Crossings.of([ring.closed])
            let faces = try Faces(of: [ring.closed]).all.map {
                (face: $0, turns: abs(ring.winding(around: try $0.interiorPoint())))
            }
            func size(woundAtLeast turns: Int) -> Double { faces.sum { $0.turns >= turns ? $0.face.area : 0 } }
            let laps =
                (1...max(faces.map(\.turns).max() ?? 1, 1)).last { size(woundAtLeast: $0) > size(woundAtLeast: 1) / 2 }
                ?? 1
            if laps > 1 {
                let median = try Faces.dissolve(faces.filter { $0.turns >= (laps + 1) / 2 }.map(\.face))
                return (mainParts(of: median), laps)
            }
        }
        let scale = errorInView / error
        let stroke = whole.points.map { ($0.asVector * scale).asPoint }
        let mended = try StrokeRepair(tolerances: Tolerances(wobble: errorInView)).region(of: stroke)
        return (mainParts(of: try mended.area.mapped { ($0.asVector * (1 / scale)).asPoint }), 1)
    }

    /// Returns an area without its small parts and holes.
    private static func mainParts(of area: PlanarArea) -> PlanarArea {
        let largest = area.polygons.map { $0[0].signedArea }.max() ?? 0
        let kept = area.polygons.filter { $0[0].signedArea >= leastPartShare * largest }.map { rings in
            rings.filter { abs($0.signedArea) >= leastPartShare * largest / 10 }
        }
        return (try? PlanarArea(mending: kept)) ?? area
    }

    /// Returns the region simplified, and moved out by the fixes' mean offset, since chords cut inside a curve.
    private static func centred(_ region: PlanarArea, on path: [Point], error: Double) throws -> PlanarArea {
        guard let simple = try CoverageSimplifier([region], on: .canvas).simplified(tolerance: error / 3).first,
            !simple.isEmpty
        else { return region }
        let outlines = simple.outlines
        let edges = EdgeIndex(outlines, within: simple.box, in: .plainCanvas)
        var (offset, length) = (0.0, 0.0)
        for (start, end) in zip(path, path.dropFirst()) {
            let middle = start.interpolated(to: end, at: 0.5)
            guard let foot = edges.foot(of: middle, within: error) else { continue }
            let (from, to) = edges.ends(of: foot.edge)
            // Each stride counts for as much of the outline as it runs along. The inside is on an edge's left.
            let (along, weight) = ((to - from).direction, abs((end - start).dot((to - from).direction)))
            offset -= along.cross(middle - from) * weight
            length += weight
        }
        guard length > 0, abs(offset / length) > error / 500 else { return simple }
        let moved = try PlanarArea(mending: simple.polygons.map { $0.map { $0.movedOut(by: offset / length) } })
        return moved.isEmpty ? simple : mainParts(of: moved)
    }
}

extension [Point] {
    /// Returns a ring with each edge moved to its right by a small distance. Unlike a buffer, it gains no vertex.
    fileprivate func movedOut(by distance: Double) -> Ring {
        indices.map { index in
            let normals = (
                -(self[index] - self[cyclic: index - 1]).direction.perpendicular,
                -(self[cyclic: index + 1] - self[index]).direction.perpendicular
            )
            return self[index] + (normals.0 + normals.1) * (distance / Swift.max(1 + normals.0.dot(normals.1), 0.25))
        }
    }
}

extension Area {
    /// Creates the area within a recorded GPS track, cleaned as the `walk` tool would; or `nil` if it encloses nothing.
    ///
    /// - Throws: A refusal of a position that is out of range, or of a tangle past the ``Limits``.
    public init?(walkedAlong track: [P]) throws {
        guard let walked = try Self.walked(along: track) else { return nil }
        self = walked.area
    }

    /// Returns the area within a recorded GPS track and how far to trust it, or `nil` if it encloses nothing.
    ///
    /// - Throws: A refusal of a position that is out of range, or of a tangle past the ``Limits``.
    public static func walked(along track: [P]) throws -> (area: Area, report: WalkReport<P>)? {
        for position in track { try P.surface.validate(position.planar) }
        return try Walk<P>(track.map { Fix(position: $0.planar) }).map { ($0.area, $0.report) }
    }
}
