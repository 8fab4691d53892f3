import Foundation
import HandMotion
import LassoFormats
import LassoKit
import TestSupport
import Testing

/// Two devices run the manual's loop against one server, with edits, kills and lost answers at every point of it.
struct SyncSimulationTests {
    enum Answer {
        case accepted(ids: [OverlayID: OverlayID])
        case rejected, outdated
    }
    struct Interruption: Error {}

    /// What the server keeps of an overlay, which is less than a model does.
    struct Row: Equatable {
        let title: String?
        let properties: [String: JSONValue]
        let area: Area<Point>?

        init(_ overlay: Overlay<Point>) {
            (title, area) = (overlay.title, overlay.area)
            properties = Dictionary(uniqueKeysWithValues: overlay.properties.members.map { ($0.key, $0.value) })
        }

        func overlay(_ id: OverlayID) throws -> Overlay<Point> {
            var overlay = Overlay(id: id, try .polygon(#require(area)), title: title)
            for (key, value) in properties.sorted(by: { $0.key < $1.key }) { overlay.properties[key] = value }
            return overlay
        }

        /// Each of its values in words. No two edits write the same.
        var facts: Set<String> {
            Set(properties.map { "\($0.key)=\($0.value.json)" } + ["title=\(title ?? "")", "area=\(area?.size ?? 0)"])
        }
    }

    final class Server {
        var rows: [OverlayID: Row] = [:]
        /// The id of each overlay that has changed, in order. A device's cursor counts these.
        var log: [OverlayID] = []
        var answers: [String: Answer] = [:]
        var stored: Set<String> = []

        func take(_ change: UnsentChange<Point>, from device: String) -> Answer {
            if let answer = answers["\(device) \(change.number)"] { return answer }
            var answer = Answer.outdated
            defer { answers["\(device) \(change.number)"] = answer }
            guard change.entries.allSatisfy({ $0.before.map(Row.init) == rows[$0.id] }) else { return answer }
            answer = .rejected
            guard change.entries.allSatisfy({ $0.after?.title?.hasPrefix("bad") != true }) else { return answer }
            var ids: [OverlayID: OverlayID] = [:]
            for entry in change.entries {
                let id: OverlayID = entry.id.description.hasPrefix("real") ? entry.id : "real-\(log.count)"
                if id != entry.id { ids[entry.id] = id }
                rows[id] = entry.after.map(Row.init)
                stored.formUnion(rows[id]?.facts ?? [])
                log.append(id)
            }
            answer = .accepted(ids: ids)
            return answer
        }
    }

    final class Device {
        let name: String
        let server: Server
        var random: SeededRandom
        var pad = Sketchpad(tool: .rectangle)
        var cursor = 0
        var saved: (state: SketchState, cursor: Int)?
        var lateAnswers: [(UnsentChange<Point>, Answer)] = []
        var isCalm = false
        var editCount = 0
        /// What the user has written, and not since overwritten, undone, seen rejected or given up.
        var owed: Set<String> = []

        init(_ name: String, server: Server, seed: Int) {
            (self.name, self.server, random) = (name, server, SeededRandom(seed: seed))
        }

        // The manual's loop, in which a network call is where anything may happen.
        func sync() throws {
            repeat {
                if let change = pad.model.nextToSend() {
                    save()
                    take(try send(change), to: change)
                }
                for (id, overlay) in try news() {
                    if let overlay { pad.model.receive(overlay) } else { pad.model.receive(removalOf: id) }
                }
                save()
            } while !pad.model.unsent.isEmpty
        }

        func take(_ answer: Answer, to change: UnsentChange<Point>) {
            switch answer {
            case .accepted(let ids): pad.model.accept(change, ids: ids)
            case .rejected: excusing { $0.model.reject(change) }
            case .outdated: pad.model.retry(change)
            }
        }

        func send(_ change: UnsentChange<Point>) throws -> Answer {
            try wait()
            let answer = server.take(change, from: name)
            if !isCalm, random.chance(0.3) { lateAnswers.append((change, answer)) }
            try wait()
            return answer
        }

        func news() throws -> [(OverlayID, Overlay<Point>?)] {
            let (end, found) = (
                server.log.count, try server.log[cursor...].uniqued().map { ($0, try server.rows[$0]?.overlay($0)) }
            )
            try wait()
            cursor = end
            return found
        }

        func wait() throws {
            guard !isCalm else { return }
            if random.chance(0.3) { try edit() }
            if random.chance(0.05) { try kill() }
            if random.chance(0.15) { throw Interruption() }
        }

        func save() { saved = (pad.state, cursor) }

        func kill() throws {
            (pad, cursor, lateAnswers) = (Sketchpad(tool: .rectangle), saved?.cursor ?? 0, [])
            if let saved { try pad.restore(SketchState(json: saved.state.json.utf8)) }
            throw Interruption()
        }

        var facts: Set<String> { Set(pad.model.overlays.flatMap { Row($0).facts }) }

        /// Does something by which the user knowingly loses or gains values.
        func excusing(_ action: (inout Sketchpad<Point>) throws -> Void) rethrows {
            let before = facts
            try action(&pad)
            owed.subtract(before.subtracting(facts))
            owed.formUnion(facts.subtracting(before))
        }

        func edit() throws {
            editCount += 1
            let (word, size) = (name + String(editCount), Double(2 * editCount + (name == "a" ? 20 : 21)))
            let (id, other) =
                pad.model.count > 0
                ? (random.pick(pad.model.overlays).id, random.pick(pad.model.overlays).id) : ("none", "none")
            let (choice, isBad, key) = (
                random.integer(in: 0...10), random.chance(0.25), random.pick(["crop", "owner"])
            )
            try excusing { pad in
                switch choice {
                case 0, 1: try pad.draw(points((0, 0), (size, 100)))
                case 2, 3: _ = try? pad.model.rename(id, to: isBad ? "bad " + word : word)
                case 4: _ = try? pad.model.edit(id) { $0.properties[key] = .string(word) }
                case 5: _ = try? pad.model.edit(id) { $0.geometry = try .polygon(.box(0, 0, size, 100)) }
                case 6:
                    _ = try? pad.model.transaction { model in
                        for each in [id, other] { try model.rename(each, to: word + each.description) }
                    }
                case 7: _ = try? pad.model.remove(id)
                case 8, 9: try pad.perform(.undo)
                default: try pad.perform(.redo)
                }
            }
            save()
        }

        func resolveConflicts() {
            for conflict in pad.model.conflicts {
                let choice = random.pick([ConflictChoice.mine, .theirs])
                excusing { $0.model.resolve(conflict.id, keeping: choice) }
            }
            save()
        }

        func act() throws {
            do {
                switch random.integer(in: 0...9) {
                case 0...3: try edit()
                case 4...6: try sync()
                case 7: resolveConflicts()
                case 8: if let (change, answer) = lateAnswers.popLast() { take(answer, to: change) }
                default: try kill()
                }
            } catch is Interruption {}
        }
    }

    /// `LASSO_DAYS=10000 swift test --filter SyncSimulation` runs more.
    static let days = ProcessInfo.processInfo.environment["LASSO_DAYS"].flatMap { Int($0) } ?? 30

    @Test(arguments: 0..<2) func allEndEqualAndNoEditIsLost(half: Int) throws {
        for seed in stride(from: half, to: Self.days, by: 2) {
            let server = Server()
            let devices = [
                Device("a", server: server, seed: 2 * seed), Device("b", server: server, seed: 2 * seed + 1),
            ]
            var random = SeededRandom(seed: seed)
            for _ in 0..<60 { try random.pick(devices).act() }
            for device in devices + devices + devices {
                device.isCalm = true
                repeat {
                    device.resolveConflicts()
                    try device.sync()
                } while !device.pad.model.conflicts.isEmpty
            }
            for device in devices {
                #expect(
                    Dictionary(uniqueKeysWithValues: device.pad.model.overlays.map { ($0.id, Row($0)) }) == server.rows,
                    "day \(seed)")
                #expect(device.owed.subtracting(server.stored).subtracting(["title="]) == [], "day \(seed)")
            }
        }
    }
}
