import HandMotion
import LassoFormats
import LassoKit

extension Viewport {
    package static func phone(
        latitude: Double = 52.37, longitude: Double = 4.89, zoom: Double = 15, heading: Double = 0
    ) throws -> Viewport {
        try Viewport(
            size: ViewSize(width: 390, height: 844), center: Coordinate(latitude: latitude, longitude: longitude),
            zoom: zoom, heading: heading)
    }
}

extension Sketchpad {
    /// Plays one stroke, and gives the update that ended it.
    @discardableResult
    package mutating func draw(_ points: [Point], at time: Double = 0, ending: Touch.Phase = .ended) throws -> Update<P>
    {
        try points.touches(startingAt: time, ending: ending).reduce(cancel()) { _, touch in try handle(touch) }
    }
}

extension Area {
    /// The area between two x's and two y's, which on a map are longitudes and latitudes.
    package static func box(_ minX: Double, _ minY: Double, _ maxX: Double, _ maxY: Double) throws -> Area {
        try Area(shell: points((minX, minY), (maxX, minY), (maxX, maxY), (minX, maxY)).map(P.init(planar:)))
    }

    package var holeCount: Int { parts.reduce(0) { $0 + $1.holes.count } }

    package var isValid: Bool { isValidToGEOS(wkt: wkt) }

    /// Intersection over union.
    package func overlap(with other: Area) throws -> Double {
        try intersection(other).size / Area.union(of: [self, other]).size
    }
}

extension Double {
    package func isNear(_ other: Double, within tolerance: Double) -> Bool { abs(self - other) <= tolerance }

    package func isNear(_ other: Double, share: Double) -> Bool { isNear(other, within: share * abs(other)) }
}

package func points(_ pairs: (Double, Double)...) -> [Point] { Ideal.points(pairs) }

/// Returns the first record of some stored geometry, repaired, and the repairs of its polygons.
package func repairingFirstRecord(of text: String, isPlanar: Bool = true) throws -> (
    text: String, polygons: [RepairedPolygon]
) {
    var reader = try GeometryReader(bytes: text.utf8)
    var repairer = StoredRepairer()
    repairer.isPlanar = isPlanar
    var parsed = try reader.nextRecord()?.parsed()
    let polygons = try parsed?.mapPolygons(repairer.repair) ?? []
    if let report = polygons.report { parsed?.add(report: report) }
    return (String(decoding: parsed?.bytes ?? [], as: UTF8.self), polygons)
}

/// The words with which something is refused, or "accepted".
package func refusal(_ body: () throws -> some Any) -> String {
    do {
        _ = try body()
        return "accepted"
    } catch {
        return "\(error)"
    }
}

extension OverlayModel {
    /// The vertices that lie on another area's edge without being one of its vertices. Areas that tile have none.
    package func strayVertexCount() throws -> Int {
        let outlines = overlays.map(\.geometry.linework)
        return outlines.reduce(0) { count, own in
            let mine = Set(own.joined())
            let others = Set(outlines.joined().joined()).subtracting(mine)
            return count + others.count { vertex in own.contains { $0.distance(to: vertex) < 1e-12 } }
        }
    }
}
