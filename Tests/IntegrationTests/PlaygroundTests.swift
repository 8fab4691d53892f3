import Foundation
import GeneratedTown
import HandMotion
import LassoFormats
import LassoKit
import LassoRender
import TestSupport
import Testing

extension Integration {
    struct PlaygroundTests {
        let sandbox: Sandbox

        init() throws { sandbox = try Sandbox() }

        func saved(from browser: Browser) throws -> OverlayModel<Coordinate> {
            try OverlayModel(geoJSON: browser.download("geojson", as: "drawing.geojson", in: sandbox).utf8)
        }

        /// Where places on the town's grid of streets are on the screen.
        func onScreen(_ places: [Point], in browser: Browser) throws -> [Point] {
            let state =
                try browser.value(
                    "[...JSON.parse(sessionStorage.view).flat(), ...['top', 'width', 'height'].map(key => map.getBoundingClientRect()[key])]"
                ).array?.compactMap(\.number) ?? []
            let view = try Viewport(
                size: ViewSize(width: state[4], height: state[5]),
                center: Coordinate(latitude: state[0], longitude: state[1]), zoom: state[2],
                origin: Point(x: 0, y: state[3]))
            return places.compactMap { view.point(for: Town.position($0.x, $0.y)) }
        }

        @Test func aFingerDrawsFollowsSplitsAndEditsAndTheTraceReplays() throws {
            let server = try Server("lasso play --no-open", in: sandbox)
            let browser = try Browser(in: sandbox)
            var hand = Hand(seed: 1)
            hand.stride = 11
            func draw(_ corners: (Double, Double)...) throws {
                let path = try onScreen(MeasuredPath(Ideal.points(corners)).samples(count: 90), in: browser)
                try browser.draw(hand.follow(path))
            }
            try browser.resize(width: 1_000, height: 640)
            try browser.openPlayground(server)
            try draw((-4, -1), (-1, -1), (-1, 1), (-2, 2), (-4, 1.9), (-4, -1))
            #expect(try saved(from: browser).overlays.map(\.followed.isEmpty) == [false])
            try browser.click("[value=split]")
            try draw((-4.4, 0), (-0.6, 0))
            try browser.click("#follow")
            try browser.click("[value=auto]")
            try draw((2.4, -0.6), (4.4, -0.3), (4.2, 1.1), (2.2, 0.8), (2.4, -0.6))
            try browser.click("[value=edit]")
            let inside = try onScreen(points((3.3, 0.2)), in: browser)
            try browser.draw(inside)
            let before = try saved(from: browser)
            try draw((3.3, 0.2), (3.5, 0.6))
            #expect(try saved(from: browser) != before)
            try browser.click("[value=circle]")
            try browser.touch("touchStart", onScreen(points((0.9, 1)), in: browser))
            try browser.touch("touchMove", onScreen(points((1.5, 1)), in: browser))
            try browser.wait(for: "measure.value.startsWith('circle')")
            try browser.touch("touchEnd", [])
            try browser.click("[value=edit]")
            try browser.wait(for: "feedback.children.length > 1")
            try browser.screenshot("playground")

            let model = try saved(from: browser)
            var replayer = try TraceReplayer<Coordinate>(
                Trace(json: browser.download("trace", as: "drawing.json", in: sandbox).utf8))
            #expect(model.count == 4)
            #expect(try replayer.run() == model)

            try browser.send(
                "Emulation.setEmulatedMedia", ["features": [["name": "prefers-color-scheme", "value": "dark"]]])
            try browser.resize(width: 390, height: 844)
            try browser.value("window.isOld = true")
            try browser.send("Page.reload")
            try browser.wait { (try? browser.value("!window.isOld && feedback.children.length > 1").bool) == true }
            #expect(try saved(from: browser) == model)
            #expect(try browser.value("document.documentElement.scrollWidth").number == 390)
            let zoom = try browser.value("JSON.parse(sessionStorage.view)[1]").number
            for (type, spread) in [("touchStart", 90.0), ("touchMove", 70), ("touchMove", 50)] {
                try browser.touch(type, [Point(x: 195 - spread, y: 400), Point(x: 195 + spread, y: 400)])
            }
            try browser.touch("touchEnd", [])
            try browser.wait(for: "JSON.parse(sessionStorage.view)[1] < \(zoom ?? 0) - 0.3")
            #expect(try saved(from: browser) == model)
            try browser.screenshot("playground-phone-dark")
            #expect(browser.consoleErrors == [])

            let other = try Browser(in: Sandbox())
            try other.openPlayground(server)
            #expect(try other.value("document.querySelector('[data-action=undo]').disabled").bool == true)
        }

        @Test func filesTilesAndTheKeyboardWork() throws {
            try sandbox.run("cp Fixtures/dot.png Examples/tile.png")
            let tiles = try Server("python3 -u -m http.server 0 --bind 127.0.0.1 --directory Examples", in: sandbox)
            let port = tiles.firstLine.split(separator: " ")[5]
            let server = try Server(
                "lasso play Examples/fields.geojson --no-open --attribution '<b>Tiles</b>' --tiles 'http://127.0.0.1:\(port)/tile.png?{z}/{x}/{y}'",
                in: sandbox)
            let browser = try Browser(in: sandbox)
            try browser.openPlayground(server)
            try browser.wait(for: "document.querySelector('.leaflet-tile-loaded') !== null")
            #expect(try browser.value("credit.textContent").string == "<b>Tiles</b>")

            let count = try saved(from: browser).count
            try browser.value(
                """
                const dropped = new DataTransfer();
                const kml = '<kml><Placemark><name>&lt;img src=x&gt;</name><Point><coordinates>5,52</coordinates></Point></Placemark></kml>';
                dropped.items.add(new File([kml + ' '.repeat(300000)], 'a.kml'));
                document.dispatchEvent(new DragEvent('drop', { dataTransfer: dropped }));
                """)
            try browser.wait(for: "map.innerText.includes('<img src=x>')")
            try browser.click("[value=pin]")
            try browser.value("map.focus()")
            try browser.press(" ", code: 32)
            #expect(try saved(from: browser).count == count + 2)
            #expect(browser.consoleErrors == [])
        }

        @Test func onlyItsOwnPageIsLetIn() throws {
            let server = try Server("lasso play --no-open", in: sandbox)
            let socket =
                "'Connection': 'Upgrade', 'Upgrade': 'websocket', 'Sec-WebSocket-Version': '13', 'Sec-WebSocket-Key': 'A' * 22 + '=='"
            let result = try sandbox.run(
                "python3 -",
                input: """
                    import http.client, urllib.parse
                    url = urllib.parse.urlsplit('\(server.firstLine)')
                    for path, own in [('/', {}), ('/socket', {\(socket)}), ('/Examples/places.csv', {})]:
                        for query, more in [(url.query, {}), ('', {}), (url.query + '0', {}), (url.query, {'Host': 'other.invalid'}), (url.query, {'Origin': 'http://other.invalid'})]:
                            connection = http.client.HTTPConnection(url.netloc)
                            connection.request('GET', f'{path}?{query}', headers=own | more)
                            print(connection.getresponse().status, end=' ')
                    """)
            #expect(
                result.output == ["200", "101", "404"].map { $0 + " 403 403 403 403 " }.joined(), "\(result.errors)")
        }
    }
}
