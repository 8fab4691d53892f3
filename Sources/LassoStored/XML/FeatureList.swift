/// The features of one KML or GPX file, and what there is to say about them.
struct FeatureList {
    var features: [XMLRecord] = []
    private var notices: [StoredRecord] = []
    private var warningCount: Int = 0

    /// After so many warnings, the rest are only counted.
    private static let mostWarnings: Int = 100

    /// Returns the notices, and then each feature with the bytes that stand before it, so that all make up the document.
    func records(in document: ArraySlice<UInt8>) -> [StoredRecord] {
        let unsaid = warningCount - Self.mostWarnings
        var records =
            notices + (unsaid > 0 ? [StoredRecord(.notice("warning: \(unsaid.grouped) more like these"))] : [])
        var done = document.startIndex
        for var feature in features {
            if feature.span.lowerBound < done {
                feature.content = .failure(LassoError("it has another feature inside it"))
            }
            feature.text = document[max(feature.span.lowerBound, done)..<max(feature.span.upperBound, done)]
            records.append(StoredRecord(.frame, Record(document[done..<feature.text.startIndex])))
            records.append(StoredRecord(.xml(feature), Record(feature.text, line: feature.line)))
            done = feature.text.endIndex
        }
        return records + [StoredRecord(.frame, Record(document[done...]))]
    }

    mutating func warn(_ words: String, line: Int) {
        warningCount += 1
        if warningCount <= Self.mostWarnings {
            notices.append(StoredRecord(.notice("line \(line): warning: \(words)")))
        }
    }

    /// Notes the data of single fixes, for which no other format has a place.
    mutating func noteOmitted(_ names: Set<String>) {
        guard !names.isEmpty else { return }
        let list = names.sorted().prefix(12).map(\.quoted).joined(separator: ", ")
        notices.append(
            StoredRecord(.omission("warning: each fix keeps its position and altitude, but not its \(list)")))
    }
}

extension StoredVertex {
    /// Reads a longitude, a latitude and perhaps an altitude, which is left out if it is no number.
    init(ordinates texts: some Collection<some StringProtocol>) throws {
        let numbers = texts.map { text in
            (Double(text) ?? Double(String(text).filter { !$0.isWhitespace })).flatMap { $0.isFinite ? $0 : nil }
        }
        guard (2...3).contains(numbers.count), let x = numbers[0], let y = numbers[1] else {
            throw LassoError(
                "\(texts.joined(separator: ",").quoted) is not a longitude, a latitude and perhaps an altitude")
        }
        self.init(position: Point(x: x, y: y), heights: numbers.dropFirst(2).compactMap { $0 })
    }
}
