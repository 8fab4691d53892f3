import Foundation
import LassoFormats
import LassoKit
import LassoRender

/// What `replay --expect` leaves for CI to show: a JUnit report, and a picture of the differences.
final class TestReport {
    private struct TestCase {
        let name: String
        let file: String
        var failures: [String]

        /// Jenkins groups by the names between dots, so the folders are the package and the file is the class.
        var className: String {
            let names = (file as NSString).deletingPathExtension.split(separator: "/").filter {
                $0 != "." && $0 != ".."
            }
            return names.map { $0.replacing(".", with: "_") }.joined(separator: ".")
        }
    }

    /// The files that the command line asks for.
    struct Request: Sendable {
        static let junit: Option = Option(
            "--junit", "FILE", help: "write a JUnit XML report, with a test case for each trace")
        static let diff: Option = Option(
            "--diff", "FILE", help: "draw what was expected and what came, as .svg or .png")

        fileprivate let reportPath: String?
        fileprivate let picture: (path: String, format: Format)?

        init(_ arguments: Arguments) throws {
            reportPath = arguments.text(Self.junit)
            picture = try arguments.text(Self.diff).map { path in
                guard let format = Format(rawValue: (path as NSString).pathExtension.lowercased()), format.isPicture
                else {
                    throw UsageError("--diff needs a file whose name ends in .svg or .png")
                }
                return (path, format)
            }
        }

        var drawsDifferences: Bool { picture != nil }
        var paths: [String] { [reportPath, picture?.path].compactMap { $0 } }
    }

    private let request: Request
    private var cases: [TestCase] = []
    private var sheet: ContactSheet = ContactSheet()
    /// The first case of the group in hand, and the failures that are the whole group's.
    private var group: (start: Int, failures: [String]) = (0, [])

    init(_ request: Request, watching run: Run) {
        self.request = request
        guard !request.paths.isEmpty else { return }
        run.console.onFailure = { [weak self] in self?.group.failures.append($0) }
        run.observer = { [weak self] product, input in
            guard let self, product.title != nil || product.hasFailed else { return }
            cases.append(
                TestCase(
                    name: product.title ?? input.stem, file: input.name,
                    failures: product.hasFailed ? product.messages : []))
            sheet.add([product.difference].compactMap { $0 })
        }
    }

    /// A document that is missing, or has too many results, fails all of its traces.
    func endGroup(of traces: [Input]) {
        if cases.count == group.start, !group.failures.isEmpty {
            cases += traces.map { TestCase(name: $0.stem, file: $0.name, failures: []) }
        }
        for index in cases.indices.dropFirst(group.start) { cases[index].failures += group.failures }
        group = (cases.count, [])
    }

    /// Both are written even when all is well, so that no old failure stays on show.
    func write(scale: Double?) throws {
        if let path = request.reportPath { try Output.write(xml.utf8, to: path) }
        guard let picture = request.picture else { return }
        if sheet.panels.isEmpty { sheet.add([ContactSheet.Panel(caption: "No result differs from its expected one")]) }
        try sheet.write(as: picture.format, scale: scale, to: picture.path)
    }

    private var xml: String {
        let elements = cases.map { test in
            let start =
                #"  <testcase name="\#(test.name.escapedForMarkup)" classname="\#(test.className.escapedForMarkup)" file="\#(test.file.escapedForMarkup)""#
            guard let first = test.failures.first else { return start + "/>\n" }
            let text = test.failures.map(\.escapedForMarkup).joined(separator: "\n")
            return start + #"><failure message="\#(first.escapedForMarkup)">\#(text)</failure></testcase>"# + "\n"
        }
        return """
            <?xml version="1.0" encoding="UTF-8"?>
            <testsuite name="lasso replay" tests="\(cases.count)" failures="\(cases.count { !$0.failures.isEmpty })">
            \(elements.joined())</testsuite>

            """
    }
}
