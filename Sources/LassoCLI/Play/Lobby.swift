import Foundation
import LassoKit

/// Keeps the editor, which outlasts its pages, and knows which connection shows it. The newest page takes it over.
@MainActor
final class Lobby {
    private let stage: Stage
    private var document: Document
    /// Whether `-o` names the one file that there is to edit.
    private let isFixed: Bool
    private var editor: (any PageEditor)?
    private var page: (connection: Int, send: ([UInt8]) -> Void)?

    nonisolated init(stage: Stage, document: Document, isFixed: Bool) {
        (self.stage, self.isFixed) = (stage, isFixed)
        self.document = document
    }

    func connect(_ connection: Int, send: @escaping ([UInt8]) -> Void) {
        page = (connection, send)
        editor = editor ?? makeEditor()
        editor?.handOver(to: send)
    }

    func receive(_ message: [UInt8], from connection: Int) {
        if page?.connection == connection { editor?.receive(message) }
    }

    func disconnect(_ connection: Int) {
        guard page?.connection == connection else { return }
        editor?.leave()
        page = nil
    }

    func close(exitingWith status: Int32) { document.file.finish(andExitWith: status) }

    private func makeEditor() -> any PageEditor {
        let open: (Data, String) throws -> Void = { [unowned self] in try self.open($0, named: $1) }
        return switch document.drawing {
        case .map(let model): Editor(model, of: document, on: stage, openingApart: open)
        case .canvas(let model): Editor(model, of: document, on: stage, openingApart: open)
        }
    }

    /// Opens a file that cannot join the drawing, as work of its own.
    private func open(_ bytes: Data, named name: String) throws {
        guard !isFixed else { throw LassoError("it cannot join this drawing, so name it on the command line") }
        guard document.file.isUpToDate else { throw LassoError("the drawing is not saved yet, so it stays open") }
        let input = try Workshelf.keep(bytes, named: name)
        guard !document.file.path.contains(Workshelf.fingerprint(of: [bytes])) else {
            throw LassoError("it is open already")
        }
        let next = try Document(opening: [input], savingTo: nil, isPlanar: false, console: Console())
        document.file.close()
        document = next
        editor?.leave()
        editor = makeEditor()
        if let page { editor?.handOver(to: page.send) }
    }
}
