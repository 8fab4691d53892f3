import Foundation
import GeneratedTown
import HandMotion
import LassoFormats
import LassoKit
import TestSupport

/// Uses the playground as a person would: it presses only what can be seen, with a mouse or with a finger.
final class Visitor {
    enum Device: CaseIterable {
        case desktop, phone
    }

    let browser: Browser
    private let device: Device
    private let sandbox: Sandbox
    private var hand = Hand(seed: 1)

    init(at server: Server, on device: Device, in sandbox: Sandbox) throws {
        self.device = device
        self.sandbox = sandbox
        browser = try Browser(in: sandbox)
        hand.stride = 11
        if device == .desktop {
            try browser.send("Emulation.setTouchEmulationEnabled", ["enabled": false])
            try browser.resize(width: 1_100, height: 680)
        }
        try visit(server)
    }

    func visit(_ server: Server) throws {
        try browser.open("about:blank", isAddress: true)
        try browser.open(server.firstLine, isAddress: true)
        try wait(for: "document.querySelector('[name=tool]:checked') !== null")
    }

    func wait(for condition: String, line: Int = #line) throws {
        try browser.wait(line: line) { try browser.value(condition).bool == true }
    }

    func text(of selector: String) throws -> String {
        try browser.value("document.querySelector('\(selector)').innerText").string ?? ""
    }

    /// Waits until the element is on top at its middle, and presses there.
    func press(_ selector: String, line: Int = #line) throws {
        var place = [Double]()
        try browser.wait(line: line) {
            place =
                try browser.value(
                    """
                    { const target = document.querySelector('\(selector)');
                      target?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
                      const { x, y, width, height } = target?.getBoundingClientRect() ?? new DOMRect();
                      const middle = [x + width / 2, y + height / 2];
                      target?.contains(document.elementFromPoint(...middle)) ? middle : [] }
                    """
                ).array?.compactMap(\.number) ?? []
            return !place.isEmpty
        }
        try stroke([Point(x: place[0], y: place[1])])
    }

    func take(_ tool: String) throws {
        try press("[name=tool][value=\(tool)]")
        try wait(for: "document.querySelector('[name=tool]:checked').value == '\(tool)'")
    }

    /// The browser's own menu cannot be reached through its protocol.
    func choose(combine mode: String) throws {
        try choose(mode, in: "combine")
    }

    func choose(_ value: String, in menu: String) throws {
        try browser.value("\(menu).value = '\(value)'; \(menu).dispatchEvent(new Event('change'))")
    }

    func type(_ text: String, into selector: String) throws {
        try press(selector)
        try wait(for: "document.activeElement.matches('\(selector)')")
        try browser.value("document.activeElement.select()")
        try browser.send("Input.insertText", ["text": text])
        try browser.press("Enter", code: 13)
    }

    func drop(_ text: String, named name: String) throws {
        try drop(Data(text.utf8), named: name)
    }

    func drop(_ bytes: Data, named name: String) throws {
        try browser.value(
            """
            { const dataTransfer = new DataTransfer();
              dataTransfer.items.add(new File([Uint8Array.from(atob('\(bytes.base64EncodedString())'), c => c.charCodeAt(0))], '\(name)'));
              document.dispatchEvent(new DragEvent('drop', { dataTransfer })) }
            """)
    }

    var viewport: Viewport {
        get throws {
            let state =
                try browser.value(
                    """
                    { const { center, zoom } = JSON.parse(localStorage.view), { top, width, height } = map.getBoundingClientRect();
                      [...center, zoom, top, width, height] }
                    """
                ).array?.compactMap(\.number) ?? []
            return try Viewport(
                size: ViewSize(width: state[4], height: state[5]),
                center: Coordinate(latitude: state[0], longitude: state[1]), zoom: state[2],
                origin: Point(x: 0, y: state[3]))
        }
    }

    /// Where places on the town's grid of streets are on the screen.
    func onScreen(_ places: [Point]) throws -> [Point] {
        let viewport = try viewport
        return places.compactMap { viewport.point(for: Town.position($0.x, $0.y)) }
    }

    func stroke(_ points: [Point]) throws { try device == .phone ? browser.draw(points) : browser.drag(points) }

    func sketch(_ path: [Point]) throws { try stroke(hand.follow(path)) }

    /// Draws through corners of the town's grid.
    func draw(_ corners: (Double, Double)...) throws {
        try sketch(onScreen(MeasuredPath(Ideal.points(corners)).samples(count: 90)))
    }

    func tap(_ x: Double, _ y: Double) throws { try stroke(onScreen([Point(x: x, y: y)])) }

    func download(_ what: String, as name: String) throws -> String {
        try sandbox.run("rm -f \(name)")
        try browser.value("document.querySelector('[data-download=\(what)]').click()")
        try browser.wait { (try? sandbox.text(name))?.isEmpty == false }
        return try sandbox.text(name)
    }

    func drawing() throws -> OverlayModel<Coordinate> {
        try OverlayModel(geoJSON: download("geojson", as: "drawing.geojson").utf8)
    }

    func screenshots(_ name: String) throws {
        for scheme in ["dark", "light"] {
            try browser.send(
                "Emulation.setEmulatedMedia", ["features": [["name": "prefers-color-scheme", "value": scheme]]])
            try browser.value("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
            try browser.screenshot("\(name)-\(device)-\(scheme)")
        }
    }
}
