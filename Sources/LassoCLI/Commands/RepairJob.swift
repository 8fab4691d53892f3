import LassoFormats
import LassoKit

/// Repairs one record of `lasso repair`'s input.
struct RepairJob: Sendable {
    /// What to write. `text` lists the faults.
    var format: Format
    /// Whether that is another format than the input's.
    var isConversion: Bool = false
    var isPlanar: Bool
    let keepsLongEdges: Bool
    let closesLines: Bool
    let cleansWalks: Bool
    let policy: RepairPolicy
    let budget: GeometryBudget
    let overrides: TraceOverrides
    /// Whether the record's areas are only gathered, for `lasso clean`.
    var isSurvey: Bool = false
    /// What `lasso clean` made of them.
    var replacements: [LayerMember] = []

    /// Room for a usual batch of plain records.
    private static let batchBytes: Int = 1 << 15

    func repair(_ record: StoredRecord, at place: Place) throws -> Product {
        switch record {
        case .json(let piece):
            return try repair(piece, at: place)
        case .member(let feature, let isFirst):
            let json = try locating("line \(feature.line)") {
                try (cleansWalks ? feature.cleaningWalk() : feature).json
            }
            var product = try repair(json, line: feature.line, isMember: true)
            if let edge = feature.unwalkedEdge {
                product.messages.append(
                    "line \(feature.line): warning: the track was closed by an edge of \(Surface.map.text(length: edge)) that nobody walked; give --open-tracks if it is no boundary"
                )
            }
            return member(product, isFirst: isFirst)
        case .wkt(let text):
            return try repair(wkt: text)
        case .row(let row, let layout) where format == .table:
            return repair(row, of: layout)
        case .row:
            guard let feature = try record.features().first else { return Product() }
            return try repair(feature.geometry, line: feature.line, as: feature.json).product
        case .header(let text, _), .padding(let text):
            return Product(bytes: isConversion ? [] : Array(text.bytes))
        case .propertyList:
            let features = try record.features().map(\.json)
            return try repair(
                .object(["type": JSONValue(GeoJSONType.featureCollection), "features": .array(features)]), line: 1)
        case .notice(let warning), .omission(let warning):
            return Product(messages: [warning])
        }
    }

    /// Adds a plainly valid polygon to a product, and says whether the record was one.
    func pass(_ record: StoredRecord, into product: inout Product) -> Bool {
        guard budget.isUnlimited, !isConversion || format == .text else { return false }
        let plain: (polygon: PlainPolygon, line: [UInt8])?
        switch record {
        case .wkt(let text):
            plain = PlainPolygon.repairing(wkt: text, on: isPlanar ? .canvas : .map)
        case .json(.value(let text)), .json(.feature(let text, _)):
            plain =
                isPlanar
                ? PlainPolygon.repairing(json: text, on: Point.self)
                : PlainPolygon.repairing(json: text, on: Coordinate.self)
        default: return false
        }
        guard let plain else { return false }
        product.plain.valid += 1
        if plain.polygon.runsBackwards { product.plain.rewound += 1 }
        if plain.polygon.firstRepeat != nil { product.plain.withRepeats += 1 }
        guard format != .text else { return true }
        if product.bytes.isEmpty { product.bytes.reserveCapacity(Self.batchBytes) }
        if case .json(.feature(_, let isFirst)) = record {
            product.bytes += Self.member(plain.line, isFirst: isFirst)
        } else {
            product.bytes += plain.line
        }
        return true
    }

    private func repair(_ piece: JSONSplitter.Piece, at place: Place) throws -> Product {
        switch piece {
        case .closing where !isPlanar && piece.declaredSurface == .canvas:
            return Product(
                messages: ["its \"crs\" comes after its features, and says that they are not degrees; give --planar"],
                hasFailed: true, spoilsOutput: true)
        case .opening(let envelope), .closing(let envelope):
            return Product(bytes: format == .geojson ? envelope : [])
        case .feature(let record, let isFirst):
            // A collection that lost a feature is not the input repaired, so it must not replace a file.
            do {
                return member(try repair(JSONValue(record), line: record.line, isMember: true), isFirst: isFirst)
            } catch {
                return member(
                    Product(
                        bytes: format == .geojson ? Array("null\n".utf8) : [], messages: ["\(error)"], hasFailed: true,
                        spoilsOutput: true), isFirst: isFirst)
            }
        case .value(let record) where GeoJSONType.isGeoJSON(record):
            return try repair(JSONValue(record), line: record.line)
        case .value(let record):
            if let json = try? JSONValue(record), json == .null || json["type"] != nil || json.isMongoDocument,
                json["events", "actions"] == nil
            {
                return try repair(json, line: record.line)
            }
            guard !isSurvey else {
                throw LassoError("this is no stored geometry; replay a trace into GeoJSON first").within(
                    "line \(record.line)")
            }
            return try Run.play(record, with: overrides) { trace in
                try trace.surface == .canvas
                    ? repair(trace, at: place, on: Point.self) : repair(trace, at: place, on: Coordinate.self)
            }
        }
    }

    private func member(_ product: Product, isFirst: Bool) -> Product {
        var member = product
        if format == .geojson { member.bytes = Self.member(product.bytes, isFirst: isFirst) }
        return member
    }

    /// A feature's line as it stands within a collection.
    private static func member(_ line: [UInt8], isFirst: Bool) -> [UInt8] {
        Array((isFirst ? "\n" : ",\n").utf8) + line.dropLast()
    }

    private func repair(wkt record: Record) throws -> Product {
        let geometry = try WKTReader.geometry(in: record)
        var (product, changed) = try repair(geometry, line: record.line, as: format == .geojson ? geometry.json : nil)
        if format == .wkt {
            product.bytes = changed == nil ? record.asOneLine ?? Array((geometry.wkt + "\n").utf8) : product.bytes
        }
        return product
    }

    /// A refused row stays in its place as it came.
    private func repair(_ row: TableRow, of layout: TableLayout) -> Product {
        var product = Product()
        do {
            product.bytes = try layout.bytes(of: row) { geometry in
                let result = try repair(geometry, line: row.record.line, as: nil)
                product = result.product
                return result.changed
            }
        } catch {
            let place = "line \(row.record.line)"
            product = Product(
                bytes: Array(row.record.bytes),
                messages: [(error as? LassoError)?.place.first == place ? "\(error)" : "\(place): \(error)"],
                hasFailed: true)
        }
        return product
    }

    /// - Parameter json: The same as GeoJSON, for where that is to be written.
    private func repair(_ geometry: StoredGeometry?, line: Int, as json: @autoclosure () -> JSONValue?) throws -> (
        product: Product, changed: StoredGeometry?
    ) {
        var job = self
        job.isPlanar = isPlanar || geometry?.surface == .canvas
        if format == .geojson, let json = json() { return (try job.repair(json, line: line), nil) }
        func repair<P: Position>(on _: P.Type) throws -> (Product, StoredGeometry?) {
            var repair: GeometryRepair<P> = makeRepair()
            let changed = try locating("line \(line)") { try geometry.flatMap { try repair.repaired($0) } }
            var account = RepairAccount(format: format, isSurvey: isSurvey, reference: geometry?.reference)
            account.note(repair, line: line)
            if format == .wkt { account.product.append((changed ?? geometry ?? .empty).wkt + "\n") }
            return (account.product, changed)
        }
        return try job.isPlanar ? repair(on: Point.self) : repair(on: Coordinate.self)
    }

    private func repair(_ json: JSONValue, line: Int, isMember: Bool = false) throws -> Product {
        func repair<P: Position>(on _: P.Type) throws -> Product {
            var repair: GeometryRepair<P> = makeRepair()
            var account = RepairAccount(
                format: format, isSurvey: isSurvey, reference: isSurvey ? json.declaredReference : nil)
            try locating("line \(line)") {
                let repaired = isMember ? repair.repaired(member: json, place: nil) : try repair.repaired(json)
                if format == .geojson { account.product.bytes = repaired.line }
                guard format == .wkt else { return }
                for feature in repaired["features"]?.array ?? [repaired] {
                    let geometry = try? StoredFeature.all(in: feature, line: line).first?.geometry
                    account.product.append((geometry ?? .empty).wkt + "\n")
                }
            }
            account.note(repair, line: line)
            return account.product
        }
        return try isPlanar || json.declaredSurface == .canvas ? repair(on: Point.self) : repair(on: Coordinate.self)
    }

    private func makeRepair<P>() -> GeometryRepair<P> {
        var repairer = PolygonRepairer<P>()
        repairer.options.policy = policy
        repairer.longEdges = keepsLongEdges ? .longWay : .judged
        if P.surface.isMap { repairer.outOfRangeAdvice = "; if these are not degrees, give --planar" }
        var repair = GeometryRepair(repairer: repairer, budget: budget)
        repair.closesLines = closesLines
        repair.tidies = format != .table
        repair.replacements = replacements.map { $0.area as? Area<P> }
        return repair
    }

    /// A trace is played with the lasso in hand, so that its outlines are repaired and never snapped.
    private func repair<P: Position>(_ given: Trace, at place: Place, on _: P.Type) throws -> Product {
        let trace = given.replacingTools { $0 == .auto ? .lasso : $0 }
        var account = RepairAccount(format: format, product: Product(isConversion: true))
        var replayer = try TraceReplayer<P>(trace)
        while let update = try replayer.step(showsPreviews: false) {
            if update.outcome?.reason == .selfCrossing {
                throw LassoError("\(NoOverlayReason.selfCrossing)", code: .invalidGeometry)
            }
            guard let outcome = update.outcome, outcome.overlay?.area != nil || outcome.reason == .noArea else {
                continue
            }
            let ink = try outcome.stroke.map(Projection(replayer.sketchpad.viewport).position)
            let report = outcome.repairReport ?? RepairReport(findings: [], areaBefore: 0, areaAfter: 0)
            account.note(report, area: outcome.overlay?.area, given: [ink], name: trace.id ?? place.name)
        }
        let fitted = try replayer.sketchpad.model.fitted(to: budget)
        account.product.messages += budget.warnings(for: fitted.value)
        account.product.deviation = Length(value: fitted.deviation, surface: P.surface)
        if format == .geojson { account.product.bytes = try fitted.value.documentLine(id: trace.id) }
        if format == .wkt { account.product.append(fitted.value.wkt + "\n") }
        return account.product
    }
}
