import LassoFormats
import LassoKit

/// The card that shows the selection's name, colour and properties, and changes them.
extension Tab {
    var inspection: JSONValue? {
        guard controller.tool == .edit, let overlay = controller.selection else { return nil }
        let properties = overlay.properties.members.filter { $0.key != "name" || !overlay.isNamedByProperty }
        let color = overlay.kind == .annotation ? overlay.appearance.fill : overlay.appearance.stroke
        return [
            "id": .string(overlay.id.description), "name": .string(overlay.displayTitle ?? ""),
            "color": .string(color.hex),
            "properties": .array(properties.map { [.string($0.key), .string($0.value.string ?? $0.value.json)] }),
        ]
    }

    /// A change names its overlay, since a text field may give up its text only after another has been selected.
    func apply(_ change: JSONValue) throws {
        try controller.model.edit(OverlayID(change["id"]?.string ?? "")) { overlay in
            if let name = change["name"]?.string { overlay.rename(to: name) }
            if let color = change["color"]?.string.flatMap(OverlayColor.init(hex:)) { overlay.tint(color) }
            if let key = change["key"]?.string, let text = change["text"]?.string {
                overlay.setProperty(key, typed: text)
            }
        }
    }
}

extension Overlay {
    fileprivate var isNamedByProperty: Bool { title == nil && properties["name"]?.string != nil }

    /// The name stays where the person's own file had it.
    fileprivate mutating func rename(to name: String) {
        if isNamedByProperty { properties["name"] = .string(name) } else { title = name.isEmpty ? nil : name }
    }

    fileprivate mutating func tint(_ color: OverlayColor) {
        let tinted = OverlayStyle(stroke: color, lineWidth: appearance.lineWidth, fill: color.withOpacity(0.2))
        style = kind == .annotation ? OverlayStyle(stroke: .white, fill: color) : tinted
    }

    /// Text stays text, and a number stays a number for as long as it reads as one.
    fileprivate mutating func setProperty(_ key: String, typed text: String) {
        let parsed = properties[key]?.string == nil ? try? JSONValue(json: text.utf8) : nil
        properties[key] = parsed ?? .string(text)
    }
}
