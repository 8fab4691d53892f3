extension String {
    /// This text, safe inside an XML or HTML element or attribute. Characters that XML forbids become U+FFFD.
    package var escapedForMarkup: String {
        var escaped = ""
        for scalar in unicodeScalars {
            switch scalar {
            case "&": escaped += "&amp;"
            case "<": escaped += "&lt;"
            case ">": escaped += "&gt;"
            case "\"": escaped += "&quot;"
            case "\t", "\n", "\r": escaped += "&#\(scalar.value);"
            case "\0"..<" ", "\u{FFFE}", "\u{FFFF}": escaped += "\u{FFFD}"
            default: escaped.unicodeScalars.append(scalar)
            }
        }
        return escaped
    }

    /// The text that some HTML with no tags stands for, as far as `escapedForMarkup` would have written it.
    var unescapedFromMarkup: String {
        guard utf8.contains(UInt8(ascii: "&")), !utf8.contains(UInt8(ascii: "<")) else { return self }
        return ["<", ">", "\"", "\t", "\n", "\r", "&"].reduce(self) { $0.replacing($1.escapedForMarkup, with: $1) }
    }
}
