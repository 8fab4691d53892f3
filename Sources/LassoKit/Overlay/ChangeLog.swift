/// One state of a model. Copies share it until they change, so it tells whether one model came from another.
package final class Revision: Sendable, Equatable {
    /// The overlays that changed on the way to it.
    fileprivate let ids: [OverlayID]

    /// That of every new, empty model.
    package static let first: Revision = Revision(ids: [])

    fileprivate init(ids: [OverlayID]) { self.ids = ids }

    package static func == (first: Revision, second: Revision) -> Bool { first === second }
}

/// A model's latest revisions, so that whoever mirrors it need only look at what changed.
struct ChangeLog: Sendable {
    private var revisions: [Revision] = [.first]

    private static let shortestMemory: Int = 32

    var latest: Revision { revisions.last ?? .first }

    mutating func note(_ ids: [OverlayID]) {
        if revisions.count == 2 * Self.shortestMemory { revisions.removeFirst(Self.shortestMemory) }
        revisions.append(Revision(ids: ids))
    }

    /// `nil` if that revision is another model's, or was too long ago.
    func ids(changedSince revision: Revision) -> [OverlayID]? {
        revisions.lastIndex(of: revision).map { revisions[($0 + 1)...].flatMap(\.ids).uniqued() }
    }
}
