import LassoFormats
import LassoKit
import LassoRender

/// One run of a command that streams: records in, products out in order, and the output put in place at the end.
final class Run {
    let console: Console
    private let output: Output
    private let opening: String
    private var sheet: ContactSheet = ContactSheet()
    private var inputs: [Input] = []
    private var isCutShort: Bool = false
    private var hasConverted: Bool = false
    private var converter: (format: Conversion, writer: any FeatureWriter)?
    /// Whether every input is read to its end even if nobody reads the output, since the exit status is the result.
    var isCheck: Bool = false
    /// Sees each product, in order.
    var observer: ((Product, Input) -> Void)?
    private(set) var tallies: [Tally: Int] = [:]
    private(set) var largestDeviation: Length?
    private(set) var recordCount: Int = 0

    /// Enough small records to make handing them over cheap. A batch of large ones ends sooner, with what has been read.
    private static let batchSize: Int = 128

    /// `opening` is written before the first product, if there is one.
    init(outputPath: String?, console: Console, opening: String = "") {
        output = Output(path: outputPath)
        self.console = console
        self.opening = opening
    }

    /// Does each record of an input on every core. A refused record is reported, and the others are still done.
    ///
    /// `next` gives a record, and whether another is at hand without waiting for the input. `shortcut` may add a
    /// record to the product of those before it, and says whether it did; a product each would cost as much as the work.
    @inline(__always)
    func process<Job: Sendable>(
        _ input: Input, next: @escaping () throws -> (Job?, hasMore: Bool),
        shortcut: @escaping @Sendable (Job, inout Product) -> Bool = { _, _ in false },
        work: @escaping @Sendable (Job, Place) throws -> Product
    ) throws {
        inputs.append(input)
        var count = 0
        var readFailure = (any Error)?.none
        try OrderedWork<(jobs: [Job], start: Int), [Product]>.run(
            nextBatch: {
                var jobs: [Job] = []
                jobs.reserveCapacity(Self.batchSize)
                do {
                    while readFailure == nil, jobs.count < Self.batchSize, case (let job?, let hasMore) = try next() {
                        jobs.append(job)
                        if !hasMore { break }
                    }
                } catch {
                    readFailure = error
                }
                defer { count += jobs.count }
                return jobs.isEmpty ? nil : (jobs, count)
            },
            work: { jobs, start in
                var products: [Product] = []
                var shared = Product(recordCount: 0)
                for index in jobs.indices {
                    if shortcut(jobs[index], &shared) {
                        shared.recordCount += 1
                        continue
                    }
                    if shared.recordCount > 0 { products.append(shared) }
                    shared = Product(recordCount: 0)
                    do {
                        products.append(try work(jobs[index], Place(input: input, index: start + index)))
                    } catch {
                        products.append(Product(messages: ["\(error)"], hasFailed: true))
                    }
                }
                return shared.recordCount > 0 ? products + [shared] : products
            },
            deliver: { [self] in try deliver($0, from: input) })
        if let readFailure { abandon(input, because: readFailure) }
    }

    /// Starts on an input of stored geometry. Inputs that are converted alike go into one document.
    func begin(_ source: StoredInput) throws {
        inputs.append(source.input)
        if converter?.format != source.conversion {
            try write(converter?.writer.finish() ?? [])
            converter = source.conversion.map { ($0, $0.makeWriter()) }
        }
        if output.isEmpty { try write(source.opening) }
    }

    /// Does each trace of some files on every core.
    func processTraces(
        in inputs: [Input], with overrides: TraceOverrides, work: @escaping @Sendable (Trace, Place) throws -> Product
    ) throws {
        for input in inputs {
            var splitter: JSONSplitter
            do { splitter = JSONSplitter(try input.stream()) } catch {
                abandon(input, because: error)
                continue
            }
            func next() throws -> (JSONSplitter.Piece?, hasMore: Bool) { (try splitter.next(), splitter.hasLineReady) }
            try process(input, next: next) { piece, place in
                guard case .value(let record) = piece else { return Product() }
                return try Self.play(record, with: overrides) { try work($0, place) }
            }
        }
    }

    /// Reads a trace and works on it, with its line in any message.
    static func play(_ record: Record, with overrides: TraceOverrides, work: (Trace) throws -> Product) throws
        -> Product
    {
        let trace = overrides.applied(to: try Trace(record))
        var place: String { "line \(record.line)" + (trace.id.map { ", trace \($0.quoted)" } ?? "") }
        var product = try locating(place) { try work(trace) }
        product.messages = product.messages.map { "\(place): \($0)" }
        return product
    }

    /// Reports an input that could not be read to its end. What came of it so far does not go into a file.
    func abandon(_ input: Input, because error: any Error) {
        console.fail("\(input.name): \(error)")
        isCutShort = true
    }

    func write(_ text: String) throws { try write(Array(text.utf8)) }

    /// Writes the contact sheet if the format is a picture, or else `closing`, and puts the output in place.
    func finish(format: Format = .text, scale: Double? = nil, closing: String = "") throws {
        if format.isPicture, !sheet.panels.isEmpty {
            if sheet.leftOff > 0 {
                let shown = sheet.panels.count
                let rest = sheet.leftOff.grouped
                console.report("the picture shows the first \(shown), its limit, and leaves off \(rest)")
            }
            try write(sheet.scene.encoded(as: format, scale: scale, isSheet: true, toTerminal: output.isTerminal))
        }
        if !isCutShort { try write(converter?.writer.finish() ?? []) }
        if !output.isEmpty { try write(closing) }
        if console.hasFailed, output.replaces(anyOf: inputs) {
            return console.report(
                "the output is also an input, and something in it was refused, so it was left as it was",
                evenIfQuiet: true)
        }
        if hasConverted, output.replaces(anyOf: inputs) {
            return console.fail("the output would replace an input with another kind of thing, so nothing was written")
        }
        guard !isCutShort, recordCount > 0 || !output.exists else { return }
        try output.commit(evenIfEmpty: !console.hasFailed && !format.isPicture)
    }

    /// Keeps what has been written from replacing a file.
    func discard() { isCutShort = true }

    /// Puts an output in place that stands whatever failed, such as a list of faults.
    func commit() throws { try output.commit(evenIfEmpty: true) }

    private func write(_ bytes: [UInt8]) throws {
        guard !bytes.isEmpty else { return }
        if output.isTerminal { console.endProgress() }
        if output.isEmpty { try output.write(opening) }
        try output.write(bytes)
    }

    func deliver(_ products: [Product], from input: Input) throws {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(products.reduce(0) { $0 + $1.bytes.count })
        for product in products {
            bytes += product.bytes
            for feature in product.features {
                bytes += try locating(input.name) { try converter?.writer.write(feature) ?? [] }
            }
            sheet.add(product.panels)
            for key in product.tallies { tallies[key, default: 0] += 1 }
            for (key, count) in product.plain.tallies { tallies[key, default: 0] += count }
            for message in product.messages {
                console.report("\(input.name): \(message)", evenIfQuiet: product.hasFailed)
            }
            observer?(product, input)
            if product.hasFailed { console.fail() }
            isCutShort = isCutShort || product.spoilsOutput
            hasConverted = hasConverted || product.isConversion
            largestDeviation.raise(to: product.deviation)
        }
        try write(bytes)
        if console.hasFailed || !isCheck { output.exitIfClosed(reading: input, console: console) }
        recordCount += products.reduce(0) { $0 + $1.recordCount }
        console.progress(recordCount, of: "record")
    }
}

extension Scene {
    func encoded(as format: Format, scale: Double?, isSheet: Bool = false, toTerminal: Bool) throws -> [UInt8] {
        guard format == .png else { return Array(svg.utf8) }
        guard !toTerminal else { throw UsageError("PNG is not for a terminal; give -o FILE.png") }
        // Unless a scale is asked for, a large sheet gets one that keeps it within the limit.
        return try png(
            scale: scale
                ?? (Double(Limits.imageSide - 1) / max(size.width, size.height)).clamped(to: (isSheet ? 0.1 : 1)...2))
    }
}

extension ContactSheet {
    func write(as format: Format, scale: Double?, to path: String?) throws {
        try Output.write(
            scene.encoded(as: format, scale: scale, isSheet: true, toTerminal: Output(path: path).isTerminal), to: path)
    }
}
