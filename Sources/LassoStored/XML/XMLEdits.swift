extension ArraySlice<UInt8> {
    /// The name of the element that these bytes start with, with its prefix.
    var qualifiedName: ArraySlice<UInt8> { dropFirst().prefix { !$0.isWhitespace && $0 != ">" && $0 != "/" } }

    /// Returns the edit that puts markup at the end of what an element holds.
    func edit(appending markup: String, to span: Range<Int>) -> ByteEdit {
        let element = self[span]
        guard element.dropLast().last != UInt8(ascii: "/") else {
            let endTag = Array("</".utf8) + element.qualifiedName + ">".utf8
            return ByteEdit(range: span.suffix(2), bytes: [0x3E] + markup.asASCIIMarkup + endTag)
        }
        let end = element.lastIndex { $0 == "<" } ?? span.upperBound
        return ByteEdit(range: end..<end, bytes: markup.asASCIIMarkup)
    }

    /// Returns the edit that puts markup in place of what an element holds.
    func edit(filling span: Range<Int>, with markup: String) -> ByteEdit {
        let appended = edit(appending: markup, to: span)
        guard appended.range.isEmpty, let tagEnd = self[span].firstIndex(where: { $0 == ">" }) else { return appended }
        return ByteEdit(range: tagEnd + 1..<appended.range.upperBound, bytes: appended.bytes)
    }
}

extension String {
    /// This markup in ASCII, so that it suits whatever encoding a document declares.
    var asASCIIMarkup: [UInt8] {
        unicodeScalars.flatMap { $0.isASCII ? [UInt8($0.value)] : Array("&#\($0.value);".utf8) }
    }
}
