import Foundation
import LassoKit

/// What a command can write.
enum Format: String, Sendable {
    case text, json, geojson, geojsonl, wkt, table, csv, tsv, kml, gpx, polyline, svg, png, html

    static let hexEndings: [String] = ["wkb", "hex"]

    /// The formats that a file's extension may stand for, likeliest first, beside the one of its own name.
    private static let endings: [String: [Format]] = [
        "txt": [.text, .table, .wkt, .polyline, .tsv, .csv], "wkb": [.table], "hex": [.table], "ewkt": [.wkt],
        "csv": [.table], "tsv": [.table], "json": [.geojson, .geojsonl], "jsonl": [.json, .geojsonl, .geojson],
        "ndjson": [.json, .geojsonl, .geojson], "geojsonl": [.geojson], "geojsons": [.geojsonl, .geojson],
        "htm": [.html],
    ]

    /// The extensions of formats that nothing here writes.
    private static let foreignEndings: Set<String> = [
        "xlsx", "xls", "ods", "gpkg", "shp", "kmz", "zip", "gz", "gml", "fgb", "parquet", "sqlite", "dxf", "topojson",
        "pdf",
        "jpg", "jpeg", "gif", "tif", "tiff", "webp", "plist",
    ]

    var isPicture: Bool { self == .svg || self == .png }

    static func ending(of path: String?) -> String { ((path ?? "") as NSString).pathExtension.lowercased() }

    static func option(_ allowed: [Format], default fallback: String) -> Option {
        Option(
            "--format", "NAME",
            help: allowed.map(\.rawValue).joined(separator: ", ") + " (default: by -o's extension, else \(fallback))",
            choices: allowed.map(\.rawValue))
    }

    /// Returns the format that `--format` names, or else that the output's extension implies.
    ///
    /// A file must hold what its name says, so a name that promises another format is refused.
    static func chosen(by arguments: Arguments, among allowed: [Format]) throws -> Format? {
        let ending = ending(of: arguments.text(.output))
        let named = [Format(rawValue: ending)].compactMap { $0 } + (endings[ending] ?? [])
        let choices = allowed.map(\.rawValue)
        guard let name = arguments.text(option(allowed, default: "")) else {
            if let format = named.first(where: allowed.contains) { return format }
            guard !ending.isEmpty else { return nil }
            throw UsageError("this command cannot write \".\(ending)\"; it writes \(choices.joined(separator: ", "))")
        }
        guard let format = Format(rawValue: name.lowercased()), allowed.contains(format) else {
            throw UsageError(.unknown("format", name, among: choices))
        }
        guard
            ending == "txt" && format != .png || named.contains(format)
                || named.isEmpty && !foreignEndings.contains(ending)
        else {
            throw UsageError("a file whose name ends in \".\(ending)\" cannot hold \(format.rawValue)")
        }
        // The name is the more exact of the two, as `.ndjson` is beside `geojson`.
        let isGeneral = [.geojson, .table].contains(format) && !["txt", "json"].contains(ending)
        return isGeneral ? named.first(where: allowed.contains) ?? format : format
    }
}
