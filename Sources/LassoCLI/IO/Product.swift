import LassoFormats
import LassoKit
import LassoRender

/// What one record of an input gives, or several plain ones together.
struct Product: Sendable {
    var recordCount: Int = 1
    var bytes: [UInt8] = []
    /// What is still to be written in another format.
    var features: [StoredFeature] = []
    var panels: [ContactSheet.Panel] = []
    /// For standard error. The input's name is put before each.
    var messages: [String] = []
    var hasFailed: Bool = false
    /// Whether the output is broken without what was refused.
    var spoilsOutput: Bool = false
    /// Whether it is another kind of thing than its record, and so must not take that one's place.
    var isConversion: Bool = false
    var tallies: [Tally] = []
    var plain: PlainCounts = PlainCounts()
    var deviation: Length?
    var faults: [FaultPoint] = []
    /// The name of the trace that it came from.
    var title: String?
    /// A picture of how it differs from what was expected.
    var difference: ContactSheet.Panel?

    mutating func append(_ text: String) { bytes += text.utf8 }

    mutating func fail(_ message: String) {
        messages.append(message)
        hasFailed = true
    }
}

/// Something that is counted over a whole run.
enum Tally: Hashable, Sendable {
    case polygon(RepairAccount.Verdict)
    case repair(RepairKind)
    case drawing(label: String, shape: ShapeKind)
    case asExpected
}

/// The tallies of plainly valid polygons, which are too many to list one by one.
struct PlainCounts: Sendable {
    var valid: Int = 0
    var rewound: Int = 0
    var withRepeats: Int = 0

    var tallies: [(Tally, Int)] {
        guard valid > 0 else { return [] }
        return [(.polygon(.valid), valid), (.repair(.rewound), rewound), (.repair(.removedRepeats), withRepeats)]
            .filter { $1 > 0 }
    }
}

/// A distance in metres or points.
struct Length: Comparable, Sendable {
    let value: Double
    let surface: Surface

    var text: String { surface.storedText(length: value) }

    static func < (first: Length, second: Length) -> Bool { first.value < second.value }
}

extension Length? {
    mutating func raise(to other: Length?) {
        if let other, other.value > self?.value ?? 0 { self = other }
    }
}

/// Where a record stands in its input.
struct Place: Sendable {
    let input: Input
    /// The number of records before it.
    let index: Int

    /// A name for a trace that has no id.
    var name: String { index == 0 ? input.stem : "\(input.stem) \(index + 1)" }
}
