/// One state of a model. Copies share it until they change, so it tells whether one model came from another.
package final class Revision: Sendable, Equatable {
    /// The overlays that changed on the way to it.
    fileprivate let ids: [OverlayID]
    fileprivate let change: (any Sendable)?

    /// That of every new, empty model.
    package static let first: Revision = Revision(ids: [], change: nil)

    fileprivate init(ids: [OverlayID], change: (any Sendable)?) {
        self.ids = ids
        self.change = change
    }

    package static func == (first: Revision, second: Revision) -> Bool { first === second }
}

/// A model's latest revisions, so that whoever mirrors it need only look at what changed.
struct ChangeLog<P: Position>: Sendable {
    private var revisions: [Revision] = [.first]

    private static var shortestMemory: Int { 32 }

    var latest: Revision { revisions.last ?? .first }

    /// Notes a new revision. Without a `change`, only the overlays' look has changed.
    mutating func note(_ ids: [OverlayID], by change: ModelChange<P>? = nil) {
        if revisions.count == 2 * Self.shortestMemory { revisions.removeFirst(Self.shortestMemory) }
        revisions.append(Revision(ids: ids, change: change))
    }

    /// `nil` if that revision is another model's, or was too long ago.
    func changes(since revision: Revision) -> [ModelChange<P>]? {
        revisions.lastIndex(of: revision).map { revisions[($0 + 1)...].compactMap { $0.change as? ModelChange<P> } }
    }

    /// `nil` if that revision is another model's, or was too long ago.
    func ids(changedSince revision: Revision) -> [OverlayID]? {
        revisions.lastIndex(of: revision).map { revisions[($0 + 1)...].flatMap(\.ids).uniqued() }
    }
}
