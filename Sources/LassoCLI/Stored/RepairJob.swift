import LassoFormats
import LassoKit

/// Takes each record of one input the same way: parse it, put other polygons in its polygons' place, and write it.
///
/// It is a class since a copy for each record would cost a tenth of a plain record's time.
final class RepairJob: Sendable {
    struct Options: Sendable {
        var repairer: StoredRepairer
        var budget: GeometryBudget = GeometryBudget()
        var closesLines: Bool = false
        /// A list of faults or a picture, to give in place of the records.
        var report: Format?
    }

    private let options: Options
    private let conversion: Conversion?
    /// Whether the input goes back whole, so that nothing in it is passed over.
    private let isLossless: Bool

    /// Room for a usual batch of plain records.
    private static let batchBytes: Int = 1 << 17

    init(_ options: Options, for source: StoredInput) {
        self.options = options
        conversion = source.conversion
        isLossless = source.format == .kml && source.conversion == nil && options.report == nil
    }

    /// Returns what a record gives. One that is refused is passed on as it came.
    ///
    /// - Parameter repair: Gives the repair of each of the record's polygons in turn.
    func product(of record: StoredRecord, repair: (StoredGeometry) throws -> RepairedPolygon) -> Product {
        do {
            guard var parsed = try record.parsed() else { return product(between: record) }
            var account = RepairAccount(format: options.report, place: record.place(of: parsed))
            account.product.messages = parsed.warnings.map { "\(account.place): \($0)" }
            account.product.hasFailed = options.report == .text && parsed.isUnfinished
            try locating(account.place) {
                let tidies = conversion != nil || options.report != nil || !parsed.keepsValidPolygonsAsWritten
                let polygons = try parsed.mapPolygons(closesLines: options.closesLines, tidies: tidies, repair)
                for polygon in polygons { try account.note(polygon, budget: options.budget) }
                if options.report == nil {
                    try account.product.take(parsed, report: polygons.report, for: record, as: conversion)
                }
            }
            return account.product
        } catch {
            return product(refusing: record, because: error)
        }
    }

    func product(refusing record: StoredRecord, because error: any Error) -> Product {
        var product = Product(messages: ["\(error)"], hasFailed: true)
        if options.report == nil { product.passOn(record, as: conversion) }
        return product
    }

    /// Adds a plainly valid polygon to a product, and returns whether the record was one.
    func pass(_ record: StoredRecord, into product: inout Product) -> Bool {
        guard options.budget.isUnlimited, conversion == nil, options.report?.isPicture != true,
            let plain = record.plainPolygon(isPlanar: options.repairer.isPlanar)
        else { return false }
        product.plain.valid += 1
        if plain.polygon.runsBackwards { product.plain.rewound += 1 }
        if plain.polygon.firstRepeat != nil { product.plain.withRepeats += 1 }
        guard options.report == nil else { return true }
        if product.bytes.isEmpty { product.bytes.reserveCapacity(Self.batchBytes) }
        record.write(plain.line, to: &product.bytes)
        return true
    }

    /// Returns the repairs of each record's polygons, with nothing written.
    func survey(_ records: [StoredRecord]) throws -> [Result<(place: String, polygons: [RepairedPolygon]), any Error>] {
        try records.concurrentMap { [options] record in
            Result {
                guard var parsed = try record.parsed() else { return ("", []) }
                let place = record.place(of: parsed)
                return (
                    place,
                    try locating(place) {
                        try parsed.mapPolygons(closesLines: options.closesLines, options.repairer.repair)
                    }
                )
            }
        }
    }

    private func product(between record: StoredRecord) -> Product {
        var product = Product()
        switch record.kind {
        case .notice(let words), .omission(let words): product.messages = isLossless ? [] : [words]
        case .lateProjection where !options.repairer.isPlanar:
            product.fail("its \"crs\" comes after its features, and says that they are not degrees; give --planar")
            product.spoilsOutput = true
        default: break
        }
        if options.report == nil { product.passOn(record, as: conversion) }
        return product
    }
}

extension StoredRecord {
    /// Returns its line, and its feature's name if that has one, for a message.
    func place(of parsed: any ParsedRecord) -> String {
        "line \(text.line)" + (parsed.name.map { ", feature \($0.quoted)" } ?? "")
    }
}

extension Product {
    /// Adds a record as it now stands: in its own format, or as a feature to convert.
    mutating func take(
        _ parsed: any ParsedRecord, report: JSONObject? = nil, for record: StoredRecord, isFirst: Bool? = nil,
        as conversion: Conversion?
    ) throws {
        guard conversion == nil else {
            var feature = try parsed.feature()
            feature.report = report ?? feature.report
            return features.append(feature)
        }
        var noted = parsed
        if let report { noted.add(report: report) }
        record.write(noted.bytes, isFirst: isFirst, to: &bytes)
    }

    /// Adds a record as it came.
    mutating func passOn(_ record: StoredRecord, isFirst: Bool? = nil, as conversion: Conversion?) {
        if conversion == nil {
            record.write(record.text.bytes, isFirst: isFirst, to: &bytes)
        } else if record.isFeature {
            features.append(record.fallback)
        }
    }
}
