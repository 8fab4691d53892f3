import LassoMaths

extension Double {
    /// Two areas whose ratio is this near to 1 differ only by rounding.
    package static let roundingError: Double = 1e-9

    private static let powersOfTen: [Double] = (0...15).map { pow(10, Double($0)) }

    /// The nearest number with at most this many decimals.
    package func rounded(decimals: Int) -> Double {
        let scale = Self.powersOfTen.indices.contains(decimals) ? Self.powersOfTen[decimals] : pow(10, Double(decimals))
        return abs(self * scale) < 1e15 ? (self * scale).rounded() / scale + 0 : self
    }

    /// The shortest text for this number at this many decimals, with no trailing ".0".
    package func text(decimals: Int = 9) -> String {
        let value = rounded(decimals: decimals)
        return Int(exactly: value).map(String.init) ?? value.description
    }

    /// An area or a length without its last digits, which would differ from one machine to the next.
    package var asMeasure: Double { rounded(decimals: abs(self) >= 1e5 ? 2 : abs(self) >= 1 ? 6 : 15) }

    @inlinable package var radians: Double { self * (.pi / 180) }
    @inlinable package var degrees: Double { self * (180 / .pi) }

    /// Refuses a value outside `range`, and NaN, by name.
    package func require(_ name: String, in range: ClosedRange<Double>) throws {
        guard !range.contains(self) else { return }
        throw LassoError(
            "\(name) is \(text()), outside its range of \(range.lowerBound.text()) to \(range.upperBound.text())",
            code: .outOfRange)
    }
}

extension Comparable {
    @inlinable package func clamped(to range: ClosedRange<Self>) -> Self {
        min(max(self, range.lowerBound), range.upperBound)
    }
}

extension Sequence {
    @inlinable package func sum(of value: (Element) throws -> Double) rethrows -> Double {
        try reduce(0) { try $0 + value($1) }
    }
}

extension Sequence where Element: Hashable {
    /// Returns the elements without duplicates, in their original order.
    @inlinable package func uniqued() -> [Element] {
        var seen = Set<Element>(minimumCapacity: underestimatedCount / 2)
        return filter { seen.insert($0).inserted }
    }
}
