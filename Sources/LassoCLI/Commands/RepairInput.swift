import LassoFormats
import LassoKit

/// An input of stored geometry, whose records each come with the job that answers them in the right format.
final class RepairInput {
    /// A job that many records share, since a copy for each would cost a tenth of a plain record's time.
    final class Shared: Sendable {
        let job: RepairJob

        init(_ job: RepairJob) { self.job = job }
    }

    typealias Work = (record: StoredRecord, shared: Shared)

    private var reader: GeometryReader
    private var shared: Shared
    private let isPlanar: Bool

    /// It is `nil` for a pipe with nothing in it. With no `format`, the input is answered in its own.
    init?(_ input: Input, job given: RepairJob, format: Format?, outputPath: String?, closesTracks: Bool = true) throws
    {
        var stream = try input.stream()
        guard try input.path != "-" || stream.firstByte() != nil else { return nil }
        var columns = CoordinateColumns.Names.usual(on: .map)
        columns.acceptsOnlyNulls = true
        reader = try GeometryReader(stream, columns: columns, closesTracks: closesTracks)
        let own: Format? = [.geoJSON: .geojson, .wkt: .wkt, .table: .table][reader.format]
        isPlanar = given.isPlanar
        var job = given
        // A text file of WKT is a table of one column.
        job.format = format == .table && own == .wkt ? .wkt : format ?? own ?? .geojson
        guard job.format != .table || own == .table else {
            throw LassoError("only a table is written as a table; give --format geojson or wkt")
        }
        guard reader.holdsGeometry else {
            throw LassoError("no column holds WKT, hex WKB or GeoJSON, so there is nothing to repair")
        }
        job.isConversion = job.format != own
        if job.isConversion, input.isSameFile(as: outputPath) {
            throw LassoError("the output would replace this input with another kind of thing, so nothing was written")
        }
        shared = Shared(job)
    }

    /// What its answer starts with.
    var opening: String { shared.job.format == .table && reader.hadByteOrderMark ? "\u{FEFF}" : "" }

    func next() throws -> (Work?, hasMore: Bool) {
        let record = try reader.nextRecord()
        if case .json(let piece) = record, case .opening = piece {
            setPlanar(isPlanar || piece.declaredSurface == .canvas)
        }
        // A collection's `crs` ends with it.
        defer { if case .json(.closing) = record { setPlanar(isPlanar) } }
        return (record.map { ($0, shared) }, reader.hasRecordReady)
    }

    private func setPlanar(_ isPlanar: Bool) {
        var job = shared.job
        job.isPlanar = isPlanar
        shared = Shared(job)
    }
}
