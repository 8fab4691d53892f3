import LassoKit

/// Reads the placemarks in every folder, with their names and data.
struct KMLReader: XMLConsumer {
    private var list: FeatureList = FeatureList()
    /// For each feature, the numbers of its folders. A folder's name may come after its placemarks.
    private var folders: [[Int]] = []
    private var folderNames: [Int: String] = [:]
    private var omitted: Set<String> = []

    private static let containers: Set<String> = ["", "kml", "Document", "Folder"]
    private static let shapes: [String] = ["Point", "LineString", "LinearRing", "Polygon", "Track"]
    private static let geometries: Set<String> = Set(
        shapes + ["MultiGeometry", "GeometryCollection", "MultiTrack", "Model"])
    private static let unread: Set<String> = ["GroundOverlay", "PhotoOverlay", "NetworkLink", "Model"]
    private static let headings: [String] = ["name", "description", "address"]
    /// The parts of a placemark that are read by name, or say only how to show it.
    private static let notData: Set<String> = geometries.union(
        headings + [
            "ExtendedData", "TimeStamp", "TimeSpan", "Style", "StyleMap", "styleUrl", "LookAt", "Camera", "Region",
            "visibility", "open", "balloonVisibility",
        ])

    var records: [StoredRecord] {
        var complete = list
        for (index, numbers) in folders.enumerated() where complete.features[index].properties["folder"] == nil {
            let names = numbers.compactMap { folderNames[$0] }.filter { !$0.isEmpty }
            if !names.isEmpty {
                complete.features[index].properties.append("folder", .string(names.joined(separator: "/")))
            }
        }
        complete.noteOmitted(omitted)
        return complete.records
    }

    mutating func take(_ element: XMLTree, within ancestors: [XMLTree]) -> Bool {
        let isInContainer = Self.containers.contains(ancestors.last?.name ?? "")
        if Self.unread.contains(element.name) {
            list.warn("a \(element.name) holds no geometry that is read, and was skipped", line: element.line)
        } else if element.name == "Folder" {
            folderNames[element.number] = element["name"]?.text
        } else if isInContainer, Self.geometries.contains(element.name) {
            list.warn("a \(element.name) that is in no placemark was skipped", line: element.line)
        } else if element.name == "Placemark"
            || isInContainer && element.children.contains(where: { Self.geometries.contains($0.name) })
        {
            // Google Earth names a placemark that has a schema after the schema.
            do {
                list.append(try feature(element))
                folders.append(ancestors.filter { $0.name == "Folder" }.map(\.number))
            } catch {
                list.warn("a placemark that cannot be read was skipped: \(error)", line: element.line)
            }
        } else {
            return false
        }
        return true
    }

    private mutating func feature(_ placemark: XMLTree) throws -> StoredFeature {
        var feature = StoredFeature(id: placemark[attribute: "id"].map(JSONValue.string), line: placemark.line)
        for key in Self.headings { feature.properties[key] = placemark[key].map { .string($0.text) } }
        for time in placemark.descendants("TimeStamp", "TimeSpan").flatMap(\.children) {
            feature.properties[time.name == "when" ? "time" : time.name] = .string(time.text)
        }
        let extended = placemark.children.filter { $0.name == "ExtendedData" }.flatMap(\.children)
        let fields = (extended + placemark.children.filter { !Self.notData.contains($0.name) }).flatMap(Self.fields)
        feature.properties.append(
            fields: fields.map { key, text in
                (Self.headings.contains(key) && placemark[key] != nil ? "data_" + key : key, text)
            })
        let parts = try placemark.descendants(among: Self.shapes).map { element in
            try locating("line \(element.line)") { try geometry(element) }
        }
        feature.geometry = Self.gathered(parts)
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
        case "Point": return StoredGeometry(kind: .point, parts: try Self.path(in: element).prefix(1).map { [[$0]] })
        case "LineString": return StoredGeometry(kind: .lineString, parts: [[try Self.path(in: element)]])
        case "Track": return StoredGeometry(kind: .lineString, parts: [[fixes(of: element)]])
        default:
            // The shell comes first, wherever it stands and whatever its coordinates are wrapped in.
            let outer = element.children.filter { $0.name == "outerBoundaryIs" }
            let lists = (outer + element.children.filter { $0.name != "outerBoundaryIs" }).flatMap {
                $0.name == "coordinates" ? [$0] : $0.descendants("coordinates")
            }
            return StoredGeometry(kind: .polygon, parts: [try lists.map(Self.path(of:))])
        }
    }

    private mutating func fixes(of track: XMLTree) -> [StoredGeometry.Vertex] {
        omitted.formUnion(track.children.map(\.name).filter { ["when", "angles", "ExtendedData"].contains($0) })
        return track.descendants("coord").compactMap { fix in
            let vertex = try? StoredGeometry.Vertex(ordinates: fix.text.split(whereSeparator: \.isWhitespace))
            if vertex == nil { list.warn("a fix with no position that can be read was skipped", line: fix.line) }
            return vertex
        }
    }

    private static func path(in element: XMLTree) throws -> [StoredGeometry.Vertex] {
        try element.descendants("coordinates").flatMap(path(of:))
    }

    /// White space parts the positions, but people also put it after the commas within one.
    private static func path(of coordinates: XMLTree) throws -> [StoredGeometry.Vertex] {
        var positions: [String] = []
        for word in coordinates.characters.split(whereSeparator: \.isWhitespace) {
            let continues =
                !positions.isEmpty && (positions.last?.hasSuffix(",") == true || word.first == UInt8(ascii: ","))
            if continues {
                positions[positions.count - 1] += String(text: word)
            } else {
                positions.append(String(text: word))
            }
        }
        return try positions.map { try StoredGeometry.Vertex(ordinates: $0.split(separator: ",")) }
    }

    /// The members of a `MultiGeometry` as one geometry.
    private static func gathered(_ members: [StoredGeometry]) -> StoredGeometry? {
        guard members.count > 1 else { return members.first }
        let multiple = StoredGeometry.Kind.allCases.first { kind in
            kind.isMultiple && members.allSatisfy { $0.kind == kind.single }
        }
        return multiple.map { StoredGeometry(kind: $0, parts: members.flatMap(\.parts)) }
            ?? StoredGeometry(kind: .collection, members: members)
    }
}
