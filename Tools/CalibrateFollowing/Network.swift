import HandMotion
import LassoKit

/// Real streets or boundaries in a plane of metres, and the faces that they enclose.
struct Network {
    let name: String
    let lines: [[Point]]
    private let faces: [Ring]

    init(name: String, degrees: [[Point]]) throws {
        let middle = Box(degrees.joined()).center
        let unit = Surface.map.unitLengths(near: middle)
        self.name = name
        lines = degrees.map { $0.map { Point(x: ($0.x - middle.x) * unit.dx, y: ($0.y - middle.y) * unit.dy) } }
        faces = try Faces(of: lines).all.map { $0.rings[0] }
        guard !faces.isEmpty else { throw LassoError("the lines of \(name) enclose nothing") }
    }

    /// The outline of one face, or of up to four that adjoin.
    func district(_ random: inout SeededRandom) throws -> Ring {
        var ring = random.pick(faces)
        for _ in 0..<random.integer(in: 0...3) {
            let corners = Set(ring)
            let beside = random.pick(faces.filter { $0.count(where: corners.contains) > 1 })
            let both = try Area.union(of: [ring, beside].map { try Area(PlanarArea(mending: [[$0]])) as Area<Point> })
            if both.parts.count == 1 { ring = both.parts[0].shell }
        }
        return ring
    }
}
