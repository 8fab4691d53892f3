/// A whole file of records, to write again with some features revised, removed or added, and all else as it came.
package struct StoredFile {
    package let records: [StoredRecord]
    private let format: GeometryFormat
    private let table: TableLayout?
    private let hadByteOrderMark: Bool

    package init(_ given: GeometryReader) throws {
        var (reader, all) = (given, [StoredRecord]())
        guard reader.isASCIICompatible else { throw LassoError.notUTF8 }
        while let record = try reader.nextRecord() { all.append(record) }
        (records, format, table, hadByteOrderMark) = (all, reader.format, reader.table, reader.hadByteOrderMark)
    }

    /// Returns the file's new bytes. Records are named by their indices, and new features follow the last.
    package func bytes(
        revising revisions: [Int: FeatureRevision], removing removed: Set<Int>, adding new: [StoredFeature]
    )
        throws -> [UInt8]
    {
        let changes = revisions.sorted { $0.key < $1.key }.map(\.value.properties) + new.map(\.properties)
        let newTitles = changes.flatMap(\.members).map(\.key).uniqued().filter {
            table != nil && table?.column(keyed: $0) == nil
        }
        let last = records.lastIndex(where: \.isFeature)
        guard last != nil || new.isEmpty else { throw LassoError("it has no feature for new ones to follow") }
        var bytes = Array((hadByteOrderMark ? "\u{FEFF}" : "").utf8)
        for (index, record) in records.enumerated() {
            if case .header(let layout) = record.kind {
                bytes += try layout.header(adding: newTitles)
            } else if !record.isFeature {
                bytes += record.text.bytes
            } else if !removed.contains(index) {
                record.write(try content(of: record, after: revisions[index], newTitles: newTitles), to: &bytes)
            }
            guard index == last, !new.isEmpty else { continue }
            if !bytes.isEmpty, bytes.last != 0x0A, bytes.last != 0x0D { bytes += lineEnd }
            bytes += try content(adding: new, newTitles: newTitles)
        }
        return bytes
    }

    private var lineEnd: [UInt8] {
        Array((records.contains { $0.text.bytes.suffix(2) == [0x0D, 0x0A] } ? "\r\n" : "\n").utf8)
    }

    private func content(of record: StoredRecord, after revision: FeatureRevision?, newTitles: [String]) throws
        -> [UInt8]
    {
        guard revision != nil || !newTitles.isEmpty, var parsed = try record.parsed() else {
            return Array(record.text.bytes)
        }
        return try locating("line \(record.text.line)") {
            if let revision { try parsed.apply(revision) }
            for title in newTitles { try parsed.add(property: title, revision?.properties[title] ?? .null) }
            return parsed.bytes
        }
    }

    /// New features are spelled like the first that the file has.
    private func content(adding features: [StoredFeature], newTitles: [String]) throws -> [UInt8] {
        let sample = try records.first { try $0.feature()?.geometry != nil } ?? records.first(where: \.isFeature)
        guard let sample, let old = try sample.feature() else { return [] }
        let lineEnd = lineEnd
        return try features.flatMap { given in
            var feature = given
            feature.geometry = given.geometry?.conforming(to: old.geometry)
            if format == .kml { return try KMLWriter.placemark(of: feature).asASCIIMarkup + lineEnd }
            guard format == .table else {
                return (format == .wkt ? Array((feature.geometry?.wkt ?? "").utf8) : feature.json.bytes) + lineEnd
            }
            let revision = FeatureRevision(from: old, to: feature, rewritesGeometry: true)
            let row = try content(of: sample, after: revision, newTitles: newTitles)
            return row.last == 0x0A || row.last == 0x0D ? row : row + lineEnd
        }
    }
}
