/// Telling a person's corners from the vertices that only came from densifying an edge, or from cutting it at the
/// antimeridian. It needs nothing stored, and so works for any document.
extension [Point] {
    /// A vertex within this many grid steps of a line is on it but for rounding.
    private static let roundingSteps: Double = 20
    /// A vertex that halves an edge in the view lies within this share of its length from its middle in degrees.
    private static let halvingError: Double = 1e-4
    /// A bow is less in degrees than in the view, by the latitude's cosine, which is this at 75°.
    private static let leastCosine: Double = 0.25

    /// Whether a vertex is in line with its neighbours in Web Mercator though not in degrees. One that is in line with them
    /// in degrees counts if it is on the antimeridian, or if it halves an edge whose great circle would stray.
    func isFromDensifying(at index: Int, on surface: Surface) -> Bool {
        guard surface.isMap, index > 0, index < count - 1 else { return false }
        let rounding = Self.roundingSteps * surface.grid
        let bend = self[index].squaredDistance(toSegment: self[index - 1], self[index + 1]).squareRoot()
        guard bend > rounding else {
            let (start, end) = (self[index - 1], self[index + 1])
            let length = start.distance(to: end)
            return abs(Antimeridian.wrapped(self[index]).x) == 180
                || self[index].distance(to: start.interpolated(to: end, at: 0.5)) < Self.halvingError * length
                    && Sphere.bow(from: start, to: end) > Projection.negligibleBow * length * Self.leastCosine
        }
        let stray = Mercator.project(self[index]).squaredDistance(
            toSegment: Mercator.project(self[index - 1]), Mercator.project(self[index + 1]))
        return stray.squareRoot() * 360 / MapPoint.worldSide < Swift.min(bend / Self.roundingSteps, rounding)
    }

    /// The stretches of the path from each corner to the next.
    func sides(on surface: Surface) -> [[Point]] {
        let corners = indices.filter { !isFromDensifying(at: $0, on: surface) }
        return zip(corners, corners.dropFirst()).map { Array(self[$0...$1]) }
    }

    /// The one or two sides that end at a vertex.
    func sides(meetingAt vertex: Point, on surface: Surface) -> [[Point]] {
        indices.filter { self[$0] == vertex }.flatMap { index in
            [-1, 1].filter { indices.contains(index + $0) }.map { step in
                var end = index + step
                while isFromDensifying(at: end, on: surface) { end += step }
                return Array(self[Swift.min(index, end)...Swift.max(index, end)])
            }
        }
    }

    /// Returns this path, starting at a corner if it is closed.
    func startingAtCorner(on surface: Surface) -> [Point] {
        guard count > 3, first == last, [self[count - 2], self[0], self[1]].isFromDensifying(at: 1, on: surface),
            let start = indices.dropFirst().dropLast().first(where: { !isFromDensifying(at: $0, on: surface) })
        else { return self }
        return Array(self[start...].dropLast() + self[...start])
    }
}
