/// Cuts JSON into records of one feature each, so that a refusal never costs a collection more than one.
package struct JSONRecords {
    private var splitter: JSONSplitter
    private var queue: ArraySlice<StoredRecord> = []
    /// The space of the collection being read.
    private var space: StoredSpace = StoredSpace()

    package init(_ stream: RecordStream) { splitter = JSONSplitter(stream, streamsFeatures: true) }

    var hasRecordReady: Bool { !queue.isEmpty || splitter.hasLineReady }

    package mutating func next() throws -> StoredRecord? {
        if let queued = queue.popFirst() { return queued }
        guard let piece = try splitter.next() else { return nil }
        guard case .value(let text) = piece, let pieces = JSONSplitter.pieces(ofCollection: text) else {
            return try record(of: piece, hasOwnLine: true)
        }
        // A collection's `crs` may come after its features.
        space = pieces.last?.space ?? space
        let hasOwnLine = text.bytes.trimmed.lineLength != nil
        queue = try pieces.map { try record(of: $0, hasOwnLine: hasOwnLine) }[...]
        return queue.popFirst()
    }

    /// Returns how the input's values stand together, by its first. Nothing is consumed.
    mutating func layout() throws -> JSONLayout {
        guard let first = try next() else { return .values }
        let isLong = queue.isEmpty && !first.isFeature
        queue = [first] + queue
        if case .envelope(.opening(JSONSplitter.arrayOpening)) = first.kind { return .array }
        if first.isFeature, first.text.topLevelKeys.contains("_id") { return .documents }
        guard try isLong || splitter.isAtEnd() else { return .values }
        return first.isFeature ? .oneValue : .oneCollection
    }

    private mutating func record(of piece: JSONSplitter.Piece, hasOwnLine: Bool) throws -> StoredRecord {
        switch piece {
        case .value(let text): return StoredRecord(.json(StoredSpace(), .alone), text)
        case .feature(let text, let isFirst):
            return StoredRecord(.json(space, .member(isFirst: isFirst, hasOwnLine: hasOwnLine)), text)
        case .opening(let bytes):
            space = piece.space?.inheriting(from: space) ?? space
            return StoredRecord(.envelope(piece), Record(bytes[...]))
        case .closing(let bytes):
            defer { space = StoredSpace() }
            let isLate = piece.space?.surface == .canvas && space.surface != .canvas
            return StoredRecord(
                isLate ? .lateProjection(piece) : .envelope(piece), Record(bytes.dropFirst(hasOwnLine ? 0 : 1)))
        }
    }
}

/// How the values of a JSON input stand together.
package enum JSONLayout: Sendable {
    case oneCollection, oneValue, values, array
    /// Lines of MongoDB's documents.
    case documents
}

extension JSONSplitter.Piece {
    /// What one end of a feature collection says of its features' space.
    fileprivate var space: StoredSpace? {
        switch self {
        case .opening(let envelope): (try? JSONValue(json: envelope + "]}".utf8)).map(StoredSpace.init)
        case .closing(let envelope): (try? JSONValue(json: Array(#"{"":["#.utf8) + envelope)).map(StoredSpace.init)
        case .value, .feature: nil
        }
    }
}
