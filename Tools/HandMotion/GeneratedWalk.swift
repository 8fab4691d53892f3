import LassoKit

/// The fixes of a generated walk round a field, a second apart: with drift, a rest, and a few wild ones.
package struct GeneratedWalk {
    /// In metres, each with the accuracy that the receiver states.
    package private(set) var fixes: [(place: Point, accuracy: Double)] = []

    private static let pace: Double = 1.4

    package init(around field: Ring, seed: Int) {
        var random = SeededRandom(seed: seed)
        let path = MeasuredPath(field.closed)
        var places = path.samples(count: Int(path.length / Self.pace))
        let rest = random.integer(in: 0...places.count - 1)
        places.insert(contentsOf: repeatElement(places[rest], count: 40), at: rest)
        var drift = Vector.zero
        for place in places {
            drift = drift * 0.97 + Vector(angle: random.angle()) * random.number(in: 0...1)
            fixes.append((place + drift + Vector(angle: random.angle()) * 0.6, random.number(in: 3...8)))
        }
        for _ in 0..<4 {
            let index = random.integer(in: 0...fixes.count - 1)
            fixes[index] = (
                fixes[index].place + Vector(angle: random.angle()) * random.number(in: 30...120), random.pick([5, 65])
            )
        }
    }
}
