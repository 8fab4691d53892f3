/// What a drawing is most likely meant to be, and what else it might be.
///
/// ```swift
/// var pad = Sketchpad(viewport: viewport)
/// for touch in touches {
///     if let recognition = try pad.handle(touch).outcome?.recognition { print(recognition.best.kind) }
/// }
/// ```
public struct Recognition: Sendable, Hashable {
    /// The shape to use: `freeform` where no allowed shape is likely enough.
    public let best: ShapeCandidate
    /// How sure the recogniser is of that choice, from 0 to 1. ``SnapOptions/minimumConfidence`` is held against this.
    ///
    /// Doubt between circle and ellipse, or between rectangle and polygon, does not lower it.
    public let confidence: Double
    /// The other candidates, likeliest first.
    public let runnersUp: [ShapeCandidate]
    /// Whether the drawing encloses something, rather than leading somewhere.
    public let isClosed: Bool
    /// Whether its right angles decided it.
    package private(set) var isSquared: Bool = false

    /// Returns this drawing taken as another of its candidates; or `nil` if that was not fitted, or strays from the ink.
    package func choosing(_ kind: ShapeKind) -> Recognition? {
        let all = [best] + runnersUp
        guard let chosen = all.first(where: { $0.kind == kind }), chosen.followsInk else { return nil }
        return Recognition(
            best: chosen, confidence: chosen.confidence, runnersUp: all.filter { $0.kind != kind },
            isClosed: kind == .freeform ? isClosed : kind != .line)
    }

    /// Returns this drawing with every near-right corner made right, or `nil` if it has none.
    package func squared() -> Recognition? {
        guard isClosed, let outline = best.lap.flatMap({ Squaring($0).outlineOnRequest() }) else { return nil }
        return taken(asSquared: outline)
    }

    /// How sure plain right angles make the recogniser.
    static let confidenceOfRightAngles: Double = 0.9

    func taken(asSquared outline: Ring) -> Recognition {
        let kind: ShapeKind = outline.count == 4 && outline.rightAngleCount == 4 ? .rectangle : .polygon
        let doubt = 1 - Self.confidenceOfRightAngles
        let others = ([best] + runnersUp).filter { $0.kind != kind }.map {
            ShapeCandidate(
                kind: $0.kind, confidence: doubt * $0.confidence, fit: $0.fit, levelingAngle: $0.levelingAngle,
                ink: $0.ink,
                lap: $0.lap)
        }
        let squared = ShapeCandidate(
            kind: kind, confidence: 1 - others.sum(of: \.confidence), fit: .polygon(outline), levelingAngle: 0,
            ink: best.ink, lap: best.lap)
        return Recognition(
            best: squared, confidence: squared.confidence, runnersUp: others.sorted { $0.confidence > $1.confidence },
            isClosed: true, isSquared: true)
    }
}

/// One reading of a drawing: a kind of shape, fitted to the ink in view points.
public struct ShapeCandidate: Sendable, Hashable {
    /// The kind of shape.
    public let kind: ShapeKind
    /// The probability that this kind was meant. Over all of a drawing's candidates it sums to 1.
    public let confidence: Double
    package let fit: Figure
    package let levelingAngle: Double
    package let ink: [Point]
    /// The lap of a closed drawing, without its tails.
    let lap: Loop?

    package var figure: Figure { kind == .freeform || levelingAngle == 0 ? fit : fit.leveled(within: levelingAngle) }

    /// The fitted shape. A closed one does not repeat its first point.
    public var outline: [Point] { figure.outline }

    /// The root mean square distance of the ink from the fitted shape, in points.
    public var residual: Double {
        let path = figure.drawnPath
        return (ink.map(path.distance).sum { $0 * $0 } / Double(max(ink.count, 1))).squareRoot()
    }

    /// The farthest that snapping to this shape moves the outline, in points.
    public var displacement: Double {
        guard kind != .freeform, kind != .point else { return 0 }
        let drawn = kind == .line ? ink : lap?.path.closed ?? ink
        // It fails only for points out of range.
        return (try? Deviation.between([drawn], and: [figure.drawnPath])) ?? 0
    }

    /// The corners of a straight-sided shape, or the ends of a line.
    public var corners: [Point]? { [.rectangle, .triangle, .polygon, .line].contains(kind) ? outline : nil }

    /// The centre of a circle or an ellipse, or else the mean of the outline's points.
    public var center: Point { ellipse?.center ?? outline.mean }

    /// The radius of a circle.
    public var radius: Double? { kind == .circle ? ellipse?.majorRadius : nil }

    /// The longer extent of an ellipse or a rectangle, along its own axis.
    public var length: Double? { extent?.length }

    /// The shorter extent of an ellipse or a rectangle, along its own axis.
    public var width: Double? { extent?.width }

    private var extent: (length: Double, width: Double)? {
        if kind == .ellipse, let ellipse { return (2 * ellipse.majorRadius, 2 * ellipse.minorRadius) }
        return rectangleSides.map { ($0.long.length, $0.short.length) }
    }

    /// The angle of an ellipse's or a rectangle's longer axis, in degrees clockwise from level, within ±90.
    public var angle: Double? {
        (kind == .ellipse ? ellipse?.angle : rectangleSides?.long.angle)?.degrees.remainder(dividingBy: 180)
    }

    /// Whether this is a rectangle with equal sides.
    public var isSquare: Bool { rectangleSides.map { $0.long.length - $0.short.length < 1e-6 } ?? false }

    /// Whether most of the ink lies near the fit. Sides fitted to an outline that doubles back can end up anywhere.
    var followsInk: Bool {
        guard case .polygon(let corners) = fit else { return true }
        let sides = corners.closed
        let reach = Box(ink).diagonal / 10
        let spacing = 4
        let strays = stride(from: 0, to: ink.count, by: spacing).count { sides.distance(to: ink[$0]) > reach }
        return strays * spacing <= ink.count / 3
    }

    private var ellipse: Ellipse? { if case .ellipse(let ellipse) = figure { ellipse } else { nil } }

    private var rectangleSides: (long: Vector, short: Vector)? {
        guard kind == .rectangle, case let corners = outline, corners.count == 4 else { return nil }
        let first = corners[1] - corners[0]
        let second = corners[2] - corners[1]
        return first.length + 1e-6 >= second.length ? (first, second) : (second, first)
    }
}
