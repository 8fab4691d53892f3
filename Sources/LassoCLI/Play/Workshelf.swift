import Foundation
import LassoKit

/// The folder in which work is saved when no file is named for it.
enum Workshelf {
    /// So many playgrounds can each have their own work on the same files.
    private static let mostCopies: Int = 50

    /// Returns the file for work on some inputs. It goes by their content, so a file that has changed starts afresh
    /// and one that was renamed does not.
    static func file(for inputs: [Input]) throws -> DrawingFile {
        let stem = try folder().appendingPathComponent(name(for: inputs)).path
        for copy in 1..<mostCopies {
            if let file = try? DrawingFile(path: stem + (copy == 1 ? "" : "-\(copy)") + ".geojson") { return file }
        }
        return try DrawingFile(path: stem + ".geojson")
    }

    /// FNV-1a, since Swift's own hashes differ from run to run.
    static func fingerprint(of contents: [Data]) -> String {
        let hash = contents.joined().reduce(0xcbf2_9ce4_8422_2325 as UInt64) { ($0 ^ UInt64($1)) &* 0x100_0000_01b3 }
        return String(hash, radix: 16)
    }

    /// Keeps a file that was dropped on the page, so that it can be opened like any other.
    static func keep(_ bytes: Data, named name: String) throws -> Input {
        let path = try folder("opened/" + fingerprint(of: [bytes])).appendingPathComponent(
            name.replacing("/", with: "-")
        ).path
        try Output.write(bytes, to: path, handlingSignals: false)
        return Input(path)
    }

    /// Returns the dropped file that a saved drawing names, if it is still here.
    static func kept(_ reference: JSONValue) -> Input? {
        guard let name = reference["name"]?.string, let content = reference["content"]?.string,
            content.allSatisfy(\.isHexDigit)
        else { return nil }
        return Input(root + "opened/\(content)/" + name.replacing("/", with: "-"))
    }

    static func content(of input: Input) -> Data? {
        input.path != "-" && input.isRegularFile
            ? try? Data(contentsOf: URL(fileURLWithPath: input.path), options: .mappedIfSafe) : nil
    }

    private static func name(for inputs: [Input]) -> String {
        guard let first = inputs.first else { return "drawing" }
        let ending = "-" + fingerprint(of: inputs.map { content(of: $0) ?? Data(UUID().uuidString.utf8) })
        let earlier = try? FileManager.default.contentsOfDirectory(atPath: root).first {
            $0.hasSuffix(ending + ".geojson")
        }
        return earlier.map { Input($0).stem } ?? first.stem.prefix(40) + ending
    }

    private static var root: String {
        let data = ProcessInfo.processInfo.environment["XDG_DATA_HOME"].flatMap { $0.hasPrefix("/") ? $0 : nil }
        return (data ?? NSHomeDirectory() + "/.local/share") + "/lassokit/"
    }

    private static func folder(_ inner: String = "") throws -> URL {
        let folder = URL(fileURLWithPath: root + inner)
        do {
            try FileManager.default.createDirectory(
                at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
        } catch {
            throw LassoError("work cannot be saved in this folder; name a file with -o").within(folder.path.printable)
        }
        return folder
    }
}
