import LassoFormats
import LassoKit

/// A whole file of stored geometry with its polygons repaired, ready to be written again with other areas in it.
struct StoredLayer {
    /// One polygonal geometry that encloses something.
    struct Member {
        /// Its line and its feature, for a message.
        let name: String
        let area: PlanarArea
        fileprivate let record: Int
        fileprivate let polygon: Int
    }

    let members: [Member]
    let surface: Surface
    let invalidCount: Int
    private let source: StoredInput
    private let job: RepairJob
    /// Each record's polygons.
    private let polygons: [[RepairedPolygon]]

    /// It is `nil` if a record is refused, which is reported: a layer cannot be cleaned round an area that is not known.
    init?(_ source: StoredInput, repairer: StoredRepairer, console: Console) throws {
        let records = try source.hold()
        guard records.first(where: \.isFeature)?.isTrace != true else {
            throw LassoError("this is no stored geometry; replay a trace into GeoJSON first")
        }
        let job = RepairJob(RepairJob.Options(repairer: repairer), for: source)
        let surveys = try job.survey(records)
        let found = surveys.map { (try? $0.get()) ?? (place: "", polygons: []) }
        let all = found.flatMap(\.polygons)
        let surface: Surface = all.contains { $0.surface == .canvas } ? .canvas : .map
        // One polygon that cannot be in degrees, or a projection that is named late, says so for the whole layer.
        let endsProjected = records.contains { if case .lateProjection = $0.kind { true } else { false } }
        if !repairer.isPlanar, endsProjected || surface == .canvas && all.contains(where: { $0.surface == .map }) {
            guard !all.contains(where: { $0.space.surface == .map }) else { throw Drawing.mixedSurfaces }
            var planar = repairer
            planar.isPlanar = true
            guard let layer = try StoredLayer(source, repairer: planar, console: console) else { return nil }
            self = layer
            return
        }
        for case .failure(let error) in surveys { console.fail("\(source.input.name): \(error)") }
        guard !console.hasFailed else { return nil }
        (self.source, self.job, self.surface, polygons) = (source, job, surface, found.map(\.polygons))
        let reference = all.lazy.compactMap(\.space.reference).first { $0.surface != nil }
        members = try found.enumerated().flatMap { record, survey in
            try survey.polygons.enumerated().compactMap { index, polygon in
                guard polygon.isMain, let area = polygon.area else { return nil }
                try locating(survey.place) { try polygon.space.reference?.requireSameProjection(as: reference) }
                return Member(name: survey.place, area: area, record: record, polygon: index)
            }
        }
        invalidCount = all.count { !$0.report.faults.isEmpty }
    }

    /// Returns the points that have a radius, as circles.
    func circles<P>() throws -> [(name: String, area: Area<P>)] {
        try zip(source.hold(), polygons).filter { $1.isEmpty }.compactMap { record, _ in
            guard let parsed = try record.parsed(), let feature = try? parsed.feature(),
                let center = feature.geometry?.places.first,
                let radius = JSONValue.object(feature.properties)["radius"]?.number,
                let area = try? OverlayGeometry.circle(center: P(planar: center), radius: radius).area
            else { return nil }
            return (record.place(of: parsed), area)
        }
    }

    /// Writes every record in its place, with an area for each member.
    func write(with areas: [PlanarArea], in run: Run) throws {
        var cleaned = polygons
        for (member, area) in zip(members, areas) { cleaned[member.record][member.polygon].reshape(to: area) }
        try run.begin(source)
        try run.process(source.input, next: source.next) { [job, cleaned] record, place in
            var rest = cleaned[place.index][...]
            return job.product(of: record) { try rest.popFirst() ?? StoredRepairer().repair($0) }
        }
    }
}
