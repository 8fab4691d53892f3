/// The pipeline's last stage: what was judged on the screen, put on the ground.
struct Unprojected<P: Position> {
    var geometry: OverlayGeometry<P>
    var shape: ShapeKind = .freeform
    var repairReport: RepairReport<P>?
    var sketch: Sketch?

    /// It as a new drawing, which gets its id when it is committed; or as all that an earlier one now is.
    func overlay(continuing earlier: Overlay<P>? = nil) -> Overlay<P> {
        var overlay = earlier ?? Overlay(id: .unassigned, geometry)
        if earlier == nil {
            overlay.origin = .drawn
            overlay.layer = OverlayLayer.drawings
        } else {
            overlay.geometry = geometry
        }
        overlay.shape = shape
        overlay.repairReport = repairReport
        overlay.sketch = sketch
        return overlay
    }
}

extension Unprojected {
    /// An area in view points, with the report of its repair.
    init(_ mended: Mended, drawnAs stroke: [Point], through projection: Projection) throws {
        let area = try Area<P>(projection.area(under: mended.area.polygons))
        geometry = try .polygon(area)
        guard !mended.findings.isEmpty else { return }
        repairReport = RepairReport(
            findings: try mended.findings.map { finding in
                let position = try projection.position(at: finding.location)
                return Finding(finding.kind, at: P.surface.isMap ? Antimeridian.wrapped(position) : position)
            },
            areaBefore: P.surface.area(of: [[try projection.path(under: stroke.closed).asRing]]), areaAfter: area.size)
    }

    /// Rings of positions, repaired if they cross; or `nil` if they enclose nothing.
    init?(mending given: [RawPolygon], policy: RepairPolicy) throws {
        let polygons = given.map { $0.map(\.asRing) }
        _ = try Crossings.of(polygons.joined().map(\.closed))
        let mended = try PolygonMending(options: RepairOptions(policy: policy), surface: P.surface).area(of: polygons)
        guard !mended.area.isEmpty else { return nil }
        let area = try Area<P>(mended.area)
        geometry = try .polygon(area)
        guard !mended.findings.isEmpty else { return }
        repairReport = RepairReport(
            findings: mended.findings.map { Finding($0.kind, at: P.surface.nearestCopy(of: $0.location, to: .zero)) },
            areaBefore: P.surface.area(of: polygons), areaAfter: area.size)
    }
}

extension Overlay {
    /// The overlay with the outline that the finger drew, repaired but not snapped.
    package func unsnapped() throws -> Overlay {
        guard let sketch else { return self }
        guard kind != .polyline else {
            return Unprojected(geometry: try .polyline(paths: [sketch.path])).overlay(continuing: self)
        }
        let view = Projection(around: Box(sketch.path).center, pointSize: sketch.pointSize, on: P.surface)
        let stroke = view.viewPoints(for: sketch.path)
        for point in stroke { try point.validateInView() }
        guard let mended = try RingRepair(options: RepairOptions()).area(ofStroke: stroke), !mended.area.isEmpty else {
            return self
        }
        return try Unprojected(mended, drawnAs: stroke, through: view).overlay(continuing: self)
    }
}
