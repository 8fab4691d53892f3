/// Cuts a JSON input into records without parsing them: lines, values one after another, or an array's elements.
package struct JSONSplitter {
    package enum Piece: Sendable {
        case value(Record)
        /// A feature collection up to the bracket of its `features`, or an array's bracket. The items then come one by one.
        case opening([UInt8])
        case feature(Record, isFirst: Bool)
        /// The rest of the collection, from the closing bracket. Both ends come checked, and ready to write.
        case closing([UInt8])
    }

    private enum State {
        case start, lines, values, elements
        case features(isFirst: Bool, inCollection: Bool)
    }

    private var stream: RecordStream
    private var state: State = .start
    private let streamsFeatures: Bool
    /// Whether a collection is taken apart even if it is short enough to come as one value.
    private var splitsEveryCollection: Bool = false

    package static let arrayOpening: [UInt8] = [0x5B]

    package init(_ stream: RecordStream, streamsFeatures: Bool = false) {
        self.stream = stream
        self.streamsFeatures = streamsFeatures
    }

    package var hasLineReady: Bool { stream.hasLineReady }

    /// Returns the pieces of a record that is a feature collection, or `nil` for any other.
    static func pieces(ofCollection record: Record) -> [Piece]? {
        guard record.bytes.featuresOpening != nil, !record.topLevelKeys.contains("_id") else { return nil }
        var splitter = JSONSplitter(RecordStream(record), streamsFeatures: true)
        (splitter.state, splitter.splitsEveryCollection) = (.values, true)
        var pieces: [Piece] = []
        do {
            while let piece = try splitter.next() { pieces.append(piece) }
        } catch {
            return nil
        }
        return pieces
    }

    /// Whether nothing but white space is left. It may wait for the input.
    mutating func isAtEnd() throws -> Bool { try stream.skip(while: \.isWhitespace) == nil }

    package mutating func next() throws -> Piece? {
        guard let byte = try stream.skip(while: { $0.isWhitespace || $0 == "," }) else { return try end() }
        switch state {
        case .start:
            if byte == "{", case let keys = try firstKeys(), keys.isDisjoint(with: ["_id", "geometry"]),
                !keys.isDisjoint(with: ["phase", "action", "clientx", "changedtouches"])
            {
                return try eventsOnLines()
            }
            state = try isJSONLines() ? .lines : .values
            return try next()
        case .lines:
            return try stream.take(length: \.lineLength).map(Piece.value)
        case .values:
            return try nextValue(startingWith: byte)
        case .elements:
            guard byte == "]" else { return try stream.take { $0.valueLength() }.map(Piece.value) }
            _ = stream.take(count: 1)
            state = .values
            return try next()
        case .features(let isFirst, let inCollection):
            state = byte == "]" ? .values : .features(isFirst: false, inCollection: inCollection)
            if byte == "]", inCollection { return try stream.take { $0.valueLength(depth: 2) }.map(Self.closing) }
            if byte == "]" { return .closing([0x0A] + stream.take(count: 1).bytes + [0x0A]) }
            let length = { (bytes: ArraySlice<UInt8>) in bytes.starts(with: "null".utf8) ? 4 : bytes.valueLength() }
            return try stream.take(length: length).map { .feature($0, isFirst: isFirst) }
        }
    }

    private mutating func end() throws -> Piece? {
        defer { state = .values }
        switch state {
        case .start: throw LassoError("the input is empty")
        case .lines, .values: return nil
        case .elements, .features:
            throw LassoError("the input is truncated: it ends inside an array").within("line \(stream.line)")
        }
    }

    private mutating func nextValue(startingWith byte: UInt8) throws -> Piece? {
        if byte == "[", case let keys = try firstKeys(inArray: true) {
            let holdsTraces = !keys.contains("_id") && !keys.isDisjoint(with: ["events", "drawing"])
            if holdsTraces || !keys.isDisjoint(with: ["_id", "geometry", "coordinates", "features"]) {
                _ = stream.take(count: 1)
                let comesWhole = holdsTraces || !streamsFeatures || keys.contains("features") && !keys.contains("_id")
                state = comesWhole ? .elements : .features(isFirst: true, inCollection: false)
                return comesWhole ? try next() : .opening(Self.arrayOpening)
            }
        }
        if byte == "{", streamsFeatures, case let start = try stream.peek(until: { $0.valueLength() != nil }),
            splitsEveryCollection || start.valueLength() == nil, let length = start.featuresOpening,
            !Record(start.prefix(length)).topLevelKeys.contains("_id")
        {
            state = .features(isFirst: true, inCollection: true)
            return try Self.opening(stream.take(count: length))
        }
        return try stream.take { $0.valueLength() }.map(Piece.value)
    }

    private static func opening(_ record: Record) throws -> Piece {
        let whole = try JSONValue(Record(record.bytes + "]}".utf8, line: record.line))
        return .opening(whole.line.dropLast("]}\n".count))
    }

    private static func closing(_ record: Record) throws -> Piece {
        let start = #"{"":["#
        let whole = try JSONValue(Record(ArraySlice(start.utf8) + record.bytes, line: record.line))
        return .closing([0x0A] + whole.line.dropFirst(start.count))
    }

    private mutating func firstKeys(inArray: Bool = false) throws -> Set<String> {
        func object(in bytes: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
            bytes.dropFirst(inArray ? 1 : 0).drop(while: \.isWhitespace)
        }
        return Record(object(in: try stream.peek { object(in: $0).valueLength() != nil })).topLevelKeys
    }

    /// A log with an event on each line is one trace.
    private mutating func eventsOnLines() throws -> Piece? {
        let line = stream.line
        var array: [UInt8] = [0x5B]
        while let event = try stream.take(length: { bytes in
            let gap = bytes.prefix { $0.isWhitespace || $0 == "," }.count
            return bytes.dropFirst(gap).valueLength().map { gap + $0 }
        }) {
            let gap = event.bytes.prefix { $0.isWhitespace || $0 == "," }
            if gap.count < event.bytes.count {
                array += gap.filter(\.isWhitespace) + event.bytes.dropFirst(gap.count) + [0x2C]
            }
            guard array.count <= Limits.recordBytes else {
                throw LassoError.limit("one record", Limits.recordBytes >> 20, "MiB")
            }
        }
        state = .values
        return .value(Record((array + [0x5D])[...], line: line))
    }

    /// Whether the first line is one object; or, if that line is broken, the next is one and is followed by no comma.
    private mutating func isJSONLines() throws -> Bool {
        func isOneObject(_ line: ArraySlice<UInt8>) -> Bool {
            line.first == 0x7B && line.valueLength().map { line.dropFirst($0).allSatisfy(\.isWhitespace) } ?? false
        }
        let start = try stream.peek { $0.lineLength != nil }
        guard let length = start.lineLength else { return false }
        if isOneObject(start.prefix(length)) { return true }
        let lines = try stream.peek { $0.count { $0 == "\n" } > 3 }.split(separator: 0x0A, maxSplits: 3).filter {
            !$0.allSatisfy(\.isWhitespace)
        }
        return lines.count > 1 && isOneObject(lines[1]) && (lines.count == 2 || lines[2].first == 0x7B)
    }
}

extension Record {
    /// The keys of an object, in lower case. Of one that is damaged or cut short, they are those that were reached.
    package var topLevelKeys: Set<String> {
        var keys: Set<String> = []
        try? JSONReader.read(self) { reader in
            try reader.object { reader, key in
                keys.insert(key.text.lowercased())
                try reader.skipValue()
            }
        }
        return keys
    }
}

extension RecordStream {
    /// Hands over each JSON record in turn, a feature collection whole.
    package consuming func forEachJSONRecord(_ body: (Record) throws -> Void) throws {
        var splitter = JSONSplitter(self)
        while case .value(let record) = try splitter.next() { try body(record) }
    }
}

extension ArraySlice<UInt8> {
    /// The length of the object or array that starts here, or of the rest of one that is `depth` deep already.
    fileprivate func valueLength(depth: Int = 0) -> Int? {
        guard depth > 0 || first == 0x7B || first == 0x5B else { return nil }
        return structure(from: depth) { depth, _ in depth == 0 }
    }

    /// The length up to and including the bracket that opens this object's `features`.
    fileprivate var featuresOpening: Int? {
        guard mentionsFeatures else { return nil }
        var isOpen = false
        let length = structure(from: 0) { depth, offset in
            let before = prefix(offset).reversed().lazy.filter { !$0.isWhitespace }
            isOpen = depth == 2 && before.starts(with: #""features":["#.utf8.reversed()) { $0 | 0x20 == $1 | 0x20 }
            return isOpen || depth == 0
        }
        return isOpen ? length : nil
    }

    /// Whether a key may be `features`. Nearly every record has none, and this is far quicker than following its brackets.
    private var mentionsFeatures: Bool {
        ByteCursor.over(self) { start in
            var cursor = start
            // It is "features" in any letter case, with the first letter in the lowest byte.
            while cursor.skip(past: "\"") {
                if cursor.nextWord.map({ $0 | 0x2020_2020_2020_2020 }) == 0x7365_7275_7461_6566 { return true }
            }
            return false
        }
    }

    /// The offset after the first bracket, outside strings, at which `stops` holds.
    private func structure(from depth: Int, stops: (_ depth: Int, _ offset: Int) -> Bool) -> Int? {
        ByteCursor.over(self) { start in
            var cursor = start
            var depth = depth
            var isInString = false
            while !cursor.isAtEnd {
                let byte = cursor.current
                cursor.advance()
                if byte == "\"" { isInString.toggle() }
                if isInString {
                    if byte == "\\" { cursor.advance() }
                } else if byte | 0x20 == "{" || byte | 0x20 == "}" {
                    depth += byte | 0x20 == "{" ? 1 : -1
                    if stops(depth, cursor.offset) { return cursor.offset }
                }
            }
            return nil
        }
    }
}
