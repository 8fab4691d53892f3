import Foundation
import HandMotion
import LassoFormats
import LassoKit
import TestSupport
import Testing

extension Integration {
    /// The page's habits, and what it does when things go wrong.
    final class PlaygroundTests {
        let sandbox: Sandbox
        var server: Server?

        init() throws { sandbox = try Sandbox() }

        func play(_ arguments: String = "", on device: Visitor.Device = .desktop) throws -> Visitor {
            let started = try Server("lasso play --no-open \(arguments)", in: sandbox)
            server = started
            return try Visitor(at: started, on: device, in: sandbox)
        }

        @Test func aGuessIsOneTapFromAnotherAndTheTraceReplays() throws {
            let visitor = try play()
            try visitor.press("#follow")
            try visitor.sketch(Ideal.ellipse(230, 215).placed(at: Point(x: 500, y: 330)).closed)
            try visitor.wait(for: "message.value.startsWith('A circle of') && ink.children.length == 1")
            try visitor.screenshots("choices")
            try visitor.press("#choices [value=\(StrokeReading.asDrawn.name)]")
            let model = try visitor.drawing()
            var replayer = try TraceReplayer<Coordinate>(
                Trace(json: visitor.download("trace", as: "drawing.json").utf8))
            #expect(model.overlays.map(\.shape) == [.freeform])
            #expect(try replayer.run() == model)
            try visitor.press("#ask")
            try visitor.screenshots("help")
            #expect(visitor.browser.consoleErrors == [])
        }

        @Test func onAPhoneTheMapHasTheScreenAndTwoFingersZoomIt() throws {
            let visitor = try play(on: .phone)
            #expect(try visitor.viewport.size.height >= 0.82 * 844)
            #expect(try visitor.browser.value("document.documentElement.scrollWidth").number == 390)
            let zoom = try visitor.browser.value("JSON.parse(localStorage.view).zoom").number ?? 0
            for (type, spread) in [("touchStart", 90.0), ("touchMove", 70), ("touchMove", 50)] {
                try visitor.browser.touch(type, [Point(x: 195 - spread, y: 400), Point(x: 195 + spread, y: 400)])
            }
            try visitor.browser.touch("touchEnd", [])
            try visitor.wait(for: "JSON.parse(localStorage.view).zoom < \(zoom) - 0.3")
            #expect(try visitor.drawing().count == 0)
        }

        @Test(arguments: ["right", "middle", "space"])
        func aDragPansAndDrawsNothing(with button: String) throws {
            let visitor = try play()
            let path = points((400, 300), (500, 300), (500, 400), (450, 400))
            let grabbed = try #require(visitor.viewport.coordinate(at: path[0]))
            try visitor.browser.mouse("mouseMoved", at: path[0], button: "none")
            if button == "space" { try visitor.browser.press(" ", code: 32, as: ["keyDown"]) }
            try visitor.browser.drag(path, button: button == "space" ? "left" : button)
            #expect(try #require(visitor.viewport.point(for: grabbed)).distance(to: path[3]) < 1)
            #expect(try visitor.drawing().count == 0)
        }

        @Test func aDoubleClickFinishesAPolygon() throws {
            let visitor = try play("--center 10,10")
            try visitor.browser.press("p", code: 80)
            for corner in points((400, 250), (600, 250), (600, 450)) { try visitor.stroke([corner]) }
            try visitor.browser.drag(points((600, 450)), clicks: 2)
            #expect(try visitor.drawing().overlays.map { Set($0.area?.parts[0].shell ?? []).count } == [3])
            #expect(try visitor.browser.value("String(getSelection()) + map.style.cursor").string == "crosshair")
        }

        @Test func aShapePastTheAntimeridianIsPainted() throws {
            let visitor = try play("--center 0,179.999 --zoom 15")
            try visitor.take("rectangle")
            try visitor.stroke(points((700, 250), (800, 350), (900, 450)))
            try visitor.wait(for: "overlays.getContext('2d').getImageData(800, 300, 1, 1).data[3] > 0")
            #expect(try #require(visitor.drawing().overlays.first).coordinate.longitude < -179)
        }

        @Test func thousandsOfNamesAreThinnedOut() throws {
            let rows = (0..<5_776).map { number in
                let (x, y) = (Double(number % 76) / 1_000, Double(number / 76) / 1_000)
                return "P\(number),\"POLYGON ((\(x) \(y), \(x + 0.001) \(y), \(x) \(y + 0.001), \(x) \(y)))\"\n"
            }
            try sandbox.write("name,wkt\n" + rows.joined(), to: "parcels.csv")
            let visitor = try play("parcels.csv")
            for _ in 0..<2 { try visitor.press("[data-zoom=\"1\"]") }
            try visitor.wait(for: "labels.children.length > 10")
            #expect(try visitor.browser.value("labels.children.length").number ?? 0 <= 150)
        }

        @Test func workIsSavedWithNoFileNamedAndTheTownLeavesForRealData() throws {
            let visitor = try play()
            try visitor.take("pin")
            try visitor.tap(0, 0)
            try visitor.wait(for: "message.value == 'Dropped a pin.' && saved.value == 'Saved'")
            server = nil
            server = try Server("lasso play --no-open", in: sandbox)
            try visitor.visit(#require(server))
            #expect(try visitor.drawing().count == 1 && visitor.browser.dialogs == [])
            try visitor.wait(for: "!madeUp.hidden")
            try visitor.drop(sandbox.text("Examples/fields.geojson"), named: "fields.geojson")
            try visitor.wait(for: "madeUp.hidden")
        }

        @Test func aDroppedFileIsSavedBackAfterARestart() throws {
            let (visitor, table) = (try play(), "lon,name,lat\n5.10,Barn,52.10\n5.20,Well,52.20\n")
            try visitor.drop(table, named: "places.csv")
            try visitor.wait(for: "message.value.startsWith('Opened') && saved.value == 'Saved'")
            server = nil
            server = try Server("lasso play --no-open", in: sandbox)
            try visitor.visit(#require(server))
            #expect(try visitor.download("source", as: "places.csv") == table)
        }

        @Test func workOnAFileIsFoundUnderAnotherName() throws {
            try sandbox.write(#"{"type":"LineString","coordinates":[[5,52],[5.01,52.01]]}"#, to: "barn.geojson")
            let visitor = try play("barn.geojson")
            let count = try visitor.drawing().count
            try visitor.drop("POINT (5 52.01)", named: "well.wkt")
            try visitor.wait(for: "message.value.startsWith('Opened') && saved.value == 'Saved'")
            server = nil
            try sandbox.run("cp barn.geojson renamed.geojson")
            server = try Server("lasso play --no-open renamed.geojson", in: sandbox)
            try visitor.visit(#require(server))
            #expect(try visitor.drawing().count == count + 1)
        }

        @Test(arguments: Visitor.Device.allCases) func sidesAreTypedAndShapesMoveOnlyOnceUnlocked(
            on device: Visitor.Device
        ) throws {
            let visitor = try play("--guides Examples/town.pmtiles --center 52.37,4.89 --zoom 16", on: device)
            try visitor.wait(for: "credit.innerText == 'A generated town'")
            try visitor.press("#follow")
            try visitor.take("polygon")
            try visitor.tap(-0.5, 0)
            for (length, heading) in [("100", "bearing 0"), ("150", "turn 90"), ("100", "turn 90")] {
                try visitor.choose(heading, in: "heading")
                try visitor.type(length, into: "#length")
                try visitor.browser.value("outline.requestSubmit()")
            }
            try visitor.screenshots("sides")
            try visitor.press("#finish")
            let plot = try #require(visitor.drawing().overlays.first)
            #expect(plot.area?.size.isNear(15_000, share: 1e-4) == true)

            func dragPlot() throws {
                let middle = try #require(visitor.viewport.point(for: plot.coordinate))
                try visitor.stroke((0...8).map { middle + Vector(dx: 0, dy: -11) * Double($0) })
            }
            try visitor.take("edit")
            try visitor.stroke([#require(visitor.viewport.point(for: plot.coordinate))])
            try visitor.wait(for: "!inspector.hidden")
            try dragPlot()
            #expect(try visitor.drawing().overlays == [plot])
            try visitor.press("[data-action=duplicate]")
            try visitor.wait(for: "arrange.checked")
            try dragPlot()
            #expect(try Set(visitor.drawing().overlays.map(\.geometry)).count == 2)
            try visitor.screenshots("arranging")
            #expect(visitor.browser.consoleErrors == [])
        }

        @Test func aLostServerIsShownUntilItIsBack() throws {
            let visitor = try play()
            server?.send(SIGSTOP)
            try visitor.wait(for: "!lost.hidden")
            server?.send(SIGCONT)
            try visitor.wait(for: "lost.hidden")
            try visitor.draw((-1, -1), (1, -1), (1, 1), (-1, -1))
            #expect(try visitor.drawing().count == 1)
        }

        @Test func aFileThatCannotBeWrittenIsShownAndCaughtUpWith() throws {
            try sandbox.run("mkdir work")
            let visitor = try play("-o work/pins.geojson")
            try sandbox.run("rm -r work")
            try visitor.take("pin")
            try visitor.tap(0, 0)
            try visitor.wait(for: "!unsaved.hidden")
            try sandbox.run("mkdir work")
            try visitor.wait(for: "unsaved.hidden && saved.value == 'Saved'")
            #expect(try OverlayModel<Coordinate>(geoJSON: sandbox.text("work/pins.geojson").utf8).count == 1)
        }

        @Test(arguments: ["dot.png", "missing.png"])
        func tilesLoadOrSayThatTheyDoNot(tile: String) throws {
            let tiles = try Server("python3 -u -m http.server 0 --bind 127.0.0.1 --directory Fixtures", in: sandbox)
            let origin = "http://127.0.0.1:\(tiles.firstLine.split(separator: " ")[5])"
            let visitor = try play(
                "--attribution '<b>Tiles</b>' --attribution-url \(origin)/terms --tiles '\(origin)/\(tile)?{z}/{x}/{y}'"
            )
            let condition = tile == "dot.png" ? "!!document.querySelector('.leaflet-tile-loaded')" : "!tileless.hidden"
            try withExtendedLifetime(tiles) {
                try visitor.browser.wait(despiteErrors: true) { try visitor.browser.value(condition).bool == true }
            }
            #expect(
                try visitor.browser.value("credit.textContent + credit.href").string == "<b>Tiles</b>\(origin)/terms")
        }

        @Test func aNameInAFileStaysText() throws {
            let visitor = try play()
            let pin = "<name>&lt;img src=x&gt;</name><Point><coordinates>5,52</coordinates></Point>"
            try visitor.drop(
                "<kml><Placemark>\(pin)</Placemark></kml>" + String(repeating: " ", count: 300_000), named: "a.kml")
            try visitor.wait(for: "labels.innerText == '<img src=x>'")
            #expect(visitor.browser.consoleErrors == [])
        }

        @Test func theKeyboardAloneDropsAPin() throws {
            let visitor = try play()
            try visitor.browser.press("n", code: 78)
            try visitor.browser.value("map.focus()")
            try visitor.browser.press(" ", code: 32)
            #expect(try visitor.drawing().overlays.map(\.kind) == [.annotation])
        }
    }
}
