import LassoFormats
import LassoKit

/// One trace's part of the replay page. The engine's results are in it as markup, each marked with the events between
/// which it shows; the page's script only moves the clock.
package enum Player {

    private static let layers: [(name: String, caption: String)] = [
        ("raw", "Raw stroke"), ("simplified", "Simplified"), ("crossings", "Crossings"), ("fit", "Fit"),
        ("overlays", "Overlays"), ("feedback", "Handles"),
    ]

    private static let mostFeedbackStates: Int = 200
    private static let mostUpdatedVertices: Int = 100_000

    package static func html<P>(_ playback: Playback<P>, title: String) -> String {
        let framing = Framing(
            fitting: playback.box, of: playback.view, in: ViewSize(width: 480, height: 480), margin: 36,
            largestMagnification: 3)
        let (shapes, items) = overlays(of: playback, in: framing)
        let ends = playback.gestures.dropFirst().map { Optional($0.moment) } + [nil]
        let analyses = zip(playback.gestures, ends).map {
            "<g\(showing(from: $0.moment, until: $1))>\(analysis(of: $0, in: framing))</g>"
        }
        let strokes = playback.gestures.enumerated().map {
            "<li\(showing(from: $1.moment))>\(facts(of: $1.outcome, number: $0 + 1))</li>"
        }
        let toggles = layers.map {
            "<label class=\"key-\($0)\"><input type=\"checkbox\" value=\"\($0)\" checked> \($1)</label>"
        }
        let count = playback.touches.count
        return """
            <section class="player" data-events="\(events(of: playback, in: framing))">
            <h1>\(title.escapedForMarkup)</h1>
            <div class="stage">
            <svg viewBox="0 0 480 480" role="img" aria-label="The drawing and its overlays" \(Scene.svgDefaults)>
            <g class="overlays">\(shapes)</g>
            <path class="raw"/>
            \(analyses.joined(separator: "\n"))
            <g class="feedback">\(feedback(of: playback, in: framing))</g>
            <path class="fingers"/>
            <g class="scale">\(framing.scaleBar.map(\.svg).joined())</g>
            </svg>
            <div class="controls">
            <button type="button">Play</button>
            <input type="range" min="0" max="\(count)" value="\(count)" aria-label="Events played">
            <output></output>
            </div>
            </div>
            <aside>
            <fieldset><legend>Show</legend>\(toggles.joined())</fieldset>
            <h2>Overlays</h2>
            <ul>\(items)</ul>
            <h2>Strokes</h2>
            <ul>\(strokes.joined())</ul>
            </aside>
            </section>

            """
    }

    private static func showing(from: Int, until: Int? = nil) -> String {
        " data-from=\"\(from)\"" + (until.map { " data-until=\"\($0)\"" } ?? "")
    }

    /// For each event `[seconds, phase, finger, x, y]`, or only `[seconds]` for an action. Long pauses are cut short.
    private static func events<P>(of playback: Playback<P>, in framing: Framing) -> String {
        var clock = 0.0
        var latest = Double?.none
        let rows = playback.touches.enumerated().map { index, touch -> JSONValue in
            let untimed = playback.instantEvents.contains(index) ? 0 : touch == nil ? 0.3 : 1.0 / 120
            clock += touch?.time.map { ($0 - (latest ?? $0)).clamped(to: 0...1) } ?? untimed
            latest = touch?.time ?? latest
            let time = JSONValue(clock.rounded(decimals: 3))
            guard let touch, let point = framing.placed([touch.location]).first?.rounded(decimals: 1) else {
                return .array([time])
            }
            return .array([
                time, JSONValue(touch.phase), JSONValue(touch.finger), JSONValue(point.x), JSONValue(point.y),
            ])
        }
        return JSONValue.array(rows).json.escapedForMarkup
    }

    /// Every state that an overlay was in, as a picture and as a list item.
    private static func overlays<P>(of playback: Playback<P>, in framing: Framing) -> (shapes: String, facts: String) {
        var states: [(overlay: Overlay<P>, from: Int, until: Int?)] = []
        var current: [OverlayID: Int] = [:]
        for (moment, changes) in thinned(playback.changes) {
            for id in changes.removed + changes.shown.map(\.id) {
                if let index = current.removeValue(forKey: id) { states[index].until = moment }
            }
            for overlay in changes.shown {
                current[overlay.id] = states.count
                states.append((overlay, moment, nil))
            }
        }
        states.sort { $0.overlay.isBelow($1.overlay) }
        let painter = OverlayPainter(framing: framing)
        let shapes = states.map {
            "<g\(showing(from: $1, until: $2))>\(painter.steps(for: [$0]).map(\.svg).joined())</g>"
        }
        let facts = states.map { overlay, from, until in
            let heading = "\(overlay.displayTitle ?? overlay.id.description): \(overlay.noun)"
            return "<li\(showing(from: from, until: until))>\(item(heading, overlay.facts()))</li>"
        }
        return (shapes.joined(separator: "\n"), facts.joined())
    }

    /// An area that grows with every stroke would make the page quadratic, so some of its states on the way are left out.
    private static func thinned<P>(_ history: [(moment: Int, changes: OverlayChanges<P>)]) -> [(
        moment: Int, changes: (removed: [OverlayID], shown: [Overlay<P>])
    )] {
        let updates = history.flatMap(\.changes.updated)
        let step = updates.reduce(0) { $0 + $1.geometry.linework.joined().count } / mostUpdatedVertices + 1
        let lastUpdates = Dictionary(updates.enumerated().map { ($1.id, $0 + 1) }) { _, last in last }
        var number = 0
        return history.map { moment, changes in
            let kept = changes.updated.filter { overlay in
                number += 1
                return number.isMultiple(of: step) || lastUpdates[overlay.id] == number
            }
            return (moment, (changes.removed, kept + changes.added))
        }
    }

    /// A drag changes what is shown at every touch, so only some of those states are kept, and each one that lasts.
    private static func feedback<P>(of playback: Playback<P>, in framing: Framing) -> String {
        let states = playback.feedback
        let step = states.count / mostFeedbackStates + 1
        let kept = states.indices.filter {
            $0.isMultiple(of: step) || $0 + 1 == states.count
                || playback.touches[states[$0].moment - 1]?.phase == .ended
        }.map { states[$0] }
        return zip(kept, kept.dropFirst().map { Optional($0.moment) } + [nil]).compactMap { state, end in
            let steps = state.feedback.mapped(framing.placed).steps
            return steps.isEmpty ? nil : "<g\(showing(from: state.moment, until: end))>\(steps.map(\.svg).joined())</g>"
        }.joined(separator: "\n")
    }

    private static func analysis<P>(of gesture: Playback<P>.Gesture, in framing: Framing) -> String {
        let simplified = framing.placed(gesture.simplified)
        func dots(_ points: [Point]) -> String { svgPathData(points.map { [$0, $0] }) }
        let crossings = (try? Crossings.of([simplified])) ?? []  // Too many to count are too many to mark.
        let paths = [
            ("fit", svgPathData(([gesture.fit] + gesture.followed).map(framing.placed))),
            ("simplified", svgPathData([simplified])),
            ("simplified vertices", dots(simplified)), ("crossings", dots(crossings)),
        ]
        return paths.map { "<path class=\"\($0)\" d=\"\($1)\"/>" }.joined()
    }

    private static func facts<P>(of outcome: Outcome<P>, number: Int) -> String {
        var lines = [
            "\(outcome.stroke.count.counting("point"))"
                + (outcome.simplifiedStroke.isEmpty ? "" : ", simplified to \(outcome.simplifiedStroke.count)")
        ]
        if let recognition = outcome.recognition {
            let likely = [recognition.best] + recognition.runnersUp.filter { $0.confidence >= 0.005 }
            lines.append(
                "likelihood: " + likely.map { "\($0.kind) \($0.confidence.percentage)" }.joined(separator: ", "))
            if let snap = outcome.snap {
                lines.append(
                    "\(recognition.confidence.percentage) sure, moved up to \(snap.displacement.text(decimals: 0)) pt")
            }
        }
        lines += (outcome.repairReport?.kinds ?? []).map { "\($0.fault): \($0.remedy)" }
        let snap = outcome.snap?.kind.name
        return item("Stroke \(number): \(outcome.reason?.description ?? snap ?? outcome.overlay?.noun ?? "")", lines)
    }

    private static func item(_ heading: String, _ lines: [String]) -> String {
        "<b>\(heading.escapedForMarkup)</b>" + lines.map { "<span>\($0.escapedForMarkup)</span>" }.joined()
    }
}
