import Foundation

/// An XML element and all within it, by local names.
package struct XMLTree {
    package let name: String
    let attributes: [(name: String, value: String)]
    package let line: Int
    /// Where it stands among the document's bytes, from its start tag to its end tag.
    var span: Range<Int>
    /// How many of its parent's `characters` came before it.
    package let offset: Int
    var children: [XMLTree] = []
    /// The text directly within it, as UTF-8.
    var characters: [UInt8] = []

    /// Markup that lies within a line of prose. Any other parts the words round it.
    private static let inlineNames: Set<String> = ["a", "b", "i", "u", "em", "strong", "span", "font", "sub", "sup"]

    /// All the words within it, without white space at their ends.
    package var text: String { String(decoding: prose[...].trimmed, as: UTF8.self) }

    package subscript(child: String) -> XMLTree? { children.first { $0.name == child } }

    package subscript(attribute name: String) -> String? { attributes.first { $0.name == name }?.value }

    /// The outermost elements of some names, at any depth, in order.
    func descendants(_ names: String...) -> [XMLTree] { descendants(among: names) }

    func descendants(among names: some Collection<String>) -> [XMLTree] {
        children.flatMap { names.contains($0.name) ? [$0] : $0.descendants(among: names) }
    }

    /// Its data as flat fields: its text under its name, and its attributes and children under names that begin so.
    func fields(named key: String) -> [(key: String, text: String)] {
        let own = attributes.map { (key: $0.name == "href" ? key : "\(key)_\($0.name)", text: $0.value) }
        guard !children.isEmpty, characters.allSatisfy(\.isWhitespace) else {
            return (text.isEmpty ? [] : [(key, text)]) + own
        }
        return own + children.flatMap { $0.fields(named: "\(key)_\($0.name)") }
    }

    private var prose: [UInt8] {
        guard !children.isEmpty else { return characters }
        var prose: [UInt8] = []
        var taken = 0
        for child in children {
            let address = (child[attribute: "href"] ?? child[attribute: "src"]).map { " (\($0))" } ?? ""
            let gap = Self.inlineNames.contains(child.name) ? "" : " "
            prose += characters[taken..<child.offset]
            if prose.last?.isWhitespace == false { prose += gap.utf8 }
            prose += child.prose + address.utf8
            if prose.last?.isWhitespace == false { prose += gap.utf8 }
            taken = child.offset
        }
        return prose + characters[taken...]
    }

}
