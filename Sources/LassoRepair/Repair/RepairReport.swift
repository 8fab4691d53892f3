/// What was wrong with a drawing and where, what was done, and what that did to its area.
///
/// ```swift
/// let report = try PolygonRepairer().repair(points).report
/// for entry in report.entries { print(entry.kind, "at", entry.location) }
/// ```
public struct RepairReport<P: Position>: Sendable, Hashable {
    /// One repair at one place.
    public struct Entry: Sendable, Hashable {
        /// What was wrong, and what was done.
        public let kind: RepairKind
        /// Where.
        public let location: P
    }

    package var findings: [Finding]
    /// The findings that made it invalid, and not only untidy.
    package var faults: [Finding] { findings.filter { !$0.kind.isCosmetic } }
    /// The area of the rings as given, in m² or points². Lobes that run opposite ways cancel, as in a server.
    public let areaBefore: Double
    /// The area after repair, in m² or points².
    public let areaAfter: Double

    /// Of all that the stored rings run round, what repair left out, holes apart, in m² or points². It is 0 for a live stroke.
    public package(set) var areaLost: Double = 0
    /// What repair took in that the stored rings do not run round, or may have meant as a hole, in m² or points². It is 0 for a live stroke.
    public package(set) var areaGained: Double = 0

    /// A loss or a gain of this share of the area deserves a person's look.
    private static var largeShare: Double { 0.02 }

    package init(findings: [Finding], areaBefore: Double, areaAfter: Double) {
        self.findings = findings
        self.areaBefore = areaBefore.asMeasure
        self.areaAfter = areaAfter.asMeasure
    }

    /// Creates the same report for another type of position.
    package init<Other>(_ other: RepairReport<Other>) {
        self.init(findings: other.findings, areaBefore: other.areaBefore, areaAfter: other.areaAfter)
        (areaLost, areaGained) = (other.areaLost, other.areaGained)
    }

    /// Whether the area lost, or the area gained, is over 2% of the result.
    public var isLargeChange: Bool { max(areaLost, areaGained) > Self.largeShare * areaAfter }

    /// Every repair, in the order in which it was made.
    public var entries: [Entry] { findings.map { Entry(kind: $0.kind, location: P(planar: $0.location)) } }

    /// The kinds of repair that were made, each once.
    public var kinds: [RepairKind] {
        findings.reduce(into: []) { kinds, finding in
            if !kinds.contains(finding.kind) { kinds.append(finding.kind) }
        }
    }
}

/// A report's entry in the planar core.
package struct Finding: Sendable, Hashable {
    package let kind: RepairKind
    package let location: Point

    package init(_ kind: RepairKind, at location: Point) {
        self.kind = kind
        self.location = location
    }
}
