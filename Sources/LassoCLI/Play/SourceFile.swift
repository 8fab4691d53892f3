import Foundation
import LassoFormats
import LassoKit

/// The file that a drawing came from, as it was then, so that the changes can be saved back into it.
struct SourceFile: Sendable {
    private let input: Input
    private let content: Data
    let fingerprint: String

    /// Returns `nil` for a format that cannot take changes.
    init?(_ input: Input, content: Data) {
        (self.input, self.content, fingerprint) = (input, content, Workshelf.fingerprint(of: [content]))
        guard var reader = try? reader(), ![.gpx, .propertyList].contains(reader.format),
            (try? reader.jsonLayout()) != .array, (try? reader.nextRecord())??.isTrace != true
        else { return nil }
    }

    var name: String { (input.path as NSString).lastPathComponent }

    /// Names it in a saved drawing, which must not be saved back into any other file.
    var reference: JSONValue { ["name": .string(name), "content": .string(fingerprint)] }

    func bytes<P>(withChangesOf model: OverlayModel<P>) throws -> [UInt8] {
        let file = try StoredFile(reader())
        // An overlay document keeps a collection's own members and untouched features, and brings its box up to date.
        let isCollection = file.records.contains { if case .envelope = $0.kind { true } else { false } }
        var layout = try reader()
        guard !isCollection, try layout.jsonLayout() != .oneValue else { return try model.documentLine(id: nil) }
        return try model.bytes(savingBackTo: file)
    }

    private func reader() throws -> GeometryReader { try GeometryReader(input.stream(of: content)) }
}
