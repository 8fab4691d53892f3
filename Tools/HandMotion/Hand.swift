import Foundation
import LassoKit

/// A generated hand: it follows an ideal path with wobble, uneven speed, rounded corners and overshoot.
package struct Hand {
    package var random: SeededRandom
    /// How far it drifts from the path, in points.
    package var wobble: Double = 2
    /// How far it wanders over hundreds of points, as a hand does that follows a line by eye.
    package var drift: Double = 0
    /// How far it lies from the path along each axis, as a root mean square that changes over several hundred points.
    package var stray: Double = 0
    /// The length of path over which it rounds a corner, in points.
    package var rounding: Double = 10
    /// The mean distance between samples, in points.
    package var stride: Double = 5

    package init(seed: Int) { random = SeededRandom(seed: seed) }

    /// A hand of its own, from careful to hasty.
    package static func anyone(seed: Int) -> Hand {
        var hand = Hand(seed: seed)
        hand.wobble = hand.random.number(in: 0.5...3.5)
        hand.rounding = hand.random.number(in: 2...22)
        hand.stride = hand.random.number(in: 2...9)
        return hand
    }

    /// A thumb on a phone. It lies a median of 6 points off the line and at times 25, and its offset changes slowly.
    package static func hasty(seed: Int) -> Hand {
        var hand = anyone(seed: seed)
        hand.wobble = hand.random.number(in: 1...2.5)
        hand.rounding = hand.random.number(in: 12...24)
        hand.stray = hand.random.number(in: 5...11)
        return hand
    }

    /// The samples of one stroke along a path.
    package mutating func follow(_ ideal: [Point]) -> [Point] {
        let path = MeasuredPath(ideal)
        let phases = (0..<5).map { _ in random.angle() }
        let swells = (0..<(drift > 0 ? 4 : 0)).map { _ in
            (
                direction: Vector(angle: random.angle()) * drift, length: random.number(in: 15...100),
                phase: random.angle()
            )
        }
        let strays = (0..<(stray > 0 ? 4 : 0)).map { index in
            (
                direction: Vector(angle: Double(index) * .pi / 4) * stray, length: random.number(in: 70...260),
                phase: random.angle()
            )
        }
        var samples = [Point]()
        var distance = 0.0
        while true {
            let reach = min(rounding / 2, distance, path.length - distance)
            let rounded = [-1, -0.5, 0, 0.5, 1].map { path.point(at: distance + $0 * reach) }.mean
            let slow = Vector(dx: sin(distance / 55 + phases[0]), dy: sin(distance / 67 + phases[1])) * (0.8 * wobble)
            let quick = Vector(dx: sin(distance / 17 + phases[2]), dy: sin(distance / 13 + phases[3])) * (0.25 * wobble)
            let tremor = Vector(dx: random.number(in: -0.3...0.3), dy: random.number(in: -0.3...0.3))
            let wander = swells.reduce(Vector.zero) {
                $0 + $1.direction * (sin(distance / $1.length + $1.phase) * $1.length / 60)
            }
            let offset = strays.reduce(Vector.zero) { $0 + $1.direction * sin(distance / $1.length + $1.phase) }
            samples.append((rounded + offset + wander + slow + quick + tremor).rounded(decimals: 1))
            if distance == path.length { return samples }
            distance = min(distance + stride * (1 + 0.5 * sin(distance / 50 + phases[4])), path.length)
        }
    }

    /// The samples of one stroke round a ring. `laps` under 1 leaves a gap, and over 1 overshoots.
    package mutating func circle(_ ring: [Point], laps: Double = 1.02, from start: Double = 0) -> [Point] {
        let repeats = Int((start + laps).rounded(.up))
        let path = MeasuredPath(Array(repeatElement(ring, count: repeats).joined()).closed)
        return follow(path.section(from: start * ring.perimeter, to: (start + laps) * ring.perimeter))
    }
}

extension [Point] {
    /// The points as one finger's touches, at 120 a second.
    package func touches(startingAt start: Double = 0, finger: Int = 0, ending: Touch.Phase = .ended) -> [Touch] {
        enumerated().map { index, point in
            let phase = index == 0 ? .began : index == count - 1 ? ending : .moved
            return Touch(phase, at: point, time: (start + Double(index) / 120).rounded(decimals: 3), finger: finger)
        }
    }

    /// Points about the origin, turned and then moved to the middle of a phone's screen.
    package func placed(turnedBy angle: Double = 0, at center: Point = Point(x: 195, y: 422)) -> [Point] {
        map { center + $0.asVector.rotated(by: Vector(angle: angle)) }
    }
}

extension Trace {
    /// A trace of strokes drawn one after another, with a pause between them.
    package init(strokes: [[Point]], pause: Double = 0.4, viewport: Viewport? = nil) {
        self.init(viewport: viewport)
        for stroke in strokes {
            events += stroke.touches(startingAt: events.last?.time.map { $0 + pause } ?? 0).map(TraceEvent.touch)
        }
    }
}
