import Foundation
@_exported import LassoTiles

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// Sources on the web. Nothing is fetched until guides from one are shown a view.
extension StreetSource {
    /// The whole world from OpenFreeMap, which needs no key. An app must show its `attribution`.
    public static var openFreeMap: StreetSource {
        tileJSON(
            "https://tiles.openfreemap.org/planet", attribution: "OpenFreeMap © OpenMapTiles Data from OpenStreetMap")
    }

    /// Returns the source at an address such as `https://example.com/{z}/{x}/{y}.pbf`.
    ///
    /// - Throws: A refusal of a template that lacks `{z}`, `{x}` or `{y}`.
    public static func url(template: String, zooms: ClosedRange<Int> = 0...14, attribution: String? = nil) throws
        -> StreetSource
    {
        try requirePlaceholders(in: template)
        return StreetSource(zooms: zooms, attribution: attribution) { try await download($0.filling(template)) }
    }

    /// Returns the source that the TileJSON document at an address describes.
    public static func tileJSON(_ address: String, attribution: String? = nil) -> StreetSource {
        let access = Access.remote {
            guard let body = try await download(address),
                let document = try? JSONDecoder().decode(TileJSON.self, from: body),
                let template = document.tiles.first, document.minzoom ?? 0 <= document.maxzoom ?? 14
            else { throw LassoError("the source's address gives no TileJSON") }
            try requirePlaceholders(in: template)
            return Remote(zooms: (document.minzoom ?? 0)...(document.maxzoom ?? 14)) { tile in
                let row = document.scheme == "tms" ? (1 << tile.zoom) - 1 - tile.y : tile.y
                let filled = tile.filling(template.replacingOccurrences(of: "{y}", with: String(row)))
                return try await download(filled, relativeTo: URL(string: address)).map(Array.init)
            }
        }
        return StreetSource(access, attribution: attribution)
    }

    private struct TileJSON: Decodable {
        let tiles: [String]
        let minzoom: Int?
        let maxzoom: Int?
        let scheme: String?
    }

    /// `nil` where the server has nothing. No error names the address, since that may hold the app's key.
    private static func download(_ address: String, relativeTo base: URL? = nil) async throws -> Data? {
        guard let url = URL(string: address, relativeTo: base)?.absoluteURL, ["http", "https"].contains(url.scheme)
        else {
            throw LassoError("the source's address is not one of the web")
        }
        let (body, response) = try await URLSession.shared.data(for: URLRequest(url: url, timeoutInterval: 20))
        switch (response as? HTTPURLResponse)?.statusCode ?? 0 {
        case 200: return body
        case 204, 404: return nil
        case let status: throw LassoError("the server answered \(status)")
        }
    }
}
