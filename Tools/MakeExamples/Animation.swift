import GeneratedTown
import HandMotion
import LassoKit
import LassoRender

/// An animated SVG in which generated strokes are drawn in turn, and each fades into what the engine made of it.
struct Animation {
    private struct Act {
        let ink: [Point]
        let result: Scene
    }

    private static let secondsPerAct: Int = 3
    /// When the finger lifts, and when the shape has taken the ink's place, as percentages of an act.
    private static let lift: Int = 57
    private static let settled: Int = 72

    private let viewport: Viewport
    private let town: OverlayModel<Coordinate>

    init() throws {
        viewport = try Viewport(size: ViewSize(width: 840, height: 330), center: Town.position(0, 0.4), zoom: 14.8)
        town = try Town(reach: 8).model()
    }

    func svg() throws -> String {
        let acts = try acts()
        let backdrop = Snapshot<Coordinate>(viewport: viewport).svg(of: town).replacing("</svg>\n", with: "")
        let groups = acts.enumerated().map { index, act in
            """
            <path class="ink" style="animation-name: ink\(index)" pathLength="1" d="\(svgPathData([act.ink]))"/>
            <g class="shape" style="animation-name: shape\(index)">\(act.result.steps.map(\.svg).joined())</g>

            """
        }
        return backdrop + style(actCount: acts.count) + groups.joined() + "</svg>\n"
    }

    private func acts() throws -> [Act] {
        var hand = Hand(seed: 6)
        hand.wobble = 6
        hand.rounding = 30
        let corners = Ideal.points([(-1, -1), (1, -1), (1, 0), (2, 0), (2, 2), (0, 2), (0, 1), (-1, 1), (-1, -1)])
        let streets = MeasuredPath(corners).samples(count: 200).compactMap {
            viewport.point(for: Town.position($0.x, $0.y))
        }
        let circle = Ideal.ellipse(205, 180).placed(at: Point(x: 150, y: 165))
        let rectangle = Ideal.rectangle(190, 125).placed(turnedBy: -0.5, at: Point(x: 705, y: 165))
        return [
            try act(hand.circle(circle, laps: 1.08), color: 0x1971C2, follows: false),
            try act(hand.follow(streets), color: 0xC2255C, follows: true),
            try act(hand.circle(rectangle, laps: 0.97, from: 0.1), color: 0xE8590C, follows: false),
        ]
    }

    private func act(_ ink: [Point], color: UInt32, follows: Bool) throws -> Act {
        var pad = Sketchpad(viewport: viewport)
        if follows { pad.guides = Guides(town.overlays.filter { $0.layer == "streets" }) }
        for touch in ink.touches(startingAt: 0) { try pad.handle(touch) }
        var model = OverlayModel<Coordinate>()
        for var overlay in pad.model.overlays {
            overlay.style = OverlayStyle(tint: OverlayColor(rgb: color))
            overlay.title = UnitSystem.metric.text(area: overlay.area?.size ?? 0)
            model.add(overlay)
        }
        var snapshot = Snapshot<Coordinate>(viewport: viewport)
        snapshot.background = .clear
        snapshot.showsScaleBar = false
        return Act(ink: ink, result: snapshot.scene(of: model))
    }

    /// The last act's time passes once more, with every shape on show. A reader who wants no motion sees just that.
    private func style(actCount: Int) -> String {
        let keyframes = (0..<actCount).map { index in
            func time(_ percentage: Int) -> String { "\((100 * index + percentage) / (actCount + 1))%" }
            return """
                @keyframes ink\(index) { 0%, \(time(0)) { stroke-dashoffset: 1.01; opacity: 1 } \
                \(time(Self.lift)) { stroke-dashoffset: 0; opacity: 1 } \(time(100)), 100% { opacity: 0 } }
                @keyframes shape\(index) { 0%, \(time(Self.lift)), 100% { opacity: 0 } \
                \(time(Self.settled)), 97% { opacity: 1 } }

                """
        }
        return """
            <style>
            .ink { fill: none; stroke: #22272e; stroke-width: 3; stroke-dasharray: 1 2; opacity: 0 }
            @media (prefers-reduced-motion: no-preference) {
            .ink, .shape { animation: \((actCount + 1) * Self.secondsPerAct)s linear infinite } }
            \(keyframes.joined())</style>

            """
    }
}
