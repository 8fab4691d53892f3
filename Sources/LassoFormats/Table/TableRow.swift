import LassoKit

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
    subscript(column: Int) -> ArraySlice<UInt8> {
        guard column < cells.count else { return [] }
        let cell = cells[column].trimmed
        return Self.isQuoted(cell) ? cell.dropFirst().dropLast() : cell
    }

    /// The same without its doubled quotes or its escaped delimiters.
    func content(at column: Int) -> ArraySlice<UInt8> {
        let cell = self[column]
        if let escapedDelimiter { return cell.replacing([0x5C, escapedDelimiter], with: [escapedDelimiter]) }
        let hasQuotes = column < cells.count && Self.isQuoted(cells[column].trimmed) && cell.contains(0x22)
        return hasQuotes ? cell.replacing([0x22, 0x22], with: [0x22]) : cell
    }

    func text(at column: Int) -> String { String(text: content(at: column)) }

    var isBlank: Bool { cells.indices.allSatisfy { self[$0].isEmpty } }

    /// The row's bytes with new content in one cell, which keeps its quotes, or gains them if it needs them.
    func bytes(replacing column: Int, with content: [UInt8], delimiter: UInt8) -> [UInt8] {
        let old = cells[column].trimmed
        var new = content
        if escapedDelimiter != nil {
            new.replace([delimiter], with: [0x5C, delimiter])
        } else if Self.isQuoted(old) || content.contains(delimiter) && !old.contains(delimiter) {
            new = [0x22] + content.replacing([0x22], with: [0x22, 0x22]) + [0x22]
        }
        return record.bytes[..<old.startIndex] + new + record.bytes[old.endIndex...]
    }

    private static func isQuoted(_ cell: ArraySlice<UInt8>) -> Bool {
        cell.count > 1 && cell.first == 0x22 && cell.last == 0x22
    }
}
