import Foundation
import LassoFormats
import LassoKit

/// Converts a stream of text to UTF-8 with the system's iconv.
final class Transcoder {
    private let converter: iconv_t
    private let encoding: String
    private let source: ByteSource
    /// The start of a character that the last chunk cut in two.
    private var carried: [UInt8] = []

    /// No byte of any encoding becomes more UTF-8 than this.
    private static let expansion: Int = 4

    init(from encoding: String, reading source: @escaping ByteSource) throws {
        guard let converter = iconv_open("UTF-8", encoding), Int(bitPattern: converter) != -1 else {
            throw LassoError("unknown encoding \(encoding.quoted); iconv -l lists those that this system has")
        }
        (self.converter, self.encoding, self.source) = (converter, encoding, source)
    }

    deinit { iconv_close(converter) }

    /// Returns the next chunk, which is empty only at the end.
    func next() throws -> [UInt8] {
        let chunk = try source()
        var input = carried + chunk
        var output = [UInt8](repeating: 0, count: Self.expansion * input.count)
        var (unread, room) = (input.count, output.count)
        let isSound = input.withUnsafeMutableBytes { input in
            output.withUnsafeMutableBytes { output in
                var (from, to) = (
                    input.assumingMemoryBound(to: CChar.self).baseAddress,
                    output.assumingMemoryBound(to: CChar.self).baseAddress
                )
                return unread == 0 || iconv(converter, &from, &unread, &to, &room) != -1
                    || errno == EINVAL && !chunk.isEmpty
            }
        }
        guard isSound else { throw LassoError("the text is not valid \(encoding.printable)") }
        carried = input.suffix(unread)
        output.removeLast(room)
        return output.isEmpty && !chunk.isEmpty ? try next() : output
    }
}
