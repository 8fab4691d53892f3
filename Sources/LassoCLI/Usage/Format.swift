import Foundation
import LassoKit

/// What a command can write.
enum Format: String, Sendable {
    case text, json, geojson, wkt, table, kml, polyline, svg, png, html

    /// Whether a file's extension is one of this format's.
    func isNamed(by path: String) -> Bool {
        let ending = (path as NSString).pathExtension.lowercased()
        return rawValue == ending || Self.extensions[ending]?.contains(self) == true
    }

    private static let extensions: [String: [Format]] = [
        "txt": [.text, .table], "csv": [.table], "tsv": [.table], "wkb": [.table], "hex": [.table], "ewkt": [.wkt],
        "json": [.json, .geojson], "jsonl": [.json, .geojson], "ndjson": [.json, .geojson],
        "geojsonl": [.geojson], "geojsons": [.geojson], "htm": [.html],
    ]

    var isPicture: Bool { self == .svg || self == .png }

    static func option(_ allowed: [Format], default fallback: String) -> Option {
        Option(
            "--format", "NAME",
            help: allowed.map(\.rawValue).joined(separator: ", ") + " (default: by -o's extension, else \(fallback))",
            choices: allowed.map(\.rawValue))
    }

    /// The format that `--format` names, or else that the output's extension implies.
    static func chosen(by arguments: Arguments, among allowed: [Format]) throws -> Format? {
        if let name = arguments.text(option(allowed, default: "")) {
            guard let format = Format(rawValue: name.lowercased()), allowed.contains(format) else {
                throw UsageError(.unknown("format", name, among: allowed.map(\.rawValue)))
            }
            return format
        }
        guard let path = arguments.text(.output), case let ending = (path as NSString).pathExtension.lowercased(),
            !ending.isEmpty
        else { return nil }
        guard let format = allowed.first(where: { $0.isNamed(by: path) }) else {
            let names = allowed.map(\.rawValue).joined(separator: ", ")
            throw UsageError("\".\(ending)\" is not a format of this command; give --format: \(names)")
        }
        return format
    }
}
