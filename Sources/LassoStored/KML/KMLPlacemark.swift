/// Where one placemark keeps its properties, so that some can be changed and the rest of its markup stays.
struct KMLPlacemark {
    private let text: ArraySlice<UInt8>
    private let element: XMLTree

    init(_ text: ArraySlice<UInt8>) throws { (self.text, element) = (text, try XMLReader.tree(of: text)) }

    /// Returns the edits that make a revision of its properties, where `old` are those that were read from it.
    func edits(for revision: FeatureRevision, of old: JSONObject) throws -> [ByteEdit] {
        guard revision.geometry == nil || element.descendants("Track").isEmpty else {
            throw LassoError("a track's times cannot follow a change of its line; export KML instead")
        }
        var (unstyled, before) = (revision.applied(to: old), old)
        let oldParts = KMLStyle.parts(taking: &before)
        let parts = KMLStyle.parts(taking: &unstyled).filter { !oldParts.contains($0) }
        var (edits, headings, data) = (element["Style"].map { restyling($0, with: parts) } ?? [], "", JSONObject())
        let fields = fields
        for member in revision.properties.members {
            let key = member.key == "title" && fields["title"] == nil && old["name"] == nil ? "name" : member.key
            let words = (member.value.string ?? member.value.json).escapedForMarkup
            // Viewers read a description as HTML.
            let markup = key == "description" ? words.escapedForMarkup : words
            if let field = fields[key] {
                let removal = ByteEdit(range: field.span, bytes: [])
                edits.append(
                    member.value == .null ? removal : text.edit(filling: (field["value"] ?? field).span, with: markup))
            } else if unstyled[member.key] ?? .null == .null {
                continue
            } else if KMLReader.headings.contains(key) {
                headings += KML.element(key, markup)
            } else if old[key] == nil || key == "folder" {
                data.append(key, member.value)
            } else {
                throw LassoError("the property \(key.quoted) lies in markup that cannot be changed; export KML instead")
            }
        }
        let container = element["ExtendedData"]
        if let container, !data.members.isEmpty {
            edits.append(text.edit(appending: KML.fields(data), to: container.span))
        }
        let added =
            headings + (element["Style"] == nil ? KMLStyle.markup(of: parts) : "")
            + (container == nil ? KML.data(data) : "")
        // The schema has these before the geometry.
        let place = element.children.first { KMLReader.geometries.contains($0.name) }?.span.lowerBound
        return edits + [
            place.map { ByteEdit(range: $0..<$0, bytes: added.asASCIIMarkup) }
                ?? text.edit(appending: added, to: element.span)
        ]
    }

    /// The elements that hold one property each, by the keys that the reader gives them.
    private var fields: [String: XMLTree] {
        let times = element.descendants("TimeStamp", "TimeSpan").flatMap(\.children)
        let data = element["ExtendedData"]?.descendants("Data", "SimpleData") ?? []
        let plain = element.children.filter {
            KMLReader.headings.contains($0.name) || $0.children.isEmpty && !KMLReader.notData.contains($0.name)
        }
        var (fields, keys) = ([String: XMLTree](), UniqueKeys())
        for field in plain + times + data {
            let name = field[attribute: "name"] ?? (field.name == "when" ? "time" : field.name)
            let key = fields[name] != nil && KMLReader.headings.contains(name) ? "data_" + name : name
            fields[keys.claim(key)] = field
        }
        return fields
    }

    /// A part that the style has already keeps all but its colour and width, such as its icon.
    private func restyling(_ style: XMLTree, with parts: [KMLStyle.Part]) -> [ByteEdit] {
        let missing = parts.filter { style[$0.name] == nil }.map(\.markup).joined()
        return parts.compactMap { part in
            style[part.name].map { old in
                let kept = old.children.filter { !["color", "width"].contains($0.name) }.map {
                    String(lossy: text[$0.span])
                }
                return text.edit(filling: old.span, with: part.content + kept.joined())
            }
        } + [text.edit(appending: missing, to: style.span)]
    }
}
