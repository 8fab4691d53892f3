/// What finished ink is on the screen, before it is put on the ground.
struct Reading {
    enum Form {
        case figure(Figure)
        case region(Mended)

        case nothing(NoOverlayReason)
    }

    var form: Form
    var shape: ShapeKind = .freeform
    /// The simplified ink.
    var outline: [Point] = []
    var recognition: Recognition?

}

/// The pipeline from ink to overlay: recognise cleaned ink, or else simplify, close and repair it; then unproject.
struct Interpreter {
    let settings: SketchSettings
    let projection: Projection

    /// A dragged box or circle thinner than this, in points, encloses nothing.
    static let thinnestFigure: Double = 1

    func route(along stroke: [Point]) -> Reading {
        let outline = simplified(stroke)
        return Reading(form: .figure(.path(outline)), outline: outline)
    }

    func region(within stroke: [Point]) throws -> Reading {
        let outline = simplified(stroke)
        return Reading(form: try repaired(outline), outline: outline)
    }

    /// The shape that some strokes make together; else their region if they are nearly closed, else their route.
    func shape(of strokes: [[Point]], isHeld: Bool, as chosen: StrokeReading? = nil) throws -> Reading {
        var options = settings.snapping
        if chosen?.shape != nil { options.expects = .shapes }
        let own = ShapeRecognizer(options: options).recognize(cleaned: strokes, isHeld: isHeld)
        guard
            let recognition = chosen.map({ $0 == .squared ? own.squared() : own.choosing($0.shape ?? .freeform) })
                ?? own
        else {
            return Reading(form: .nothing(.notOnOffer))
        }
        return try read(simplified(Chain(strokes).points), as: recognition)
    }

    /// Puts a reading on the ground, as the geometry of an overlay.
    func overlay<P>(for reading: Reading, continuing earlier: Overlay<P>? = nil) throws -> Overlay<P>? {
        var drawn: Unprojected<P>
        switch reading.form {
        case .nothing: return nil
        case .region(let mended): drawn = try Unprojected(mended, drawnAs: reading.outline, through: projection)
        case .figure(let figure): drawn = Unprojected(geometry: try geometry(of: figure, shape: reading.shape))
        }
        // What is round in a pitched view is an ellipse on the ground.
        drawn.shape = reading.shape == .circle && !projection.keepsShapes ? .ellipse : reading.shape
        if reading.recognition != nil, reading.shape != .freeform { drawn.sketch = try sketch(of: reading.outline) }
        return drawn.overlay(continuing: earlier)
    }

    /// An outline as drawn, to keep beside what it became.
    func sketch(of outline: [Point]) throws -> Sketch {
        Sketch(
            path: try outline.map(projection.position),
            pointSize: projection.pointSize(at: Box(outline).center).rounded(decimals: 6))
    }

    private func simplified(_ stroke: [Point]) -> [Point] {
        stroke.simplifiedEitherWay(tolerance: settings.simplifyTolerance)
    }

    private func read(_ outline: [Point], as recognition: Recognition) throws -> Reading {
        let kind = recognition.best.kind
        let figure = recognition.best.figure
        var reading = Reading(form: .figure(.path(outline)), outline: outline, recognition: recognition)
        if kind == .point {
            reading.form = .nothing(.tap)
        } else if kind != .freeform, try isSound(figure) {
            reading.form = .figure(figure)
            reading.shape = kind
        } else if recognition.isClosed {
            let region = try repaired(outline)
            if case .nothing(.noArea) = region { return reading }
            reading.form = region
        }
        return reading
    }

    /// Whether a fitted figure can stand as it is. Sides fitted to a star drawn in one stroke cross each other.
    private func isSound(_ figure: Figure) throws -> Bool {
        guard case .polygon(let corners) = figure else { return true }
        return try abs(corners.signedArea) > Self.thinnestFigure * corners.perimeter
            && (corners.isPlainlySimple || Crossings.of([corners.closed]).isEmpty)
    }

    private func repaired(_ outline: [Point]) throws -> Reading.Form {
        guard let mended = try RingRepair(options: settings.repair).area(ofStroke: outline) else {
            return .nothing(.selfCrossing)
        }
        return mended.area.isEmpty ? .nothing(.noArea) : .region(mended)
    }

    private func geometry<P>(of figure: Figure, shape: ShapeKind) throws -> OverlayGeometry<P> {
        if case .path(let points) = figure { return try .polyline(paths: [projection.path(under: points)]) }
        let area = try Area<P>(projection.area(under: [[figure.outline]]))
        guard shape == .circle, projection.keepsShapes, !area.isEmpty, case .ellipse(let circle) = figure else {
            return try .polygon(area)
        }
        let radius = (circle.majorRadius * projection.pointSize(at: circle.center)).rounded(decimals: 4)
        return OverlayGeometry(
            .circle(Disc(center: try projection.position(at: circle.center), radius: radius, isGeodesic: false), area))
    }
}
