import LassoFormats
import LassoKit

/// A fault that `--check` found, to open in a GIS.
struct FaultPoint: Sendable {
    /// The feature or features that have it.
    let subject: String
    let fault: String
    let location: Point

    /// What a list of faults can be written as.
    static let formats: [Format] = [.text, .geojson]

    var line: String { "\(subject): \(fault) at \(location.text)\n" }

    func feature(in input: Input) -> JSONValue {
        [
            "type": "Feature",
            "properties": ["file": .string(input.name), "subject": .string(subject), "fault": .string(fault)],
            "geometry": ["type": "Point", "coordinates": [JSONValue(location.x), JSONValue(location.y)]],
        ]
    }

    static func collection(of features: [JSONValue]) -> String {
        String(
            decoding: JSONValue.object(["type": "FeatureCollection", "features": .array(features)]).line, as: UTF8.self)
    }
}
