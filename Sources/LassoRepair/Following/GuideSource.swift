/// Why a stroke was left as drawn although there are guides to follow.
public enum GuideProblem: Error, Sendable, Hashable, CustomStringConvertible {
    /// They lie too close together to tell apart at this zoom.
    case tooDense
    /// The tiles under the stroke have not arrived yet.
    case notLoaded
    /// The source has no tiles here.
    case notCovered
    /// A tile could not be fetched or read.
    case failed(LassoError)

    /// The problem in words, for people.
    public var description: String {
        switch self {
        case .tooDense: "the guides are too dense to tell apart at this zoom"
        case .notLoaded: "the streets here have not loaded yet"
        case .notCovered: "there are no streets for this place"
        case .failed(let error): "the streets could not be loaded: \(error)"
        }
    }
}

/// Guides for the whole world, of which only some are at hand.
package protocol GuideSource: Sendable {
    /// Hears what the view shows, so that it can load that ahead of a stroke.
    func prepare(for viewport: Viewport)

    /// Returns all its guides in some boxes of degrees, for a view point of so many metres. It waits for no network.
    func guides(in boxes: [Box], pointSize: Double) -> Result<[Guides<Coordinate>], GuideProblem>
}

/// A line to follow, or with one position a point to land on.
package struct GuidePath: Sendable, Hashable {
    package let positions: [Point]
    package let rank: GuideRank?

    package init(_ positions: [Point], rank: GuideRank? = nil) {
        self.positions = positions
        self.rank = rank
    }
}
