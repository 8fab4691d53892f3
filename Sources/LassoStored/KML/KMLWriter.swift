/// Writes features as the placemarks of a new document, in the folders that their property `folder` names.
struct KMLWriter: FeatureWriter {
    private var hasStarted: Bool = false
    private var openFolders: [Substring] = []

    mutating func write(_ feature: StoredFeature) throws -> [UInt8] {
        var feature = feature
        let folders =
            feature.properties.take("folder") { $0.string?.split(separator: "/") }.map {
                Array($0.prefix(Limits.nesting / 2))
            }
            ?? []
        let kept = zip(folders, openFolders).prefix { $0 == $1 }.count
        var markup = (hasStarted ? "" : KML.opening) + String(repeating: "</Folder>\n", count: openFolders.count - kept)
        markup += folders.dropFirst(kept).map { "<Folder>" + KML.text("name", String($0)) + "\n" }.joined()
        markup += try Self.placemark(of: feature) + "\n"
        (hasStarted, openFolders) = (true, folders)
        return Array(markup.utf8)
    }

    static func placemark(of feature: StoredFeature) throws -> String {
        let positions = feature.geometry?.leaves.flatMap(\.parts).joined().joined().map(\.position) ?? []
        guard feature.geometry?.surface != .canvas, positions.allSatisfy({ (try? Surface.map.validate($0)) != nil })
        else {
            throw LassoError("KML holds only degrees, and these positions are not; ogr2ogr transforms them").within(
                "line \(feature.line)")
        }
        var properties = feature.properties
        let name = ["name", "Name", "NAME", "title"].first { properties[$0]?.scalarText != nil }.flatMap {
            properties.take($0, as: \.scalarText)
        }
        var markup = "<Placemark" + (feature.id?.scalarText.map { " id=\"\($0.escapedForMarkup)\"" } ?? "") + ">"
        markup += KML.heading(name: name, description: properties.take("description", as: \.string))
        markup += KMLStyle.markup(taking: &properties)
        return markup + KML.data(properties) + (feature.geometry.map(KML.geometry) ?? "") + "</Placemark>"
    }

    func finish() -> [UInt8] {
        Array(
            ((hasStarted ? "" : KML.opening) + String(repeating: "</Folder>\n", count: openFolders.count) + KML.closing)
                .utf8)
    }
}
