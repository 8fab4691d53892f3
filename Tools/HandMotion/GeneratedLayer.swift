import LassoKit

/// A grid of parcels that tile, with jagged shared edges and some ponds. It is generated, and stands for no real place.
package struct GeneratedLayer {
    /// Row by row, in a plane where a parcel is about `side` wide.
    package let parcels: [RawPolygon]

    /// - Parameters:
    ///   - size: The parcels along each side of the grid.
    ///   - side: The width of one parcel.
    ///   - bends: The vertices along each edge between two junctions.
    ///   - seed: The same seed gives the same layer.
    package init(size: Int, side: Double, bends: Int = 7, seed: Int) {
        var random = SeededRandom(seed: seed)
        func offset(_ share: Double) -> Vector {
            let direction = Vector(angle: random.angle())
            let length: Double = side * random.number(in: 0...share)
            return direction * length
        }
        let junctions = (0...size).map { row in
            (0...size).map { Point(x: Double($0) * side, y: Double(row) * side) + offset(0.15) }
        }
        func edge(_ start: Point, _ end: Point) -> [Point] {
            let share = 0.3 / Double(bends + 1)
            return [start]
                + (0..<bends).map {
                    start.interpolated(to: end, at: Double($0 + 1) / Double(bends + 1)) + offset(share)
                } + [end]
        }
        let across = junctions.map { row in zip(row, row.dropFirst()).map(edge) }
        let down = zip(junctions, junctions.dropFirst()).map { zip($0, $1).map(edge) }
        parcels = (0..<size * size).map { number in
            let (row, column) = number.quotientAndRemainder(dividingBy: size)
            let shell =
                (across[row][column] + down[row][column + 1] + across[row + 1][column].reversed()
                + down[row][column].reversed()).asRing
            let pond = (0..<5).map { shell.mean + Vector(angle: Double($0) * -0.4 * .pi) * (side * 0.1) }
            return random.chance(0.25) ? [shell, pond] : [shell]
        }
    }

    /// The parcels as if each had been clicked alone, with every vertex of its shell up to `error` off.
    package func drawnApart(error: Double, seed: Int) -> [RawPolygon] {
        var random = SeededRandom(seed: seed)
        return parcels.map { rings in
            [rings[0].map { $0 + Vector(angle: random.angle()) * random.number(in: 0...error) }] + rings.dropFirst()
        }
    }
}
