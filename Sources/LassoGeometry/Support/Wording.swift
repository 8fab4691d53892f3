extension LassoError {
    /// A refusal of a word that is not among the known ones, with the likeliest of those.
    package static func unknown(_ role: String, _ word: String, among known: [String]) -> LassoError {
        let advice = word.closestMatch(in: known).map { "did you mean \"\($0)\"?" }
        return LassoError(
            "unknown \(role) \(word.quoted); \(advice ?? "expected \(known.joined(separator: ", "))")",
            code: .unknownName)
    }
}

extension String {
    /// This text in quotes, short and free of control characters, for a message.
    package var quoted: String { "\"\(String(prefix(60)).printable)\(count > 60 ? "…" : "")\"" }

    /// This text with the characters that would steer a terminal replaced.
    package var printable: String {
        String(UnicodeScalarView(unicodeScalars.map { $0.value < 0x20 || (0x7F...0x9F).contains($0.value) ? " " : $0 }))
    }

    func closestMatch(in known: [String]) -> String? {
        let typed = Array(lowercased().utf8.prefix(40))
        let scored = known.map { (word: $0, edits: editDistance(typed, Array($0.lowercased().utf8))) }
        return scored.filter { $0.edits <= Swift.max(2, typed.count / 3) }.min { $0.edits < $1.edits }?.word
    }
}

private func editDistance(_ first: [UInt8], _ second: [UInt8]) -> Int {
    var row = Array(0...second.count)
    for (index, letter) in first.enumerated() {
        var next = [index + 1]
        for (column, other) in second.enumerated() {
            next.append(min(row[column] + (letter == other ? 0 : 1), row[column + 1] + 1, next[column] + 1))
        }
        row = next
    }
    return row[second.count]
}

extension Int {
    /// The digits in groups of three, the same in every locale.
    package var grouped: String {
        var text = String(magnitude)
        for offset in stride(from: text.count - 3, to: 0, by: -3) {
            text.insert(",", at: text.index(text.startIndex, offsetBy: offset))
        }
        return self < 0 ? "-" + text : text
    }

    /// For instance "1 hole" or "2 holes".
    package func counting(_ noun: String) -> String { "\(grouped) \(noun)\(self == 1 ? "" : "s")" }
}
