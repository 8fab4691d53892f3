import Foundation
import LassoFormats
import LassoKit

/// Loads traces, and stored geometry of any format, into one drawing.
struct DrawingLoader {
    let console: Console
    var overrides: TraceOverrides?
    var propertyLists: MapPropertyList = MapPropertyList()
    var tracks: TrackRule = .judged
    /// Whether what is loaded will be saved, so that data which is not carried over deserves a warning.
    var reportsOmissions: Bool = false
    /// Whether features are kept as they came, to be saved so if nobody changes them.
    var keepsSources: Bool = false
    /// Whether positions are planar, whatever a file says or leaves unsaid.
    var isPlanar: Bool = false
    /// The projection that the inputs name, if they name one.
    private(set) var reference: ReferenceSystem?
    var pictures: Pictures = Pictures()
    var drawing: Drawing?
    /// Whether every input so far was GeoJSON, so that a saved document holds all that they did.
    private(set) var isAllGeoJSON: Bool = true

    init(console: Console, overrides: TraceOverrides? = nil) {
        self.console = console
        self.overrides = overrides
    }

    func model<P>() throws -> OverlayModel<P> { try drawing?.model() ?? OverlayModel() }

    mutating func load(_ input: Input) throws {
        try locating(input.name) { try load(GeometryReader(input.stream(), tracks: tracks), from: input) }
    }

    mutating func load(_ given: GeometryReader, from input: Input) throws {
        var reader = given
        var collection = CollectionAssembler()
        isAllGeoJSON = isAllGeoJSON && reader.format == .geoJSON
        if let bytes = reader.propertyList { return try loadPropertyList(bytes, from: input) }
        var isInArray = false
        while let record = try reader.nextRecord() {
            switch record.kind {
            case .notice(let words): console.report("\(input.name): \(words)")
            case .omission(let words): if reportsOmissions { console.report("\(input.name): \(words)") }
            case .envelope(.opening(JSONSplitter.arrayOpening)): isInArray = true
            case .envelope(let piece), .lateProjection(let piece):
                if !isInArray, let whole = try collection.value(after: piece) { try load(whole, from: input) }
                isInArray = false
            case .json(_, .member(let isFirst, _)) where !isInArray:
                _ = try collection.value(after: .feature(record.text, isFirst: isFirst))
            case .json where record.isTrace: try play(Trace(record.text))
            case .json where !record.text.topLevelKeys.contains("_id"):
                try load(LazyGeoJSON(JSONValue(record.text)), from: input)
            default:
                guard let feature = try record.feature(), feature.geometry != nil || reader.format != .wkt else {
                    continue
                }
                try locating("line \(feature.line)") {
                    try load(LazyGeoJSON(feature.json), on: feature.geometry?.surface, from: input)
                }
            }
        }
    }

    private mutating func load(_ given: LazyGeoJSON, on declared: Surface? = nil, from input: Input) throws {
        try given.head.declaredReference?.requireSameProjection(as: reference)
        reference = reference ?? given.head.declaredReference
        var adopted = pictures
        var hasUnfinishedPolygon = false
        func prepare(_ feature: JSONValue) -> JSONValue {
            hasUnfinishedPolygon = hasUnfinishedPolygon || feature.hasUnfinishedPolygon
            return adopted.adopting(imagesOf: feature, in: input)
        }
        if isPlanar || declared ?? given.head.declaredSurface == .canvas {
            drawing = .canvas(
                try changed { [keepsSources] in
                    try $0.load(given, on: .canvas, keepingSources: keepsSources, prepare: prepare)
                })
        } else {
            drawing = .map(
                try changed { [keepsSources] in try $0.load(given, keepingSources: keepsSources, prepare: prepare) })
        }
        pictures = adopted
        if hasUnfinishedPolygon { console.report("\(input.name): \(JSONValue.unfinishedWarning)") }
    }

    private mutating func play(_ given: Trace) throws {
        let trace = overrides?.applied(to: given) ?? given
        func play<P>(onto model: inout OverlayModel<P>) throws { try model.play(trace) }
        isAllGeoJSON = false
        drawing = trace.surface == .canvas ? .canvas(try changed(by: play)) : .map(try changed(by: play))
    }

    private mutating func loadPropertyList(_ bytes: [UInt8], from input: Input) throws {
        var reader = propertyLists
        let beside = input.stem + ".png"
        reader.layer = input.stem
        if let chosen = reader.imageSource {
            reader.imageSource = pictures.adopt(chosen: chosen)
        } else if FileManager.default.fileExists(atPath: input.resolving(beside)) {
            reader.imageSource = pictures.adopt(beside, in: input)
        }
        let overlays = try reader.overlays(in: bytes)
        drawing = .map(try changed { $0.add(contentsOf: overlays) })
    }

    /// Takes the model out of `drawing`, so that changing it does not copy it.
    private mutating func changed<P>(by change: (inout OverlayModel<P>) throws -> Void) throws -> OverlayModel<P> {
        var model: OverlayModel<P> = try model()
        drawing = nil
        try change(&model)
        return model
    }
}
