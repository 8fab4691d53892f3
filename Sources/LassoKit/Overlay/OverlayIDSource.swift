/// Where drawn overlays get their ids.
///
/// ```swift
/// var pad = Sketchpad(viewport: viewport)
/// pad.ids = .numbered(prefix: "tablet7-")
/// ```
public struct OverlayIDSource: Sendable {
    private let prefix: String
    private let generator: (@Sendable () -> OverlayID)?

    fileprivate static let standardPrefix: String = "shape-"

    /// `shape-1`, `shape-2` and so on. A model uses no number twice, also after it is saved and reopened.
    public static let standard: OverlayIDSource = .numbered(prefix: standardPrefix)

    /// Returns a source that counts up after a prefix, such as one for each device.
    public static func numbered(prefix: String) -> OverlayIDSource { OverlayIDSource(prefix: prefix, generator: nil) }

    /// The app's own ids, such as UUIDs. One that the model already has gets a number after it.
    public static func generated(by generator: @escaping @Sendable () -> OverlayID) -> OverlayIDSource {
        OverlayIDSource(prefix: "", generator: generator)
    }

    package var isStandard: Bool { generator == nil && prefix == Self.standardPrefix }

    /// Ids that differ from each other and from all in a model.
    func ids<P>(count: Int, for model: OverlayModel<P>) -> [OverlayID] {
        var number = model.counters.lastNumber
        var ids: [OverlayID] = []
        while ids.count < count {
            number += 1
            let wanted = generator?() ?? OverlayID(prefix + String(number))
            let choices = generator == nil ? [wanted] : [wanted, "\(wanted)-\(number)"]
            if let free = choices.first(where: { model[$0] == nil && !ids.contains($0) && $0 != .unassigned }) {
                ids.append(free)
            }
        }
        return ids
    }
}

/// What a model has handed out.
package struct Counters: Sendable, Hashable {
    /// The place on top in the order of adding.
    package var lastRank: Int = 0
    /// The highest number that an id is known to have had.
    package var highestNumber: Int = 0

    /// Far beyond any count, and far from overflow.

    package init() {}

    package var lastNumber: Int { max(lastRank, highestNumber) }

    /// Uses up the next number, and any that were skipped on the way to this id's.
    mutating func note(issuing id: OverlayID) {
        let skipped = (1...100).first { id.description.hasSuffix(String(lastNumber + $0)) }
        highestNumber = lastNumber + (skipped ?? 1)
    }

    package mutating func note(placing id: OverlayID) {
        lastRank += 1
        guard id.description.utf8.starts(with: OverlayIDSource.standardPrefix.utf8),
            let number = Int(id.description.dropFirst(OverlayIDSource.standardPrefix.count)), number < Limits.counter
        else { return }
        highestNumber = max(highestNumber, number)
    }
}

extension OverlayID {
    /// Stands for the id that a new overlay gets when it is committed.
    static let unassigned: OverlayID = "\0"
}
