import Foundation
import LassoFormats
import LassoKit
import LassoRender

/// `replay --expect`: checks results against saved documents, or rewrites those.
struct Expectation: Sendable {
    private static let expect: Option = Option(
        "--expect", "DOCUMENT",
        help:
            "compare with saved overlays; or, given a folder, each NAME.json in it or below with its NAME.expected.geojson"
    )
    private static let tolerance: Option = Option(
        "--tolerance", "POINTS", help: "how far geometry may be from the expected (default 1)")
    private static let update: Option = Option("--update", help: "rewrite the expected documents, instead of comparing")
    private static let compare: Option = Option(
        "--compare", "DETAILS", help: "what else must be as expected, with commas between: ids, titles, properties")
    static let options: [Option] = [
        expect, tolerance, compare, update, TestReport.Request.junit, TestReport.Request.diff,
    ]

    private static let ending: String = ".expected.geojson"

    /// Traces, and the document that has a record for each of them in turn.
    struct Group: Sendable {
        let traces: [Input]
        let document: Input?
    }

    private let target: Input
    private var comparison: OverlayComparison = OverlayComparison(viewport: nil)
    private let rewrites: Bool

    init?(_ arguments: Arguments) throws {
        try arguments.require(
            Self.expect, for: Self.tolerance, Self.compare, Self.update, TestReport.Request.junit,
            TestReport.Request.diff)
        guard let path = arguments.text(Self.expect) else { return nil }
        target = Input(path)
        rewrites = arguments.has(Self.update)
        comparison.tolerance = try arguments.number(Self.tolerance) ?? comparison.tolerance
        comparison.details = Set(
            try (arguments.text(Self.compare) ?? "").split(separator: ",").map { try .parse(String($0), as: "detail") })
        try comparison.tolerance.require("--tolerance", in: 0...1e9)
    }

    func groups(of inputs: [Input], console: Console) throws -> [Group] {
        guard target.isFolder else { return [Group(traces: inputs, document: target)] }
        let named = inputs.map(\.path) == ["-"] ? [target] : inputs
        let groups = named.flatMap { input in
            guard input.isFolder else {
                return [Group(traces: [input], document: target.child(input.stem + Self.ending))]
            }
            let names = ((try? FileManager.default.subpathsOfDirectory(atPath: input.path)) ?? []).sorted()
                .filter { !$0.split(separator: "/").contains { $0.hasPrefix(".") } }
            let traces = names.filter { Self.isTrace($0) && !input.child($0).isFolder }
            let documents = traces.map { ($0 as NSString).deletingPathExtension + Self.ending }
            for name in Set(names.filter { $0.hasSuffix(Self.ending) }).subtracting(documents).sorted() {
                console.report("\(input.name): warning: \(name.printable) has no trace beside it")
            }
            return zip(traces, documents).map { Group(traces: [input.child($0)], document: target.child($1)) }
        }
        guard !groups.isEmpty else { throw LassoError("it holds no trace").within(target.name) }
        return groups
    }

    private static func isTrace(_ name: String) -> Bool {
        ["json", "jsonl", "ndjson"].contains((name as NSString).pathExtension.lowercased())
    }

    /// The check of one group, or `nil` if its document cannot be read, which is reported.
    func check(for group: Group, console: Console) -> Check? {
        guard let document = group.document else { return nil }
        guard !rewrites else {
            guard Self.isReplaceable(document) else {
                console.fail("\(document.name): it is not an overlay document, so --update will not replace it")
                return nil
            }
            return Check(document: document, comparison: comparison, expected: nil)
        }
        do {
            var records: [JSONValue] = []
            try document.stream().forEachJSONValue { records.append($0) }
            return Check(document: document, comparison: comparison, expected: records)
        } catch {
            console.fail("\(document.name): \(error); --update writes it")
            return nil
        }
    }

    /// Whether `--update` may write a file: one that is new, empty or an overlay document, if only a damaged one.
    private static func isReplaceable(_ document: Input) -> Bool {
        guard document.isRegularFile, var stream = try? document.stream(), (try? stream.firstByte()) != nil else {
            return true
        }
        var values: [JSONValue] = []
        do { try stream.forEachJSONValue { values.append($0) } } catch { return document.path.hasSuffix(ending) }
        return values.allSatisfy { $0.documentSurface != nil || $0["features"]?.array?.isEmpty == true }
    }

    func sumUp(_ run: Run) {
        let passed = run.tallies[.asExpected] ?? 0
        // An expected result that no trace gave fails the run, though every trace may pass.
        let rest = run.console.hasFailed && passed == run.recordCount ? ", but see the fault above" : ""
        run.console.report(
            rewrites
                ? "saved the results of \(passed.counting("trace"))"
                : "\(passed) of \(run.recordCount.counting("trace")) as expected\(rest)")
    }

    /// The comparison of one group's traces with its document.
    struct Check: Sendable {

        let document: Input
        let comparison: OverlayComparison
        /// `nil` when the document is being rewritten.
        let expected: [JSONValue]?
        /// The group's traces that came before the input in hand.
        var playedCount: Int = 0
        var drawsDifferences: Bool = false
        private let results: SavedResults = SavedResults()

        func judge<P>(_ model: OverlayModel<P>, of trace: Trace, index: Int, into product: inout Product) throws {
            guard let expected else {
                results.save(try model.documentLine(id: trace.id), at: playedCount + index)
                return product.tallies.append(.asExpected)
            }
            guard playedCount + index < expected.count else {
                return product.fail("\(document.name) has no result for it")
            }
            var wanted = OverlayModel<P>()
            try locating(document.name) { try wanted.load(LazyGeoJSON(expected[playedCount + index])) }
            var comparison = comparison
            comparison.viewport = trace.finalViewport
            let differences = try comparison.differences(between: model, and: wanted)
            for difference in differences { product.fail("differs from \(document.name): \(difference)") }
            if differences.isEmpty {
                product.tallies.append(.asExpected)
            } else if drawsDifferences {
                product.difference = ContactSheet.Panel(
                    expected: wanted, actual: model, differences: differences, title: product.title ?? "")
            }
        }

        func conclude(console: Console) throws {
            if let expected, expected.count > playedCount {
                let results = expected.count.counting("result")
                let traces = playedCount.counting("trace")
                console.fail("\(document.name): it has \(results), for \(traces)")
            }
            if expected == nil, let lines = results.all(count: playedCount) {
                try? FileManager.default.createDirectory(atPath: document.folder, withIntermediateDirectories: true)
                try Output.write(lines.joined(), to: document.path)
            }
        }
    }
}

/// The new lines of a document, which arrive from several threads.
private final class SavedResults: @unchecked Sendable {
    private let lock: NSLock = NSLock()
    private var lines: [Int: [UInt8]] = [:]

    func save(_ line: [UInt8], at index: Int) { lock.withLock { lines[index] = line } }

    /// The lines in order, unless a trace was refused and left a gap.
    func all(count: Int) -> [[UInt8]]? {
        lock.withLock { lines.count == count ? (0..<count).compactMap { lines[$0] } : nil }
    }
}
