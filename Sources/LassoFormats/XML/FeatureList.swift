import LassoKit

extension StoredGeometry.Vertex {
    /// A vertex from the texts of a longitude, a latitude and perhaps an altitude, which is left out if it is no number.
    init(ordinates texts: [some StringProtocol]) throws {
        let numbers = texts.map { text in
            (Double(text) ?? Double(String(text).filter { !$0.isWhitespace })).flatMap { $0.isFinite ? $0 : nil }
        }
        guard (2...3).contains(numbers.count), let x = numbers[0], let y = numbers[1] else {
            throw LassoError(
                "\(texts.joined(separator: ",").quoted) is not a longitude, a latitude and perhaps an altitude")
        }
        self.init(point: Point(x: x, y: y), altitude: numbers.count > 2 ? numbers[2] : nil)
    }
}

/// The features of one KML or GPX file, and what there is to say about them.
struct FeatureList {
    var features: [StoredFeature] = []
    private var notices: [StoredRecord] = []
    private var warningCount: Int = 0

    /// After so many warnings, the rest are only counted.
    private static let mostWarnings: Int = 100

    var records: [StoredRecord] {
        let unsaid = warningCount - Self.mostWarnings
        return notices + (unsaid > 0 ? [.notice("warning: \(unsaid.grouped) more like these")] : [])
            + StoredRecord.collection(of: features)
    }

    mutating func warn(_ words: String, line: Int) {
        warningCount += 1
        if warningCount <= Self.mostWarnings { notices.append(.notice("line \(line): warning: \(words)")) }
    }

    /// Notes the data of single fixes, for which no format that is written has a place.
    mutating func noteOmitted(_ names: Set<String>) {
        guard !names.isEmpty else { return }
        let list = names.sorted().prefix(12).map(\.quoted).joined(separator: ", ")
        notices.append(.omission("warning: each fix keeps its position and altitude, but not its \(list)"))
    }

    /// Adds a feature. Its geometry has an altitude at every vertex or at none, since servers refuse a mixture.
    mutating func append(_ given: StoredFeature) {
        var feature = given
        feature.geometry = given.geometry.map { withEvenAltitudes($0, line: given.line) }
        features.append(feature)
    }

    private mutating func withEvenAltitudes(_ given: StoredGeometry, line: Int) -> StoredGeometry {
        var geometry = given.notingAltitudes
        geometry.members = given.members.map { withEvenAltitudes($0, line: line) }
        guard !geometry.hasAltitudes, given.parts.joined().joined().contains(where: { $0.altitude != nil }) else {
            return geometry
        }
        warn("some of its positions have no altitude that can be read, so its altitudes were left out", line: line)
        geometry.parts = given.parts.map { $0.map { $0.map { StoredGeometry.Vertex(point: $0.point) } } }
        return geometry
    }
}
