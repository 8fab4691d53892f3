/// The one set of rules for cutting a table into rows and cells.
///
/// They are RFC 4180's, but a quote is an ordinary character if the lines that it would take in are whole rows.
struct TableSplitter: Sendable {
    let delimiter: UInt8
    /// The cells in a whole row, once that is known.
    var columnCount: Int?
    /// Whether a backslash escapes a delimiter even where the number of cells cannot show that it does.
    var prefersEscapes: Bool = false

    /// After this many whole rows, a quote that is still open was a stray.
    private static let mostRowsLookedAt: Int = 100

    /// The row that these bytes start with, or `nil` if more of them are needed to tell, or there are none.
    func row(in bytes: ArraySlice<UInt8>, isAll: Bool, line: Int = 1) -> TableRow? {
        guard let first = Self.firstLine(of: bytes, isAll: isAll) else { return nil }
        let alone = cells(in: first)
        if alone.cells.count != columnCount, let escaped = escapedCells(in: first),
            escaped.count == columnCount || columnCount == nil && prefersEscapes
        {
            return TableRow(
                record: Record(first, line: line), cells: escaped, hasRunawayQuote: false, escapedDelimiter: delimiter)
        }
        if !alone.hasOpenQuote {
            return TableRow(
                record: Record(first, line: line), cells: whole(first, alone.cells) ?? alone.cells,
                hasRunawayQuote: false)
        }
        if let plain = whole(first, alone.cells) {
            guard let isStray = areWholeRowsUpToAQuote(bytes[first.endIndex...], isAll: isAll) else { return nil }
            if isStray { return TableRow(record: Record(first, line: line), cells: plain, hasRunawayQuote: false) }
        }
        return rowOverSeveralLines(in: bytes, isAll: isAll, line: line)
    }

    private func rowOverSeveralLines(in bytes: ArraySlice<UInt8>, isAll: Bool, line: Int) -> TableRow? {
        var cells: [ArraySlice<UInt8>] = []
        var rest = bytes
        var isRunaway = false
        while true {
            var plainStart = rest.startIndex
            if let opening = openingQuote(in: rest) {
                let closing = Self.closingQuote(in: rest[(opening + 1)...])
                plainStart = closing.map { $0 + 1 } ?? rest.endIndex
                isRunaway = isRunaway || closing == nil || !endsCell(rest[plainStart...])
            }
            let end = rest[plainStart...].firstIndex { $0 == delimiter || $0 == "\n" || $0 == "\r" } ?? rest.endIndex
            cells.append(rest[..<end])
            guard rest[end...].first == delimiter else {
                guard let last = Self.firstLine(of: rest[end...], isAll: isAll) ?? (isAll ? rest[end...] : nil) else {
                    return nil
                }
                return TableRow(
                    record: Record(bytes[..<last.endIndex], line: line), cells: cells, hasRunawayQuote: isRunaway)
            }
            rest = rest[(end + 1)...]
        }
    }

    /// The cells of one line, where a quote counts only if it closes at a cell's end within the line.
    private func cells(in line: ArraySlice<UInt8>) -> (cells: [ArraySlice<UInt8>], hasOpenQuote: Bool) {
        var cells: [ArraySlice<UInt8>] = []
        cells.reserveCapacity(columnCount ?? 1)
        var rest = line
        var hasOpenQuote = false
        while true {
            var plainStart = rest.startIndex
            if let opening = openingQuote(in: rest) {
                let closing = Self.closingQuote(in: rest[(opening + 1)...])
                if let closing, endsCell(rest[(closing + 1)...]) { plainStart = closing }
                hasOpenQuote = hasOpenQuote || closing == nil
            }
            guard let end = rest[plainStart...].firstIndex(of: delimiter) else { return (cells + [rest], hasOpenQuote) }
            cells.append(rest[..<end])
            rest = rest[(end + 1)...]
        }
    }

    /// The cells of a line in which a backslash escapes the next byte, or `nil` if none escapes a delimiter.
    private func escapedCells(in line: ArraySlice<UInt8>) -> [ArraySlice<UInt8>]? {
        guard line.contains(0x5C) else { return nil }
        var isEscaped = false
        let cells = line.split(omittingEmptySubsequences: false) { byte in
            defer { isEscaped = !isEscaped && byte == 0x5C }
            return byte == delimiter && !isEscaped
        }
        return cells.contains { $0.contains(delimiter) } ? cells : nil
    }

    /// The cells of a line if it is a whole row, with its quotes or else without them.
    private func whole(_ line: ArraySlice<UInt8>, _ cells: [ArraySlice<UInt8>]) -> [ArraySlice<UInt8>]? {
        guard cells.count != columnCount else { return cells }
        // Where commas part the cells, a short row's quoted comma is far likelier than two stray quotes.
        guard delimiter == "\t" else { return nil }
        let plain = line.split(separator: delimiter, omittingEmptySubsequences: false)
        return plain.count == columnCount ? plain : nil
    }

    private func areWholeRowsUpToAQuote(_ bytes: ArraySlice<UInt8>, isAll: Bool) -> Bool? {
        var rest = bytes
        for _ in 0..<Self.mostRowsLookedAt {
            guard let line = Self.firstLine(of: rest, isAll: isAll) else { return isAll ? true : nil }
            guard line.trimmed.isEmpty || whole(line, cells(in: line).cells) != nil else { return false }
            if Self.closingQuote(in: line) != nil { break }
            rest = rest[line.endIndex...]
        }
        return true
    }

    private func openingQuote(in cell: ArraySlice<UInt8>) -> Int? {
        cell.firstIndex { $0 != " " }.flatMap { cell[$0] == "\"" ? $0 : nil }
    }

    private func endsCell(_ rest: ArraySlice<UInt8>) -> Bool {
        rest.first { $0 != " " }.map { $0 == delimiter || $0 == "\n" || $0 == "\r" } ?? true
    }

    /// The first quote that is not one of a doubled pair.
    private static func closingQuote(in bytes: ArraySlice<UInt8>) -> Int? {
        var rest = bytes
        while let quote = rest.firstIndex(of: 0x22) {
            guard rest[(quote + 1)...].first == 0x22 else { return quote }
            rest = rest[(quote + 2)...]
        }
        return nil
    }

    /// The first line with its end, which is LF, CRLF or CR.
    private static func firstLine(of bytes: ArraySlice<UInt8>, isAll: Bool) -> ArraySlice<UInt8>? {
        guard let end = bytes.firstIndex(where: { $0 == "\n" || $0 == "\r" }),
            bytes[end] == "\n" || end + 1 < bytes.endIndex
        else {
            return isAll && !bytes.isEmpty ? bytes : nil
        }
        return bytes[...(bytes[end...].starts(with: "\r\n".utf8) ? end + 1 : end)]
    }
}
