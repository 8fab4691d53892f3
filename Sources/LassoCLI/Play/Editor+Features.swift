import Foundation
import LassoControl
import LassoFormats
import LassoKit

/// The list of features, and the card that shows the selection's name, colour and properties.
extension Editor {
    private static var longestList: Int { 200 }
    private static var palette: [UInt32] {
        [0x1C7ED6, 0xE8590C, 0x2F9E44, 0x9C36B5, 0xE0A800, 0x0C8599, 0xE03131, 0x6C757D]
    }

    var inspection: JSONValue? {
        let selected = controller.selectedOverlays
        guard let first = selected.first else { return nil }
        let color = first.kind == .annotation ? first.appearance.fill : first.appearance.stroke
        let properties = first.properties.members.filter { $0.key != "name" || !first.isNamedByProperty }
        return .object([
            "ids": .array(selected.map { .string($0.id.description) }), "name": .string(first.displayTitle ?? ""),
            "color": .string(color.hex),
            "radius": controller.selection?.geometry.radius.map { JSONValue($0.rounded(decimals: 2)) },
            "properties": .array(
                selected.count > 1
                    ? [] : properties.map { [.string($0.key), .string($0.value.string ?? $0.value.json)] }),
        ])
    }

    func changeFeatures(as message: JSONValue) throws {
        if let change = message["change"] { try apply(change) }
        if let key = message["colorBy"]?.string { try color(by: key) }
        if let key = message["labelBy"]?.string {
            host.painter.labelKey = key.isEmpty ? nil : key
            for overlay in controller.model.visibleOverlays { host.update(overlay) }
        }
        if let query = message["list"]?.string { list(matching: query) }
        if let overlay = message["reveal"]?.string.flatMap({ controller.model[OverlayID($0)] }) {
            controller.perform(.selectOverlay(overlay.id))
            let box = overlay.geometry.box
            host.order("bounds", host.painter.bounds(box.expanded(by: box.diagonal / 6)) ?? .null)
        }
    }

    /// A change names its overlays, since a text field may give up its text only after another has been selected.
    private func apply(_ change: JSONValue) throws {
        var model = controller.model
        let peer = change["key"]?.string.flatMap { key in
            model.overlays.lazy.compactMap { $0.properties[key] }.first { $0 != .null }
        }
        try model.transaction { model in
            for id in change["ids"]?.array?.compactMap(\.string) ?? [] {
                try model.edit(OverlayID(id)) { overlay in
                    if let name = change["name"]?.string { overlay.rename(to: name) }
                    if let color = change["color"]?.string.flatMap(OverlayColor.init(hex:)) { overlay.tint(color) }
                    if let key = change["key"]?.string, let text = change["text"]?.string {
                        try overlay.setProperty(key, typed: text, like: peer)
                    }
                }
            }
        }
        controller.model = model
    }

    /// Few values get a colour each. More, if they are numbers, get one from pale to dark.
    private func color(by key: String) throws {
        let overlays = controller.model.visibleOverlays.filter { $0.properties[key] ?? .null != .null }
        let values = overlays.compactMap { $0.properties[key] }.uniqued()
        let numbers = values.compactMap(\.number).sorted()
        let isRamp = numbers.count == values.count && values.count > Self.palette.count
        let ordered = isRamp ? values.sorted { $0.number ?? 0 < $1.number ?? 0 } : values
        let ramp: [UInt32] = [0xF2C94C, 0xF08C00, 0xE03131, 0x9C36B5, 0x364FC7]
        let colors = Dictionary(
            uniqueKeysWithValues: ordered.enumerated().map {
                ($1, OverlayColor(rgb: isRamp ? ramp[$0 * ramp.count / ordered.count] : Self.palette[cyclic: $0]))
            })
        var model = controller.model
        try model.transaction { model in
            for overlay in overlays {
                guard let color = overlay.properties[key].flatMap({ colors[$0] }) else { continue }
                try model.edit(overlay.id) { $0.tint(color) }
            }
        }
        controller.model = model
        say("Coloured \(overlays.count.counting("shape")) by \(key).")
    }

    private func list(matching query: String) {
        let all = controller.model.visibleOverlays
        let found = all.filter { overlay in
            query.isEmpty
                || ([overlay.displayTitle] + overlay.properties.members.map(\.value.scalarText)).contains {
                    $0?.range(of: query, options: [.caseInsensitive, .diacriticInsensitive]) != nil
                }
        }
        let rows = found.prefix(Self.longestList).map { overlay -> JSONValue in
            [
                "id": .string(overlay.id.description), "title": .string(overlay.displayTitle ?? overlay.id.description),
                "size": .string(Narration.size(of: overlay, with: controller.localizer) ?? ""),
                "color": .string(
                    (overlay.kind == .annotation ? overlay.appearance.fill : overlay.appearance.stroke).hex),
            ]
        }
        let keys = all.flatMap { $0.properties.members.map(\.key) }.uniqued()
        host.order(
            "list", ["rows": .array(rows), "count": JSONValue(found.count), "keys": .array(keys.map(JSONValue.string))])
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

    /// A property keeps its type, and a new one takes that of its `peer` on other overlays. With none, it is a number
    /// or a truth only if that is written just as it was typed, so that "007" stays text.
    fileprivate mutating func setProperty(_ key: String, typed text: String, like peer: JSONValue?) throws {
        let parsed = text.isEmpty ? .null : try? JSONValue(json: text.utf8)
        switch (properties[key].flatMap { $0 == .null ? nil : $0 } ?? peer, parsed) {
        case (nil, let value?) where value.json == text && value.string == nil: properties[key] = value
        case (nil, _), (.string?, _): properties[key] = .string(text)
        case (let old?, let new?) where new == .null || new.typeName == old.typeName: properties[key] = new
        case (let old?, _): throw LassoError("\(key.quoted) must be \(old.typeName)")
        }
    }
}

extension JSONValue {
    fileprivate var typeName: String {
        string != nil
            ? "text"
            : number != nil
                ? "a number, such as 4.5" : array != nil ? "a list" : object != nil ? "an object" : "true or false"
    }
}
