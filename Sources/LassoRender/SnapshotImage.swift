import Foundation
import LassoKit

/// A PNG or JPEG file's content, to draw in a snapshot. Cairo reads only PNG, so PNG output takes no JPEG.
public struct SnapshotImage: Sendable, Hashable {
    package let bytes: [UInt8]
    let isPNG: Bool
    /// In pixels.
    package private(set) var longestSide: Int = 0

    /// Checks that the bytes are a whole PNG or JPEG, within `Limits.imageSide`.
    ///
    /// - Throws: A `LassoError` if they are not.
    public init(_ content: some Sequence<UInt8>) throws {
        bytes = Array(content)
        isPNG = bytes.starts(with: [0x89, 0x50, 0x4E, 0x47])
        guard isPNG || bytes.starts(with: [0xFF, 0xD8]) else {
            throw LassoError(
                bytes.isEmpty ? "the image is empty" : "the image is unreadable: it is neither PNG nor JPEG")
        }
        guard let sides = isPNG ? pngSides : jpegSides, sides.min() != 0 else {
            throw LassoError("the image is unreadable: it is truncated or damaged")
        }
        guard sides.max() <= Limits.imageSide else {
            throw LassoError.limit("the image, at \(sides.x) by \(sides.y),", Limits.imageSide, "pixels a side")
        }
        longestSide = sides.max()
    }

    /// Whether some bytes begin as a PNG or a JPEG does.
    package static func isPicture(_ bytes: some Sequence<UInt8>) -> Bool {
        bytes.starts(with: [0x89, 0x50, 0x4E, 0x47]) || bytes.starts(with: [0xFF, 0xD8])
    }

    package var dataURL: String { "data:image/\(isPNG ? "png" : "jpeg");base64," + Data(bytes).base64EncodedString() }

    private func number(at offset: Int, length: Int) -> Int {
        bytes.dropFirst(offset).prefix(length).reduce(0) { $0 << 8 | Int($1) }
    }

    /// The header's width and height, if the chunks lead from it to the end chunk.
    private var pngSides: SIMD2<Int>? {
        var offset = 8
        while offset + 12 <= bytes.count {
            if bytes[(offset + 4)...].starts(with: "IEND".utf8) {
                return SIMD2(number(at: 16, length: 4), number(at: 20, length: 4))
            }
            offset += 12 + number(at: offset, length: 4)
        }
        return nil
    }

    /// The width and height in the start-of-frame segment.
    private var jpegSides: SIMD2<Int>? {
        var offset = 2
        while offset + 9 <= bytes.count, bytes[offset] == 0xFF {
            let marker = bytes[offset + 1]
            if (0xC0...0xCF).contains(marker), ![0xC4, 0xC8, 0xCC].contains(marker) {
                return SIMD2(number(at: offset + 7, length: 2), number(at: offset + 5, length: 2))
            }
            offset += marker == 0xFF ? 1 : 2 + number(at: offset + 2, length: 2)
        }
        return nil
    }
}
