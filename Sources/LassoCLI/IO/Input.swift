import Foundation
import LassoFormats
import LassoKit

/// A file to read, or standard input.
struct Input: Sendable {
    let path: String
    /// The encoding of its text, as iconv names it, if that is not UTF-8.
    private let encoding: String?

    private static let chunkSize: Int = 1 << 16

    init(_ path: String, encoding: String? = nil) { (self.path, self.encoding) = (path, encoding) }

    /// Its name in messages.
    var name: String { path == "-" ? "standard input" : path.printable }

    /// The file's name without its folder or extension.
    var stem: String {
        path == "-" ? "input" : ((path as NSString).lastPathComponent as NSString).deletingPathExtension
    }

    var isFolder: Bool {
        var isFolder: ObjCBool = false
        return FileManager.default.fileExists(atPath: path, isDirectory: &isFolder) && isFolder.boolValue
    }

    /// The absolute path, with its links followed.
    static func resolved(_ path: String) -> String { URL(fileURLWithPath: path).resolvingSymlinksInPath().path }

    var isRegularFile: Bool { FileIdentity(path: path) != nil }

    func isSameFile(as output: String?) -> Bool {
        guard let output, output != "-", let identity = FileIdentity(path: path) else { return false }
        return identity == FileIdentity(path: output)
    }

    var folder: String {
        path == "-"
            ? "."
            : ("./" + path as NSString).deletingLastPathComponent.dropFirst(path.hasPrefix("/") ? 1 : 0).description
    }

    /// A path that this file gives, which counts from its own folder.
    func resolving(_ relative: String) -> String {
        relative.hasPrefix("/") || path == "-"
            ? relative : ((path as NSString).deletingLastPathComponent as NSString).appendingPathComponent(relative)
    }

    func child(_ name: String) -> Input { Input((path as NSString).appendingPathComponent(name), encoding: encoding) }

    func stream() throws -> RecordStream {
        var stream = try stream(from: source())
        stream.size =
            path == "-" ? nil : try? FileManager.default.attributesOfItem(atPath: Self.resolved(path))[.size] as? Int
        return stream
    }

    /// Returns a stream over what the file held when it was read before.
    func stream(of content: Data) throws -> RecordStream {
        var rest: Data? = content
        return try stream { Array(rest.take() ?? Data()) }
    }

    /// The whole content, as it is on disk.
    func bytes() throws -> [UInt8] {
        let next = try source()
        var bytes: [UInt8] = []
        while case let chunk = try next(), !chunk.isEmpty {
            bytes += chunk
            guard bytes.count <= Limits.recordBytes else {
                throw LassoError.limit("the file", Limits.recordBytes >> 20, "MiB")
            }
        }
        return bytes
    }

    /// Hands over each line as soon as it is whole, until `body` says to stop. A line past the limit of a record is
    /// not kept, and comes as `nil`.
    func forEachLine(_ body: ([UInt8]?) throws -> Bool) throws {
        let next = try source()
        var line: [UInt8]? = []
        while case let chunk = try next(), !chunk.isEmpty {
            for (index, piece) in chunk.split(separator: 0x0A, omittingEmptySubsequences: false).enumerated() {
                if index > 0 {
                    guard try body(line) else { return }
                    line = []
                }
                line? += piece
                if line?.count ?? 0 > Limits.recordBytes { line = nil }
            }
        }
        if line?.isEmpty != true { _ = try body(line) }
    }

    private func stream(from source: @escaping ByteSource) throws -> RecordStream {
        var stream = RecordStream(try encoding.map { try Transcoder(from: $0, reading: source).next } ?? source)
        stream.isTranscoded = encoding != nil
        return stream
    }

    private func source() throws -> ByteSource {
        let descriptor = path == "-" ? STDIN_FILENO : open(path, O_RDONLY)
        guard descriptor >= 0 else { throw LassoError.system("cannot be read") }
        let file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: path != "-")
        var isFirst = true
        return {
            // A plain `read` hands over what a pipe has so far, where `FileHandle` would wait for a full chunk.
            let chunk = try [UInt8](unsafeUninitializedCapacity: Self.chunkSize) { buffer, count in
                repeat {
                    count = read(file.fileDescriptor, buffer.baseAddress, Self.chunkSize)
                } while count < 0 && file.fileDescriptor.mayRetry(for: POLLIN)
                guard count < 0 else { return }
                count = 0
                throw LassoError.system("cannot be read")
            }
            if isFirst, chunk.starts(with: [0x1F, 0x8B]) {
                throw LassoError(
                    "it is compressed with gzip; pipe it through zcat, and through ogr2ogr too if it is in one of GDAL's formats"
                )
            }
            isFirst = false
            return chunk
        }
    }
}

extension LassoError {
    /// The failure of the last system call.
    static func system(_ failure: String) -> LassoError {
        LassoError("\(failure): \(String(cString: strerror(errno)).lowercased())")
    }
}

extension Int32 {
    /// After a failed call on this descriptor, whether to try again. For one that does not block, it first waits until it is ready.
    func mayRetry(for event: Int32) -> Bool {
        guard errno == EAGAIN else { return errno == EINTR }
        var request = pollfd(fd: self, events: Int16(event), revents: 0)
        return poll(&request, 1, -1) >= 0 || errno == EINTR
    }
}
