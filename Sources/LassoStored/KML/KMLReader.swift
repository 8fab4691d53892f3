/// Reads the placemarks in every folder, with their names, data and colours.
struct KMLReader: XMLConsumer {
    private var list: FeatureList = FeatureList()
    /// For each feature, what is settled only at the end, since a folder's name or a style may come after its placemarks.
    private var references: [(folders: [Int], styleID: String?, style: JSONObject)] = []
    /// By where each folder starts.
    private var folderNames: [Int: String] = [:]
    private var styles: [String: JSONObject] = [:]
    /// The id of each style map's normal style.
    private var normalStyles: [String: String] = [:]
    private var omitted: Set<String> = []

    private static let containers: Set<String> = ["", "kml", "Document", "Folder"]
    private static let shapes: [String] = ["Point", "LineString", "LinearRing", "Polygon", "Track"]
    static let geometries: Set<String> = Set(
        shapes + ["MultiGeometry", "GeometryCollection", "MultiTrack", "Model"])
    private static let unread: Set<String> = ["GroundOverlay", "PhotoOverlay", "NetworkLink", "Model"]
    static let headings: [String] = ["name", "description", "address"]
    /// The parts of a placemark that are read by name, or say only how to show it.
    static let notData: Set<String> = geometries.union(
        headings + [
            "ExtendedData", "TimeStamp", "TimeSpan", "Style", "StyleMap", "styleUrl", "LookAt", "Camera", "Region",
            "visibility", "open", "balloonVisibility",
        ])

    func finish() -> FeatureList {
        var complete = list
        for (index, reference) in references.enumerated() {
            complete.features[index].content = list.features[index].content.map { given in
                var feature = given
                let names = reference.folders.compactMap { folderNames[$0] }.filter { !$0.isEmpty }
                var implied: JSONObject = ["folder": names.isEmpty ? nil : .string(names.joined(separator: "/"))]
                let shared = reference.styleID.flatMap { styles[normalStyles[$0] ?? $0] } ?? [:]
                for member in shared.members + reference.style.members
                where KMLStyle.shows(member.key, on: feature.geometry) {
                    implied[member.key] = member.value
                }
                feature.properties.append(contentsOf: implied.filter { given.properties[$0.key] == nil })
                return feature
            }
        }
        complete.noteOmitted(omitted)
        return complete
    }

    mutating func take(_ element: XMLTree, within ancestors: [XMLTree]) -> Bool {
        let isInContainer = Self.containers.contains(ancestors.last?.name ?? "")
        if Self.unread.contains(element.name) {
            list.warn("a \(element.name) holds no geometry that is read, and was skipped", line: element.line)
        } else if element.name == "Folder" {
            folderNames[element.span.lowerBound] = element["name"]?.text
        } else if isInContainer, ["Style", "CascadingStyle", "StyleMap"].contains(element.name),
            let id = element[attribute: "id"]
        {
            let normal = element.children.first { $0["key"]?.text == "normal" }
            styles[id] = KMLStyle.properties(of: (normal ?? element)["Style"] ?? element)
            normalStyles[id] = normal.flatMap(Self.styleID)
        } else if isInContainer, Self.geometries.contains(element.name) {
            list.warn("a \(element.name) that is in no placemark was skipped", line: element.line)
        } else if element.name == "Placemark"
            || isInContainer && element.children.contains(where: { Self.geometries.contains($0.name) })
        {
            // Google Earth names a placemark that has a schema after the schema.
            let shapes = element.descendants(among: Self.shapes)
            let record = XMLRecord(element, .kml(shapes.map(KMLShape.init))) { try feature(element, shapes: shapes) }
            list.features.append(record)
            references.append(
                (
                    ancestors.filter { $0.name == "Folder" }.map(\.span.lowerBound), Self.styleID(of: element),
                    element["Style"].map(KMLStyle.properties) ?? [:]
                ))
        } else {
            return false
        }
        return true
    }

    private static func styleID(of element: XMLTree) -> String? {
        element["styleUrl"]?.text.split(separator: "#").last.map(String.init)
    }

    private mutating func feature(_ placemark: XMLTree, shapes: [XMLTree]) throws -> StoredFeature {
        var feature = StoredFeature(id: placemark[attribute: "id"].map(JSONValue.string), line: placemark.line)
        for key in Self.headings {
            feature.properties[key] = placemark[key].map {
                .string(key == "description" ? $0.text.unescapedFromMarkup : $0.text)
            }
        }
        for time in placemark.descendants("TimeStamp", "TimeSpan").flatMap(\.children) {
            feature.properties[time.name == "when" ? "time" : time.name] = .string(time.text)
        }
        let extended = placemark.children.filter { $0.name == "ExtendedData" }.flatMap(\.children)
        let fields = (extended + placemark.children.filter { !Self.notData.contains($0.name) }).flatMap(Self.fields)
        feature.properties.append(
            fields: fields.map { key, text in
                (Self.headings.contains(key) && placemark[key] != nil ? "data_" + key : key, text)
            })
        feature.geometry = StoredGeometry(gathering: try shapes.map { try geometry($0) })
        return feature
    }

    private static func fields(of element: XMLTree) -> [(key: String, text: String)] {
        switch element.name {
        case "SchemaData": element.children.flatMap(fields)
        case "Data", "SimpleData": [(element[attribute: "name"] ?? element.name, (element["value"] ?? element).text)]
        case "Snippet": element.text.isEmpty ? [] : [(element.name, element.text)]
        default: element.fields(named: element.name)
        }
    }

    private mutating func geometry(_ element: XMLTree) throws -> StoredGeometry {
        switch element.name {
        case "Point": return StoredGeometry(.point, parts: [[try Self.path(in: element)]])
        case "LineString": return StoredGeometry(.lineString, parts: [[try Self.path(in: element)]])
        case "Track": return StoredGeometry(.lineString, parts: [[fixes(of: element)]])
        default:
            // The shell comes first, wherever it stands and whatever its coordinates are wrapped in.
            let outer = element.children.filter { $0.name == "outerBoundaryIs" }
            let lists = (outer + element.children.filter { $0.name != "outerBoundaryIs" }).flatMap {
                $0.name == "coordinates" ? [$0] : $0.descendants("coordinates")
            }
            return StoredGeometry(.polygon, parts: [try lists.map(Self.path(of:))])
        }
    }

    private mutating func fixes(of track: XMLTree) -> [StoredVertex] {
        omitted.formUnion(track.children.map(\.name).filter { ["when", "angles", "ExtendedData"].contains($0) })
        return track.descendants("coord").compactMap { fix in
            let vertex = try? StoredVertex(ordinates: fix.text.split(whereSeparator: \.isWhitespace))
            if vertex == nil { list.warn("a fix with no position that can be read was skipped", line: fix.line) }
            return vertex
        }
    }

    private static func path(in element: XMLTree) throws -> [StoredVertex] {
        try element.descendants("coordinates").flatMap(path(of:))
    }

    /// White space parts the positions, but people also put it after the commas within one.
    private static func path(of coordinates: XMLTree) throws -> [StoredVertex] {
        var positions: [String] = []
        for word in coordinates.characters.split(whereSeparator: \.isWhitespace) {
            let continues =
                !positions.isEmpty && (positions.last?.hasSuffix(",") == true || word.first == UInt8(ascii: ","))
            if continues {
                positions[positions.count - 1] += String(lossy: word)
            } else {
                positions.append(String(lossy: word))
            }
        }
        return try positions.flatMap { try vertices(in: $0.split(separator: ",")) }
    }

    /// Some programs put commas between positions too. The numbers are then in threes or in pairs, and if their count
    /// allows both, the way that closes the ring is meant.
    private static func vertices(in ordinates: [Substring]) throws -> [StoredVertex] {
        guard ordinates.count > 3 else { return [try StoredVertex(ordinates: ordinates)] }
        var sizes = [2, 3].filter(ordinates.count.isMultiple)
        if sizes.count > 1 { sizes = sizes.filter { ordinates.prefix($0) == ordinates.suffix($0) } }
        guard sizes.count == 1, ordinates.count > 4 else {
            throw LassoError(
                "\(ordinates.joined(separator: ",").quoted) does not show where each position ends; put spaces between them"
            )
        }
        return try stride(from: 0, to: ordinates.count, by: sizes[0]).map {
            try StoredVertex(ordinates: ordinates[$0..<$0 + sizes[0]])
        }
    }
}
