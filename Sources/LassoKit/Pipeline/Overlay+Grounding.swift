/// The pipeline's last stage: what was judged on the screen becomes an overlay's geometry.
extension Overlay {
    /// A new drawing, which gets its id when it is committed.
    init(drawn geometry: OverlayGeometry<P>) {
        self.init(id: .unassigned, geometry)
        origin = .drawn
        layer = OverlayLayer.drawings
    }

    /// Takes an area in view points as the geometry, with the report of its repair.
    mutating func setArea(_ mended: Mended, drawnAs stroke: [Point], through projection: Projection) throws {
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

    /// Takes rings of positions as the geometry, and repairs them if they cross. It says whether they enclose anything.
    mutating func setArea(mending given: [RawPolygon], policy: RepairPolicy) throws -> Bool {
        let polygons = given.map { $0.map(\.asRing) }
        _ = try Crossings.of(polygons.joined().map(\.closed))
        let mended = try PolygonMending(options: RepairOptions(policy: policy), surface: P.surface).area(of: polygons)
        guard !mended.area.isEmpty else { return false }
        let area = try Area<P>(mended.area)
        try setArea(area, shape: shape)
        guard !mended.findings.isEmpty else { return true }
        repairReport = RepairReport(
            findings: mended.findings.map { Finding($0.kind, at: P.surface.nearestCopy(of: $0.location, to: .zero)) },
            areaBefore: P.surface.area(of: polygons), areaAfter: area.size)
        return true
    }

    /// Takes another area as the geometry. The vertices that stay keep any altitudes that they were loaded with.
    mutating func setArea(_ area: Area<P>, shape: ShapeKind?) throws {
        let relief = stored.relief
        geometry = try .polygon(area)
        self.shape = shape
        stored.relief = relief?.draped(over: geometry.linework, on: P.surface)
    }

    /// Takes the same area with more vertices along its edges, and stays all that it was.
    mutating func setRefinedArea(_ area: Area<P>) throws {
        let old = self
        try setArea(area, shape: shape)
        if case .circle(let disc, _) = old.geometry.form { geometry = OverlayGeometry(.circle(disc, area)) }
        shape = old.shape
        repairReport = old.repairReport
        sketch = old.sketch
    }

    /// What it is once a part of its outline has been changed: corners stay corners, and curves become freehand.
    var shapeWhenCut: ShapeKind? {
        kind == .circle || [.circle, .ellipse, .freeform].contains(shape) ? .freeform : .polygon
    }

    /// The overlay with the outline that the finger drew, repaired but not snapped.
    package func unsnapped() throws -> Overlay {
        guard let sketch else { return self }
        var restored = self
        if kind == .polyline {
            restored.geometry = try .polyline(paths: [sketch.path])
        } else {
            let view = Projection(around: Box(sketch.path).center, pointSize: sketch.pointSize, on: P.surface)
            let stroke = view.viewPoints(for: sketch.path)
            for point in stroke { try point.validateInView() }
            guard let mended = try RingRepair(options: RepairOptions()).area(ofStroke: stroke), !mended.area.isEmpty
            else { return self }
            try restored.setArea(mended, drawnAs: stroke, through: view)
        }
        restored.shape = .freeform
        return restored
    }
}

extension OverlayModel {
    /// Turns a snapped overlay back into the outline as it was drawn, as one step to undo. Any other stays as it is.
    @discardableResult
    public mutating func unsnap(_ id: OverlayID) throws -> OverlayChanges<P> {
        try edit(id) { $0 = try $0.unsnapped() }
    }
}
