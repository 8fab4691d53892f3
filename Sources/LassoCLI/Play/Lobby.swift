import Foundation
import LassoKit

/// Keeps each tab's drawing, and knows which connection shows it.
@MainActor
final class Lobby {
    private let stage: Stage
    private let file: DrawingFile?
    private var tabs: [String: Tab] = [:]
    private var tabIDs: [Int: String] = [:]

    /// Drawings are kept when their tabs close, so their number has a limit.
    private static let mostTabs: Int = 200

    nonisolated init(stage: Stage, file: DrawingFile?) {
        self.stage = stage
        self.file = file
    }

    /// Joins a connection to the tab that it asks for, or to a new one, and says whether there was room.
    func connect(_ connection: Int, asking wanted: String?, insists: Bool, send: @escaping ([UInt8]) -> Void) -> Bool {
        guard let id = tabID(asking: wanted, insists: insists) else { return false }
        let tab = tabs[id] ?? Tab(on: stage, file: file)
        tabs[id] = tab
        tabIDs = tabIDs.filter { $0.value != id }
        tabIDs[connection] = id
        tab.handOver(to: send, as: id)
        return true
    }

    func receive(_ message: [UInt8], from connection: Int) { tabIDs[connection].flatMap { tabs[$0] }?.receive(message) }

    func disconnect(_ connection: Int) { tabIDs.removeValue(forKey: connection).flatMap { tabs[$0] }?.leave() }

    /// A file has one drawing, which the newest page takes over. Otherwise a duplicated tab asks for its original's
    /// drawing too, so only a page that insists, as after a reload, takes over one that is on show.
    private func tabID(asking wanted: String?, insists: Bool) -> String? {
        if file != nil, let only = tabs.keys.first { return only }
        if let wanted, tabs[wanted] != nil, insists || !tabIDs.values.contains(wanted) { return wanted }
        return tabs.count < Self.mostTabs ? UUID().uuidString : nil
    }
}
