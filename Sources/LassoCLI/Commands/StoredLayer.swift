import LassoFormats
import LassoKit

/// One polygonal geometry of a layer.
struct LayerMember: Sendable {
    /// Its line and its feature, for a message.
    let name: String
    /// An `Area` on the layer's surface, or `nil` if it encloses nothing.
    var area: (any Sendable)?
    var wasInvalid: Bool = false
    var reference: ReferenceSystem?
}

/// A whole file of stored geometry, with its polygons repaired, ready to be written again with other areas in it.
struct StoredLayer {
    private(set) var members: [LayerMember] = []
    private let input: Input
    private let opening: String
    private var records: [RepairInput.Work] = []
    /// Each record's members, by their indices.
    private var spans: [Range<Int>] = []

    /// It is `nil` if a record is refused, which is reported: a layer cannot be cleaned round an area that is not known.
    init?(_ source: RepairInput, from input: Input, console: Console) throws {
        self.input = input
        opening = source.opening
        while case (let work?, _) = try source.next() { records.append(work) }
        var (members, spans, rest) = ([LayerMember](), [Range<Int>](), records[...])
        let survey = Run(outputPath: nil, console: console)
        survey.observer = { product, _ in
            spans.append(members.count..<members.count + product.members.count)
            members += product.members
        }
        let next = { (rest.popFirst(), true) }
        try survey.process(input, next: next) { work, place in
            var job = work.shared.job
            (job.format, job.isConversion, job.isSurvey) = (.text, true, true)
            let product = try job.repair(work.record, at: place)
            return Product(
                messages: product.hasFailed ? product.messages : [], hasFailed: product.hasFailed,
                members: product.members)
        }
        guard !console.hasFailed else { return nil }
        let reference = members.lazy.compactMap(\.reference).first { $0.surface != nil }
        for member in members {
            try locating(member.name) { try member.reference?.requireSameProjection(as: reference) }
        }
        (self.members, self.spans) = (members, spans)
    }

    /// Writes every record in its place, with some members' areas replaced, by their indices.
    func write<P>(replacing areas: [Int: Area<P>], in run: Run) throws {
        var rest = records[...]
        let replacements = spans.map { span in
            span.contains { areas[$0] != nil } ? span.map { LayerMember(name: members[$0].name, area: areas[$0]) } : []
        }
        try run.write(opening)
        let next = { (rest.popFirst(), true) }
        try run.process(input, next: next) { work, place in
            var job = work.shared.job
            job.replacements = replacements[place.index]
            var plain = Product()
            if job.replacements.isEmpty, job.pass(work.record, into: &plain) { return plain }
            return try job.repair(work.record, at: place)
        }
    }
}
