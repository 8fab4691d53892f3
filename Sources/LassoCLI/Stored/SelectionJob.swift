import LassoFormats
import LassoKit

/// Passes on the records whose points lie in an area. It works on one thread, since the areas' index does.
struct SelectionJob<P: Position> {
    let selection: PointSelection<P>
    /// Whether the records outside are passed on too.
    let keepsAll: Bool
    /// The column or key that holds the points, if one is named.
    let field: String?
    private(set) var pointCount: Int = 0
    private(set) var insideCount: Int = 0
    /// The records that are no points.
    private(set) var otherCount: Int = 0
    /// Whether no member of the collection in hand has been passed on yet.
    private var isFirst: Bool = true

    private static var batchSize: Int { 8_192 }

    init(selection: PointSelection<P>, keepsAll: Bool, field: String?) {
        (self.selection, self.keepsAll, self.field) = (selection, keepsAll, field)
    }

    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    mutating func select(from source: StoredInput, in run: Run) throws {
        source.decodesText = source.decodesText || selection.tag != nil
        if let field { try locating(source.input.name) { try source.table?.requireGeometry(in: field) } }
        try run.begin(source)
        var product = Product(recordCount: 0)
        while case (let record?, _) = try locating(source.input.name, source.next) {
            try locating(source.input.name) { try take(record, from: source, into: &product) }
            product.recordCount += 1
            guard product.recordCount == Self.batchSize || product.hasFailed else { continue }
            try run.deliver([product], from: source.input)
            product = Product(recordCount: 0)
        }
        try run.deliver([product], from: source.input)
    }

    private mutating func take(_ record: StoredRecord, from source: StoredInput, into product: inout Product) throws {
        switch (record.kind, selection.tag) {
        case (.notice(let words), _), (.omission(let words), _):
            if source.conversion != nil || source.format == .table { product.messages.append(words) }
        case (.header(let layout), let tag?):
            let header = try layout.header(adding: [tag.name])
            if source.conversion == nil { product.bytes += header }
        case (.lateProjection, _) where P.surface.isMap:
            throw LassoError("the points are in planar units, and the area is not")
        case (.frame, _) where source.format == .table || source.format == .wkt:
            if keepsAll { product.passOn(record, as: source.conversion) }
        case _ where !record.isFeature:
            product.passOn(record, as: source.conversion)
            isFirst = true
        default:
            do {
                try take(feature: record, as: source.conversion, into: &product)
            } catch let error as LassoError {
                guard error.code != .mixedSurfaces else { throw error }
                product.fail("\(error)")
                if keepsAll { product.passOn(record, isFirst: isFirst, as: source.conversion) }
                isFirst = isFirst && !keepsAll
            }
        }
    }

    private mutating func take(feature record: StoredRecord, as conversion: Conversion?, into product: inout Product)
        throws
    {
        guard var parsed = try record.parsed() else { return }
        try locating("line \(record.text.line)") {
            let location = try parsed.location(in: field).flatMap { $0.places.isEmpty ? nil : $0 }
            if pointCount == 0, let location { try selection.requireProjected(location) }
            let area = try location.flatMap(selection.area)
            if location == nil { otherCount += 1 } else { pointCount += 1 }
            if area != nil { insideCount += 1 }
            guard area != nil || keepsAll else { return }
            if let tag = selection.tag { try parsed.add(property: tag.name, area.map { tag.values[$0] } ?? .null) }
            try product.take(parsed, for: record, isFirst: isFirst, as: conversion)
            isFirst = false
        }
    }
}
