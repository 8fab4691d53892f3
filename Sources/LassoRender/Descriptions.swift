import Foundation
import LassoKit

/// The units in which measures on a map are written for people: to three figures, in the one that fits.
///
/// ```swift
/// print(UnitSystem.imperial.text(area: area.size), UnitSystem.metric.text(length: area.perimeter))
/// ```
public enum UnitSystem: String, NamedChoice {

    /// Metres and kilometres; square metres, hectares and square kilometres.
    case metric
    /// International feet and miles; square feet, acres and square miles.
    case imperial

    private static let metersPerFoot: Double = 0.3048
    private static let feetPerMile: Double = 5_280
    private static let squareFeetPerAcre: Double = 43_560
    private static let acresPerSquareMile: Double = 640

    /// A length, given in metres.
    public func text(length: Double) -> String {
        guard self == .imperial else { return length >= 999.5 ? "\(figure(length / 1_000)) km" : "\(figure(length)) m" }
        let feet = length / Self.metersPerFoot
        return feet >= Self.feetPerMile ? "\(figure(feet / Self.feetPerMile)) mi" : "\(figure(feet)) ft"
    }

    /// An area, given in square metres.
    public func text(area: Double) -> String {
        guard self == .imperial else {
            if area >= 999_500 { return "\(figure(area / 1e6)) km²" }
            return area >= 9_999.5 ? "\(figure(area / 1e4)) ha" : "\(figure(area)) m²"
        }
        let squareFeet = area / (Self.metersPerFoot * Self.metersPerFoot)
        let acres = squareFeet / Self.squareFeetPerAcre
        // Farms are told in acres well past a square mile.
        if acres >= 10 * Self.acresPerSquareMile { return "\(figure(acres / Self.acresPerSquareMile)) mi²" }
        return acres >= 0.25 ? "\(figure(acres)) ac" : "\(figure(squareFeet)) ft²"
    }
}

extension UnitSystem {
    /// Returns an area and its uncertainty, both given in square metres, in one unit: "1.24 ± 0.03 ha".
    public func text(area: Double, plusOrMinus uncertainty: Double) -> String {
        let words = text(area: area).split(separator: " ").map(String.init)
        guard words.count == 2, let shown = Double(words[0].filter { $0 != "," }), area > 0 else {
            return text(area: area)
        }
        let decimals = words[0].split(separator: ".").dropFirst().first?.count ?? 0
        let doubt = uncertainty * shown / area
        return
            "\(words[0]) ± \(doubt.rounded(decimals: decimals) > 0 && doubt < 100 ? doubt.text(decimals: max(decimals, doubt < 1 ? 2 : 0)) : figure(doubt)) \(words[1])"
    }
}

extension Surface {
    package func text(length: Double, in units: UnitSystem = .metric) -> String {
        isMap ? units.text(length: length) : "\(figure(length)) pt"
    }

    package func text(area: Double, in units: UnitSystem = .metric) -> String {
        isMap ? units.text(area: area) : "\(figure(area)) pt²"
    }

    /// Returns the words for an area of stored geometry, whose planar units may be metres, feet or anything else.
    package func storedText(area: Double) -> String { isMap ? text(area: area) : "\(figure(area)) square units" }

    package func storedText(length: Double) -> String { isMap ? text(length: length) : "\(figure(length)) units" }
}

private func figure(_ value: Double) -> String {
    guard value.isNormal else { return "0" }
    if let whole = Int(exactly: value.rounded()), abs(whole) >= 100 { return whole.grouped }
    return value.text(decimals: min(2 - Int(log10(abs(value)).rounded(.down)), 15))
}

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
