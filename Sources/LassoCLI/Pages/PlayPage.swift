import Foundation
import LassoFormats
import LassoKit

/// The playground's page, which holds Leaflet and its styles, and the modules of its script.
struct PlayPage: Sendable {
    /// By their paths.
    let resources: [String: (type: String, body: [UInt8])]
    private let origins: (images: [String], data: [String])

    private static let modules: [String: [UInt8]] = [
        "/choices.js": PackageResources.choices_js, "/elements.js": PackageResources.elements_js,
        "/files.js": PackageResources.files_js, "/fingers.js": PackageResources.fingers_js,
        "/inspector.js": PackageResources.inspector_js, "/keys.js": PackageResources.keys_js,
        "/labels.js": PackageResources.labels_js, "/link.js": PackageResources.link_js,
        "/map.js": PackageResources.map_js, "/painter.js": PackageResources.painter_js,
        "/repairs.js": PackageResources.repairs_js, "/sketch.js": PackageResources.sketch_js,
        "/toolbar.js": PackageResources.toolbar_js, "/list.js": PackageResources.list_js,
        "/streets.js": PackageResources.streets_js, "/search.js": PackageResources.search_js,
        "/picture.js": PackageResources.picture_js, "/plan.js": PackageResources.plan_js,
    ]

    init(origins: (images: [String], data: [String]), secret: String) throws {
        // The server wants the secret with every request, and an import map adds it to each module's address.
        let imports = Self.modules.keys.sorted().map { "\"\($0)\": \"\($0)?secret=\(secret)\"" }.joined(separator: ", ")
        let html =
            Page.opening(
                title: "LassoKit playground", bodyClass: "play", policy: nil,
                styles: try Self.leaflet("leaflet.css") + Page.text(PackageResources.play_css))
            + Page.filling(
                PackageResources.play_html,
                with: [
                    "icons": Page.text(PackageResources.icons_svg), "tools": ToolButton.all.map(\.html).joined(),
                    "toolHelp": ToolButton.all.map(\.helpRow).joined(),
                ])
            + "<script>\(try Self.leaflet("leaflet.js"))\n</script>\n"
            + "<script type=\"importmap\">{\"imports\": {\(imports)}}</script>\n"
            + Page.closing(script: PackageResources.play_js)
        var resources = Self.modules.mapValues { (type: "text/javascript", body: $0) }
        resources["/"] = ("text/html", Array(html.utf8))
        self.resources = resources
        self.origins = origins
    }

    /// - Parameter host: The host that the page was asked of, or `nil` for a refusal.
    func headers(host: String?) -> [(String, String)] {
        let socket = "ws://" + (host ?? "").printable.filter { $0 != ";" && $0 != " " }
        let policy =
            "default-src 'none'; style-src 'unsafe-inline'; script-src 'self' 'unsafe-inline'; frame-ancestors 'none'; "
            + "img-src data: \(origins.images.joined(separator: " ")); "
            + "connect-src \(([socket] + origins.data).joined(separator: " "))"
        return [
            ("Cache-Control", "no-store"), ("X-Content-Type-Options", "nosniff"), ("Connection", "close"),
            // The secret is in the page's address, which a tile server must not see.
            ("Referrer-Policy", "strict-origin"),
        ] + (host == nil ? [] : [("Content-Security-Policy", policy)])
    }

    private static func leaflet(_ name: String) throws -> String {
        let folder = ProcessInfo.processInfo.environment["LASSO_LEAFLET"] ?? "/usr/share/javascript/leaflet"
        guard let bytes = try? Input(folder + "/" + name).bytes() else {
            throw LassoError(
                "Leaflet's \(name) is not in \(folder.printable); install libjs-leaflet, or set LASSO_LEAFLET to its folder"
            )
        }
        return Page.text(bytes)
    }
}
