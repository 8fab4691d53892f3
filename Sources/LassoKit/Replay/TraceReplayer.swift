/// Plays a trace into the same ``Sketchpad`` that live touches use: at once, step by step, or at the recorded pace.
///
/// ```swift
/// var replayer = try TraceReplayer<Coordinate>(trace)
/// let model = try replayer.run()
/// ```
public struct TraceReplayer<P: Position>: Sendable {
    /// The sketchpad, as the events so far have left it.
    public private(set) var sketchpad: Sketchpad<P>
    /// How many of the trace's events have been played.
    public private(set) var playedCount: Int = 0
    private let events: [TraceEvent]
    private var hasEnded: Bool = false

    /// A pause longer than this, in seconds, is a fault in the recording's clock, and is not waited out.
    private static var longestPause: Double { 3_600 }

    /// Prepares to play a trace onto a model, with guides beside those that it holds itself.
    ///
    /// - Throws: ``LassoError/Code/mixedSurfaces`` if the trace is of a canvas and `P` is ``Coordinate``, or the other
    ///   way about.
    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    public init(_ trace: Trace, onto model: OverlayModel<P> = OverlayModel(), guides: Guides<P> = Guides()) throws {
        guard trace.surface == P.surface else { throw LassoError.mixedSurfaces }
        sketchpad = Sketchpad(over: trace.viewport, tool: trace.tool, combine: trace.combine)
        sketchpad.settings = trace.settings
        sketchpad.model = model
        sketchpad.guides = guides
        sketchpad.session.script.mergesPatches = model.count > 0
        sketchpad.session.script.yieldsToReview = true
        events = trace.events
    }

    /// The app's own review, to be asked in place of the verdicts in the trace, so that a test notices when it changes.
    public var review: (@Sendable (inout Draft<P>) -> Void)? {
        get { sketchpad.review }
        set { sketchpad.review = newValue }
    }

    /// Plays the next event, or after the last finishes an open stroke or outline. It gives `nil` when there is nothing left.
    ///
    /// After a refusal, which names the event, playing can go on with the next.
    ///
    /// - Throws: A ``LassoError`` that names the event that was refused.
    public mutating func step() throws -> Update<P>? {
        do {
            guard playedCount < events.count else { return try finish() }
            playedCount += 1
            switch events[playedCount - 1] {
            case .touch(let touch): return try sketchpad.handle(touch)
            case .action(let action): return try sketchpad.perform(action)
            }
        } catch let error as LassoError {
            throw error.within("event \(playedCount)")
        }
    }

    private mutating func finish() throws -> Update<P>? {
        let isOpen = sketchpad.hasOpenOutline
        guard !hasEnded, isOpen || sketchpad.isDrawing else { return nil }
        hasEnded = true
        return isOpen ? try sketchpad.finish().adding(.unclosedOutline) : try sketchpad.finish()
    }

    /// Plays all that is left at once, and gives the model.
    ///
    /// - Throws: A ``LassoError`` that names the event that was refused.
    @discardableResult
    public mutating func run() throws -> OverlayModel<P> { try run(showsPreviews: false) { _ in } }

    /// Plays all that is left at once, with each event's update, and gives the model.
    ///
    /// - Throws: A ``LassoError`` that names the event that was refused, or what `onUpdate` throws.
    @discardableResult
    public mutating func run(onUpdate: (Update<P>) throws -> Void) throws -> OverlayModel<P> {
        try run(showsPreviews: true, onUpdate: onUpdate)
    }

    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    package mutating func run(showsPreviews: Bool, onUpdate: (Update<P>) throws -> Void) throws -> OverlayModel<P> {
        while let update = try step(showsPreviews: showsPreviews) { try onUpdate(update) }
        return sketchpad.model
    }

    /// Without previews, a move that only extends the stroke has no update, and those are nearly all of a trace.
    package mutating func step(showsPreviews: Bool) throws -> Update<P>? {
        sketchpad.givesFeedback = showsPreviews
        defer { sketchpad.givesFeedback = true }
        if !showsPreviews { playMoves() }
        return try step()
    }

    /// Stops at any other event, and at one that is refused, which `step()` then names.
    private mutating func playMoves() {
        while playedCount < events.count, case .touch(let touch) = events[playedCount], sketchpad.takeMove(touch) {
            playedCount += 1
        }
    }

    /// Plays all that is left at the recorded pace, on the caller's clock and in the caller's isolation.
    ///
    /// - Throws: A ``LassoError`` that names the event that was refused, or what `onUpdate` throws.
    @discardableResult
    public mutating func play<C: Clock>(
        on clock: C, isolation: isolated (any Actor)? = #isolation, onUpdate: (Update<P>) throws -> Void
    ) async throws -> OverlayModel<P> where C.Duration == Duration {
        var deadline = clock.now
        var latest = Double?.none
        while true {
            if playedCount < events.count, let time = events[playedCount].time, time.isFinite {
                let pause = time - (latest ?? time)
                latest = max(time, latest ?? time)
                if pause > 0, pause < Self.longestPause {
                    deadline = deadline.advanced(by: .seconds(pause))
                    try await clock.sleep(until: deadline, tolerance: nil)
                }
            }
            guard let update = try step() else { return sketchpad.model }
            try onUpdate(update)
        }
    }
}

extension OverlayModel {
    /// Plays a trace onto this model without copying it. If that throws, the model is left empty.
    package mutating func play(_ trace: Trace) throws {
        var replayer = try TraceReplayer(trace, onto: self)
        self = OverlayModel()
        self = try replayer.run()
    }
}
