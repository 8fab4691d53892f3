import LassoFormats
import LassoKit

/// An input of stored geometry, and the format in which it is answered.
final class StoredInput {
    let input: Input
    /// `nil` answers each record in its own format.
    let conversion: Conversion?
    private var reader: GeometryReader
    private var held: ArraySlice<StoredRecord>?
    /// Whether the answer's name promises one GeoJSON object, and whether that has ended.
    private let holdsOneObject: Bool
    private var hasEnded: Bool = false
    /// Whether text is decoded or added to, and so must be UTF-8.
    var decodesText: Bool

    /// It is `nil` for a pipe with nothing in it.
    init?(
        _ input: Input, for destination: StoredDestination?, columns: CoordinateColumns.Names,
        tracks: TrackRule = .judged
    ) throws {
        var stream = try input.stream()
        guard try input.path != "-" || stream.firstByte() != nil else { return nil }
        self.input = input
        reader = try GeometryReader(stream, columns: columns, tracks: tracks)
        conversion = try destination?.conversion(for: &reader, from: input)
        holdsOneObject = conversion == nil && destination?.promisesOneObject(from: input) == true
        decodesText = conversion != nil
    }

    var format: GeometryFormat { reader.format }
    var table: TableLayout? { reader.table }

    /// What an answer in the input's own format starts with.
    var opening: String {
        conversion == nil && reader.hadByteOrderMark && format != .geoJSON && format != .wkt ? "\u{FEFF}" : ""
    }

    /// Returns the next record, and whether another is at hand without waiting for the input.
    func next() throws -> (StoredRecord?, hasMore: Bool) {
        if held != nil { return (held?.popFirst(), true) }
        guard let record = try reader.nextRecord() else { return (nil, false) }
        if decodesText { try record.requireUTF8() }
        if holdsOneObject {
            guard !hasEnded else {
                throw LassoError("it holds several GeoJSON objects, so the output must be .geojsonl")
            }
            if case .envelope(.closing) = record.kind { hasEnded = true }
        }
        return (record, reader.hasRecordReady)
    }

    /// Reads all the records, which `next` then gives again.
    func hold() throws -> [StoredRecord] {
        if let held { return Array(held) }
        var records: [StoredRecord] = []
        while case (let record?, _) = try next() { records.append(record) }
        held = records[...]
        return records
    }
}
