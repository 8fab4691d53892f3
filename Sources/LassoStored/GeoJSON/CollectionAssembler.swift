/// A JSON value whose features may still be text, since values take ten times the room.
package struct LazyGeoJSON {
    /// The value, with at least its first feature.
    package var head: JSONValue
    package var laterFeatures: [Record] = []

    package init(_ head: JSONValue, laterFeatures: [Record] = []) {
        self.head = head
        self.laterFeatures = laterFeatures
    }

    func whole() throws -> JSONValue {
        guard !laterFeatures.isEmpty, let first = head["features"]?.array else { return head }
        return head.setting("features", to: .array(first + (try laterFeatures.map { try JSONValue($0) })))
    }
}

/// Puts a streamed feature collection together again, so that no limit on a record's size applies to the whole.
package struct CollectionAssembler {
    private var opening: [UInt8] = []
    private var features: [Record] = []

    package init() {}

    /// Takes a piece, and gives the value that it completes, if it does.
    package mutating func value(after piece: JSONSplitter.Piece) throws -> LazyGeoJSON? {
        switch piece {
        case .value(let record): return LazyGeoJSON(try JSONValue(record))
        case .opening(let envelope): (opening, features) = (envelope, [])
        case .feature(let record, _) where opening == JSONSplitter.arrayOpening:
            return LazyGeoJSON(try JSONValue(record))
        case .feature(let record, _): features.append(record)
        case .closing where opening == JSONSplitter.arrayOpening: break
        case .closing(let envelope):
            let first = try features.prefix(1).map { try JSONValue($0) }
            let head = try JSONValue(json: opening + envelope).setting("features", to: .array(first))
            return LazyGeoJSON(head, laterFeatures: Array(features.dropFirst()))
        }
        return nil
    }
}

extension RecordStream {
    /// Hands over each JSON value in turn, a feature collection of any size whole.
    package consuming func forEachJSONValue(_ body: (JSONValue) throws -> Void) throws {
        try forEachLazyValue { try body($0.whole()) }
    }

    package consuming func forEachLazyValue(_ body: (LazyGeoJSON) throws -> Void) throws {
        var splitter = JSONSplitter(self, streamsFeatures: true)
        var assembler = CollectionAssembler()
        while let piece = try splitter.next() { try assembler.value(after: piece).map(body) }
    }
}
