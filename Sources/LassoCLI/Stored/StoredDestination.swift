import LassoFormats
import LassoKit

/// Where stored geometry is written, which decides whether an input keeps its own format or is converted.
struct StoredDestination: Sendable {
    static let formats: [Format] = [.geojson, .geojsonl, .wkt, .kml, .csv, .tsv, .table]

    private let format: Format?
    private let path: String?
    private let isNamedByOption: Bool
    /// Whether several inputs go into it, whose envelopes and headers cannot follow each other.
    private let isShared: Bool

    init(_ format: Format?, arguments: Arguments, inputCount: Int = 1) {
        self.format = format
        path = arguments.text(.output)
        isNamedByOption = arguments.has(Format.option([], default: ""))
        isShared = inputCount > 1
    }

    private var ending: String { Format.ending(of: path) }

    func promisesOneObject(from input: Input) -> Bool { ending == "geojson" && !input.isSameFile(as: path) }

    /// Returns the format to convert an input to, or `nil` to keep its own.
    func conversion(for reader: inout GeometryReader, from input: Input) throws -> Conversion? {
        let isInPlace = input.isSameFile(as: path)
        // A file that is rewritten in place keeps its format, whatever its owner has named it.
        let keepsFormat = isInPlace && !isNamedByOption && !isShared && ![.gpx, .propertyList].contains(reader.format)
        let conversion = keepsFormat ? nil : try conversion(for: &reader)
        if isInPlace, conversion != nil {
            throw LassoError("the output would replace this input with another kind of thing, so nothing was written")
        }
        guard conversion != nil || reader.isASCIICompatible else { throw LassoError.notUTF8 }
        return conversion
    }

    private func conversion(for reader: inout GeometryReader) throws -> Conversion? {
        let given = reader.format
        let isTabbed = reader.table?.delimiter == UInt8(ascii: "\t")
        switch format {
        case .wkt: return given == .wkt ? nil : .wkt
        case .kml: return given == .kml && !isShared ? nil : .kml
        case .csv: return given == .table && !isTabbed && !isShared ? nil : .csv
        case .tsv: return given == .table && isTabbed && !isShared ? nil : .tsv
        case .table:
            let isHex = Format.hexEndings.contains(ending)
            guard isHex ? reader.table?.holdsHexWKB == true : given == .table || given == .wkt else {
                throw LassoError(
                    "only \(isHex ? "hex WKB" : "a table") is written as that; name the output .csv, .tsv or .wkt")
            }
            return nil
        case .gpx:
            guard given == .gpx else { throw LassoError("only GPX is written as GPX") }
            return nil
        case .geojsonl:
            let asLines: [JSONLayout?] =
                [.oneValue, .values] + (ending.hasPrefix("geojson") || ending.isEmpty ? [] : [.documents])
            return try asLines.contains(reader.jsonLayout()) ? nil : .featureLines
        case .geojson where ending == "geojson":
            return try !isShared && [.oneCollection, .oneValue].contains(reader.jsonLayout()) ? nil : .featureCollection
        case .geojson where ending == "json": return given == .geoJSON && !isShared ? nil : .featureCollection
        case .geojson where given == .wkt: return .geometryLines
        case .geojson where given == .table: return .featureLines
        default: return [.geoJSON, .wkt, .table].contains(given) ? nil : .featureCollection
        }
    }
}
