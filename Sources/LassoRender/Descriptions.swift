import LassoKit

extension Double {
    /// A share as a whole percentage.
    package var percentage: String { (self * 100).text(decimals: 0) + "%" }
}

extension Overlay {
    /// What it is, in a word or two: "circle", "freeform polygon", "route".
    package var noun: String {
        guard let shape, shape != .freeform, shape != .point else {
            return kind == .polyline
                ? "route" : kind == .annotation ? "pin" : shape == nil ? kind.name : "freeform \(kind)"
        }
        return shape.name
    }

    /// Its size, area and repairs, each as a phrase.
    package func facts(in units: UnitSystem = .metric) -> [String] {
        let surface = P.surface
        var facts = [extent(in: units)]
        if let area { facts.append("area " + surface.text(area: area.size, in: units)) }
        if let polygons = area?.joined.polygons {
            let holes = polygons.joined().count - polygons.count
            facts +=
                (polygons.count > 1 ? [polygons.count.counting("part")] : [])
                + (holes > 0 ? [holes.counting("hole")] : [])
        }
        if !followed.isEmpty {
            facts.append(
                "follows guides for "
                    + surface.text(length: followed.sum { surface.length(of: $0.map(\.planar)) }, in: units))
        }
        if !repairs.isEmpty { facts.append("repairs: " + repairs.map(\.name).joined(separator: ", ")) }
        if let deviation = stored.deviation, deviation > 0 {
            facts.append("deviates by up to " + surface.text(length: deviation, in: units))
        }
        return facts
    }

    private func extent(in units: UnitSystem) -> String {
        let surface = P.surface
        let center = geometry.center.planar
        if let radius = geometry.radius { return "radius " + surface.text(length: radius, in: units) }
        if kind == .polyline { return "length " + surface.text(length: geometry.length ?? 0, in: units) }
        if kind == .annotation {
            return "at "
                + (surface.isMap ? [center.y, center.x] : [center.x, center.y]).map { $0.text(decimals: 6) }.joined(
                    separator: ", ")
        }
        let box = geometry.box
        let unit = surface.unitLengths(near: center)
        var sides = [box.width * unit.dx, box.height * unit.dy]
        if shape == .rectangle, let ring = area?.joined.rings.first, ring.count == 4 {
            sides = [0, 1].map { surface.length(of: Array(ring[$0...$0 + 1])) }.sorted(by: >)
        }
        if shape == .ellipse, let area, let ring = area.joined.rings.first {
            let radii = ring.map { surface.length(of: [box.center, $0]) }
            sides = [2 * (radii.max() ?? 0), 2 * (radii.min() ?? 0)]
        }
        return sides.map { surface.text(length: $0, in: units) }.joined(separator: " × ")
    }
}
