import Foundation
import LassoKit

/// A base map of square tiles.
struct TileSource: Sendable {
    private let template: String
    private let attribution: String
    private let attributionLink: String?
    /// The only other places from which the page may load anything.
    let origins: [String]

    /// What Leaflet fills in, and what it puts for `{s}`.
    private static let placeholders: [String] = ["{s}", "{z}", "{x}", "{y}", "{-y}", "{r}"]
    private static let subdomains: [String] = ["a", "b", "c"]

    init(template: String, attribution: String?, attributionLink: String?) throws {
        func filled(subdomain: String) -> String {
            Self.placeholders.reduce(template) { $0.replacing($1, with: $1 == "{s}" ? subdomain : "0") }
        }
        if let unfilled = filled(subdomain: "").firstMatch(of: /\{[^}]*\}/) {
            throw UsageError("--tiles still has \(String(unfilled.output).printable) in it; put your own value there")
        }
        let origins = Self.subdomains.compactMap { Self.origin(of: filled(subdomain: $0)) }
        guard let first = origins.first, template.contains("{z}") else {
            throw UsageError("--tiles needs an http or https address with {z}, {x} and {y} in it")
        }
        if let attributionLink, Self.origin(of: attributionLink) == nil {
            throw UsageError("--attribution-url needs an http or https address")
        }
        self.template = template
        self.attribution = attribution ?? URLComponents(string: first)?.host ?? first
        self.attributionLink = attributionLink
        self.origins = Set(origins).sorted()
    }

    var json: JSONValue {
        .object([
            "template": .string(template), "attribution": .string(attribution),
            "link": attributionLink.map(JSONValue.string),
        ])
    }

    /// An origin goes into a header, so its host may hold nothing but a host's characters.
    static func origin(of address: String) -> String? {
        guard let parts = URLComponents(string: address), let scheme = parts.scheme,
            ["http", "https"].contains(scheme),
            let host = parts.host, host.wholeMatch(of: /[A-Za-z0-9.\-]+/) != nil
        else { return nil }
        return "\(scheme)://\(host)" + (parts.port.map { ":\($0)" } ?? "")
    }
}
