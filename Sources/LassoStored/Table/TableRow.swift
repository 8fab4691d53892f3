/// One row of a table, with its bytes as they came.
package struct TableRow: Sendable {
    package let record: Record
    /// Each cell, still in its quotes, as a slice of the record.
    let cells: [ArraySlice<UInt8>]
    /// Whether a quote that never closes has taken in what follows it.
    let hasRunawayQuote: Bool
    /// The delimiter, if the row has it within cells after a backslash, as PostgreSQL's `COPY` writes it.
    var escapedDelimiter: UInt8?

    /// A cell's content, out of its quotes. A missing cell is empty.
    package subscript(column: Int) -> ArraySlice<UInt8> {
        guard column < cells.count else { return [] }
        let cell = cells[column].trimmed
        return Self.isQuoted(cell) ? cell.dropFirst().dropLast() : cell
    }

    /// Returns a cell's content without its doubled quotes or its escaped delimiters.
    func content(at column: Int) -> ArraySlice<UInt8> {
        let cell = self[column]
        if let escapedDelimiter { return cell.replacing([0x5C, escapedDelimiter], with: [escapedDelimiter]) }
        let hasQuotes = column < cells.count && Self.isQuoted(cells[column].trimmed) && cell.contains(0x22)
        return hasQuotes ? cell.replacing([0x22, 0x22], with: [0x22]) : cell
    }

    package func text(at column: Int) -> String { String(lossy: content(at: column)) }

    var isBlank: Bool { cells.indices.allSatisfy { self[$0].isEmpty } }

    /// Returns the row's bytes with new content in some cells, and with further cells after the first `count`.
    ///
    /// A cell keeps its quotes, or gains them if it needs them.
    package func bytes(
        replacing contents: [Int: [UInt8]], adding values: [JSONValue], after count: Int, delimiter: UInt8
    )
        -> [UInt8]
    {
        var edits = contents.map { column, content in
            let old = cells[column].trimmed
            let needsQuotes = Self.isQuoted(old) || content.contains(delimiter) && !old.contains(delimiter)
            let new =
                escapedDelimiter != nil
                ? content.replacing([delimiter], with: [0x5C, delimiter]) : needsQuotes ? Self.quoted(content) : content
            return ByteEdit(range: old.indices, bytes: new)
        }
        if !values.isEmpty, let end = cells.prefix(count).last.map(Self.span)?.upperBound {
            let missing = [UInt8](repeating: delimiter, count: max(count - cells.count, 0))
            edits.append(
                ByteEdit(
                    range: end..<end,
                    bytes: missing + values.flatMap { [delimiter] + TableWriter.cell(of: $0, delimiter: delimiter) }))
        }
        return record.bytes.applying(edits)
    }

    /// Returns the row's bytes with new values in some columns, which it gains if it is too short.
    func bytes(setting values: [Int: JSONValue], delimiter: UInt8) -> [UInt8] {
        func cell(_ column: Int) -> [UInt8] { TableWriter.cell(of: values[column] ?? .null, delimiter: delimiter) }
        let end = cells.last.map(Self.span)?.upperBound ?? record.bytes.startIndex
        let gained = (cells.count..<max(cells.count, (values.keys.max() ?? 0) + 1)).flatMap { [delimiter] + cell($0) }
        let edits = values.keys.filter { $0 < cells.count }.map {
            ByteEdit(range: Self.span(of: cells[$0]), bytes: cell($0))
        }
        return record.bytes.applying(edits + (gained.isEmpty ? [] : [ByteEdit(range: end..<end, bytes: gained)]))
    }

    /// Where a cell stands, without the row's end.
    private static func span(of cell: ArraySlice<UInt8>) -> Range<Int> {
        cell.startIndex..<(cell.lastIndex { $0 != "\n" && $0 != "\r" }.map { $0 + 1 } ?? cell.startIndex)
    }

    package static func quoted(_ content: [UInt8]) -> [UInt8] {
        [0x22] + content.replacing([0x22], with: [0x22, 0x22]) + [0x22]
    }

    private static func isQuoted(_ cell: ArraySlice<UInt8>) -> Bool {
        cell.count > 1 && cell.first == 0x22 && cell.last == 0x22
    }
}
