/// One piece of a file of stored geometry, not yet parsed, so that other threads can do that.
///
/// The pieces of a file, written one after another, are that file again.
package struct StoredRecord: Sendable {
    /// The large cases are indirect, since every record is copied several times on its way to another thread.
    package enum Kind: Sendable {
        /// What stands between records: blank lines, a table's title, or the rest of an XML document.
        case frame
        /// One end of a JSON collection or array.
        case envelope(JSONSplitter.Piece)
        /// The end of a long collection, which names a projection that its features were read without.
        case lateProjection(JSONSplitter.Piece)
        case header(TableLayout)
        case json(StoredSpace, JSONPlace)
        case wkt
        indirect case row(TableRow, TableLayout)
        indirect case xml(XMLRecord)
        /// Something that was passed over, in words.
        case notice(String)
        /// Data that no feature holds, in words. It matters only where the features are written out again.
        case omission(String)
    }

    /// Where a JSON value stands.
    package enum JSONPlace: Sendable {
        case alone
        case member(isFirst: Bool, hasOwnLine: Bool)
    }

    package let kind: Kind
    /// Its bytes as they came.
    package let text: Record

    package init(_ kind: Kind, _ text: Record = Record([])) { (self.kind, self.text) = (kind, text) }

    /// Whether it holds a feature, and does not only stand between those that do.
    package var isFeature: Bool {
        switch kind {
        case .json, .wkt, .row, .xml: true
        default: false
        }
    }

    /// Whether it is a trace, which is JSON that is neither GeoJSON nor a document of MongoDB's.
    package var isTrace: Bool {
        guard case .json(_, .alone) = kind else { return false }
        let keys = text.topLevelKeys
        guard keys.isDisjoint(with: ["_id", "geometry", "coordinates", "geometries", "features"]) else { return false }
        return keys.contains("type") ? !keys.isDisjoint(with: ["events", "actions"]) : !text.bytes.isNull
    }

    /// Returns the record parsed, or `nil` if it holds no feature. A refusal names its line.
    package func parsed() throws -> (any ParsedRecord)? {
        switch kind {
        case .json(let space, _):
            let json = try JSONValue(text)
            return MongoDocument(json, line: text.line) ?? GeoJSONRecord(json: json, line: text.line, space: space)
        case .wkt: return try WKTRecord(text)
        case .row(let row, let layout): return try locating("line \(text.line)") { try TableRecord(row, of: layout) }
        case .xml(let record): return record
        default: return nil
        }
    }

    /// Returns its feature, or `nil` if it holds none. A refusal names its line.
    package func feature() throws -> StoredFeature? {
        let parsed = try parsed()
        return try locating("line \(text.line)") { try parsed?.feature() }
    }

    /// What stands for a refused record in another format: its feature, or else one with its text as a property.
    package var fallback: StoredFeature {
        (try? feature())
            ?? StoredFeature(properties: ["unreadable": .string(String(lossy: text.bytes.trimmed))], line: text.line)
    }

    /// Refuses a record whose text cannot be carried into another format. XML has been decoded already.
    package func requireUTF8() throws {
        switch kind {
        case .json, .row, .header: _ = try locating("line \(text.line)") { try String(utf8: text.bytes) }
        default: break
        }
    }

    /// Appends some content in this record's place, with whatever parts it from the others in its format.
    ///
    /// - Parameter isFirst: Whether it comes first in its collection, if that differs from the input.
    @_specialize(where Content == [UInt8])
    package func write<Content: Collection<UInt8>>(_ content: Content, isFirst: Bool? = nil, to bytes: inout [UInt8]) {
        if case .json(_, .member(let wasFirst, let hasOwnLine)) = kind {
            if !(isFirst ?? wasFirst) { bytes.append(0x2C) }
            if hasOwnLine { bytes.append(0x0A) }
        }
        bytes.append(contentsOf: content)
        switch kind {
        case .json(_, .alone), .wkt: if bytes.last != 0x0A { bytes.append(0x0A) }
        default: break
        }
    }
}
