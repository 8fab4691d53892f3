/// Moves planar degrees between two forms: joined, where longitudes run on past 180, and cut, where they don't.
package enum Antimeridian {
    /// A longitude moved by whole turns. One of few decimals stays so, and shifting back restores it exactly.
    package static func shifted(_ longitude: Double, turns: Double) -> Double {
        guard turns != 0 else { return longitude }
        let moved = longitude + 360 * turns
        return longitude.rounded(decimals: 10) == longitude ? moved.rounded(decimals: 10) : moved
    }

    package static func shifted(_ point: Point, turns: Double) -> Point {
        Point(x: shifted(point.x, turns: turns), y: point.y)
    }

    /// The whole turns that bring a longitude nearest to another.
    package static func turns(from longitude: Double, toward other: Double) -> Double {
        abs(other - longitude) <= 180 ? 0 : ((other - longitude) / 360).rounded()
    }

    package static func wrapped(_ point: Point) -> Point { shifted(point, turns: turns(from: point.x, toward: 0)) }

    package static func cut(_ area: PlanarArea) throws -> PlanarArea { try legible(cutAtSeams(area)) }

    /// The area with a vertex added to each edge that a reader would take the short way round.
    private static func legible(_ area: PlanarArea) throws -> PlanarArea {
        func isMisread(_ ring: Ring) -> Bool { unwrapped(ring: ring) != ring }
        func halved(_ ring: Ring) -> Ring {
            zip(ring, ring.closed.dropFirst()).flatMap { start, end in
                abs(end.x - start.x) > 180 ? [start, start.interpolated(to: end, at: 0.5)] : [start]
            }
        }
        guard area.box.width > 180, area.rings.contains(where: isMisread) else { return area }
        return try PlanarArea(mending: area.polygons.map { $0.map { isMisread($0) ? halved($0) : $0 } })
    }

    private static func cutAtSeams(_ area: PlanarArea) throws -> PlanarArea {
        let box = area.box
        guard box.minX < -180 || box.maxX > 180 else { return area }
        let worlds = stride(from: ((box.minX + 180) / 360).rounded(.down), to: (box.maxX + 180) / 360, by: 1)
        return try .union(
            of: worlds.map { world in
                let window = try PlanarArea(mending: [
                    [Box(x: 360 * world - 180, y: -91, width: 360, height: 182).corners]
                ])
                return try area.intersection(window).mapped { shifted($0, turns: -world) }
            })
    }

    /// A cut area with the parts that meet at the antimeridian made one again.
    package static func joined(_ area: PlanarArea) throws -> PlanarArea {
        let box = area.box
        return box.minX == -180 && box.maxX == 180 ? try gathered(area) : area
    }

    /// A cut area with its parts as near each other as they can be, whether they meet or not.
    package static func gathered(_ area: PlanarArea) throws -> PlanarArea {
        let west = enclosing(area.shellBoxes).minX
        guard west > area.box.minX else { return area }
        let moved = try area.keeping { Box($0[0]).minX < west }.mapped { shifted($0, turns: 1) }
        return try .union(of: [area.keeping { Box($0[0]).minX >= west }, moved])
    }

    package static func cut(_ path: [Point]) -> [[Point]] {
        let box = Box(path)
        guard box.minX < -180 || box.maxX > 180, var previous = path.first else { return [path] }
        var pieces = [[previous]]
        for point in path.dropFirst() {
            let low = min(previous.x, point.x)
            let high = max(previous.x, point.x)
            let seams = Array(stride(from: ((low - 180) / 360).rounded(.up) * 360 + 180, through: high, by: 360))
            for seam in previous.x < point.x ? seams : seams.reversed() where low < high {
                let crossing = Point(
                    x: seam, y: previous.y + (point.y - previous.y) * (seam - previous.x) / (point.x - previous.x))
                pieces[pieces.count - 1].append(seam == point.x ? point : crossing)
                pieces.append([seam == point.x ? point : crossing])
            }
            pieces[pieces.count - 1].append(point)
            previous = point
        }
        return pieces.map(\.withoutRepeats).filter { $0.count > 1 }.map { piece in
            let offset = turns(from: Box(piece).center.x, toward: 0)
            return piece.map { shifted($0, turns: offset) }
        }
    }

    /// Cut paths, with those that carry on across the antimeridian made one again.
    package static func joined(_ paths: [[Point]]) -> [[Point]] {
        paths.reduce(into: []) { joined, path in
            guard let start = path.first, abs(start.x) == 180, let end = joined.last?.last, end.y == start.y,
                abs(wrapped(end).x) == 180
            else { return joined.append(path) }
            let offset = turns(from: start.x, toward: end.x)
            joined[joined.count - 1] += path.dropFirst().map { shifted($0, turns: offset) }
        }
    }

    /// The narrowest box round them all: it leaves out the widest gap in longitude, wherever that lies.
    package static func enclosing(_ boxes: [Box]) -> Box {
        guard boxes.count > 1 else { return boxes.first ?? .empty }
        let spans = boxes.map { box in
            let offset = -((box.minX + 180) / 360).rounded(.down)
            return (west: shifted(box.minX, turns: offset), east: shifted(box.maxX, turns: offset))
        }.sorted { $0.west < $1.west }
        var result = boxes.reduce(Box.empty) { $0.union($1) }
        result.minX = spans[0].west
        result.maxX = spans.map(\.east).max() ?? 180
        var reach = max(spans[0].east, shifted(result.maxX, turns: -1))
        for span in spans.dropFirst() {
            if reach + 360 - span.west < result.width {
                result.minX = span.west
                result.maxX = shifted(reach, turns: 1)
            }
            reach = max(reach, span.east)
        }
        return result
    }
}
