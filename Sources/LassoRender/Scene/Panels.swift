import LassoKit

/// The pictures that show what the engine did.
extension ContactSheet.Panel {
    private static let margin: Double = 14
    /// More marks than this hide the outline that they are on.
    static let mostFaultMarks: Int = 300

    /// A replay's overlays, with the raw strokes faintly under them.
    package init<P>(_ playback: Playback<P>, size: ViewSize, captions: [String]) {
        let framing = Framing(fitting: playback.box, of: playback.view, in: size, margin: 30, largestMagnification: 3)
        let ink = DrawingStep.line(playback.gestures.map { framing.placed($0.raw) }, Palette.ink, width: 1.25)
        let overlays = OverlayPainter(framing: framing).steps(for: playback.model.visibleOverlays)
        let feedback = playback.feedback.last?.feedback.mapped(framing.placed).steps ?? []
        self.init(
            scene: Scene(size: size, steps: [.background(size), ink] + overlays + feedback + framing.scaleBar),
            captions: captions)
    }

    /// A drawing's ink, and the shape fitted to it.
    package init(strokes: [[Point]], fit: ShapeCandidate, captions: [String]) {
        let size = ViewSize(width: 150, height: 130)
        let outline = fit.figure.drawnPath
        let framing = Framing(fitting: Box(strokes.joined() + outline), on: .canvas, in: size, margin: Self.margin)
        let shape: DrawingStep =
            fit.kind == .point
            ? .dots(framing.placed(outline), .blue)
            : .line([framing.placed(outline)], .blue.withOpacity(0.7), width: 2.5)
        let ink = DrawingStep.line(strokes.map(framing.placed), Palette.text, width: 1)
        self.init(
            scene: Scene(size: size, steps: [.background(size)] + (fit.kind == .freeform ? [] : [shape]) + [ink]),
            captions: captions)
    }

    /// Outlines as they were given, with their faults marked, beside the area that they became.
    package init<P>(before given: [[Point]], after area: Area<P>?, faults: [Point], captions: [String]) {
        let half = ViewSize(width: 170, height: 170)
        let lines = P.surface.isMap ? given.map(Antimeridian.unwrapped(_:)) : given
        let framing = Framing(
            fitting: P.surface.box(enclosing: lines.filter { !$0.isEmpty }.map(Box.init)), on: P.surface, in: half,
            margin: Self.margin)
        let ink = lines.flatMap { framing.paths(for: [$0]) }
        let before: [DrawingStep] = [
            .line(ink, Palette.text, width: 1.25),
            .dots(faults.prefix(Self.mostFaultMarks).compactMap(framing.point), Palette.fault),
        ]
        var style = OverlayStyle.drawnArea
        style.lineWidth = 2
        let after: [DrawingStep] = [
            .line(ink, Palette.ink.withOpacity(0.25), width: 1),
            .path(framing.paths(for: area?.joined.rings.map(\.closed) ?? []), closed: true, style: style),
        ]
        let size = ViewSize(width: 2 * half.width, height: half.height)
        let steps = [.background(size)] + before + after.map { $0.shifted(by: Vector(dx: half.width, dy: 0)) }
        self.init(scene: Scene(size: size, steps: steps), captions: captions)
    }
}
