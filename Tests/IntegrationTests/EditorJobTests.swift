import Foundation
import GeneratedTown
import HandMotion
import LassoFormats
import LassoKit
import LassoRender
import TestSupport
import Testing

extension Integration {
    /// Whole jobs on a real map's tiles, on projected data and on a picture.
    struct EditorJobTests {
        let sandbox: Sandbox

        init() throws { sandbox = try Sandbox() }

        @Test(arguments: Visitor.Device.allCases) func eightZonesOnAMapAreNamedResumedAndExported(
            on device: Visitor.Device
        ) throws {
            let tiles = try Server.tiles(in: sandbox)
            defer { withExtendedLifetime(tiles) {} }
            let command = "lasso play --no-open --map \(tiles.firstLine)/tiles.json --search \(tiles.firstLine)/search"
            var server: Server? = try Server(command, in: sandbox)
            let visitor = try Visitor(at: #require(server), on: device, in: sandbox)
            try visitor.screenshots("start")
            #expect((try? sandbox.text("requests")) == nil)
            try visitor.press("#real")
            try visitor.type("town", into: "#place")
            try visitor.wait(for: "places.innerText.includes('Generated town')")
            try visitor.screenshots("search")
            try visitor.press("#places button")
            // The river is painted once its tile has been to the engine.
            let river = try visitor.onScreen(points((-0.5, -1.5)))[0] + Vector(dx: 0, dy: -48)
            try visitor.wait(
                for: """
                    { const [red, , blue] = overlays.getContext('2d').getImageData(\(river.x) * devicePixelRatio, \(river.y) * devicePixelRatio, 1, 1).data;
                      blue > red + 30 }
                    """)
            #expect(try visitor.text(of: "#credit").contains("OpenStreetMap"))

            let blocks = points((-2, -1), (-1, -1), (0, -1), (-2, 0), (-1, 0), (-2, -2), (-1, -2), (0, -2))
            for block in blocks {
                let (x, y) = (block.x, block.y)
                try visitor.draw((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y))
                try visitor.browser.value("choices.hidden = true")
            }
            let drawn = try visitor.drawing().overlays
            #expect(drawn.count == 8 && drawn.allSatisfy { !$0.followed.isEmpty })
            for (number, block) in blocks.enumerated() {
                try visitor.browser.value("choices.hidden = true")
                try visitor.tap(block.x + 0.5, block.y + 0.5)
                try visitor.wait(for: "!inspector.hidden && document.querySelector('#title').value == ''")
                try visitor.type("Zone \(number + 1)", into: "#title")
                try visitor.type("team", into: "#newKey")
                try visitor.type(["North", "South", "East"][number % 3], into: "#newText")
                try visitor.wait(for: "properties.innerText.includes('team')")
                try visitor.press("#deselect")
                try visitor.wait(for: "inspector.hidden")
            }
            try visitor.press("#browse")
            try visitor.wait(for: "colorBy.options.length == 2")
            try visitor.choose("team", in: "colorBy")
            try visitor.wait(for: "message.value.startsWith('Coloured 8') && saved.value == 'Saved'")
            if device == .desktop { try visitor.tap(-0.5, -0.5) }
            try visitor.screenshots("list")
            try visitor.browser.value("picture.click()")
            try visitor.browser.wait { try sandbox.run("head -c 4 drawing.png").output.hasSuffix("PNG") }

            server = nil
            server = try Server(command, in: sandbox)
            try visitor.visit(#require(server))
            try visitor.press("#export")
            try visitor.screenshots("export")
            _ = try visitor.download("kml", as: "drawing.kml")
            let read = try sandbox.run("ogrinfo -al drawing.kml").output.lowercased()
            for words in ["feature count: 8", "= zone 8", "#1c7ed6", "#e8590c", "#2f9e44", "team (string) = south"] {
                #expect(read.contains(words), "\(read.prefix(2_000))")
            }
        }

        @Test(arguments: Visitor.Device.allCases) func fiveOfThreeHundredProjectedFieldsAreCorrected(
            on device: Visitor.Device
        ) throws {
            let rows = (0..<300).map { number in
                let (x, y) = (500_000 + number % 20 * 100, 5_700_000 + number / 20 * 80)
                let ring = [(x, y), (x + 100, y), (x + 100, y + 80), (x, y + 80), (x, y)].map { "\($0) \($1)" }
                return
                    "Field \(number),\(["rye", "oats", "flax"][number * number % 7 % 3]),\"SRID=25832;POLYGON ((\(ring.joined(separator: ", "))))\""
            }
            try sandbox.write("name,crop,wkt\n" + rows.joined(separator: "\n") + "\n", to: "fields.csv")
            let server = try Server("lasso play --no-open fields.csv", in: sandbox)
            let visitor = try Visitor(at: server, on: device, in: sandbox)
            try visitor.wait(for: "credit.innerText.includes('as a plan')")
            func fields(_ csv: String) throws -> [StoredFeature] {
                var (reader, all) = (try GeometryReader(bytes: csv.utf8), [StoredFeature]())
                while let feature = try reader.next() { all.append(feature) }
                return all
            }
            let before = try fields(sandbox.text("fields.csv"))
            let chosen = [105, 108, 152, 187, 214]
            for number in chosen {
                if try visitor.browser.value("list.hidden").bool == true { try visitor.press("#browse") }
                try visitor.type("Field \(number)", into: "#filter")
                try visitor.wait(for: "list.querySelector('ul').innerText.startsWith('Field \(number)')")
                try visitor.press("#list li button")
                try visitor.wait(for: "document.querySelector('#title').value == 'Field \(number)'")
                try visitor.type("wheat", into: "#properties input")
                let box = try visitor.selectionBox()
                try visitor.stroke((0...8).map { box.corners[1] + Vector(dx: -3, dy: 3) * Double($0) })
                try visitor.wait(for: "message.value.startsWith('It now measures')")
            }
            try visitor.screenshots("projected")
            let saved = try visitor.download("source", as: "fields.csv")
            let after = try fields(saved)
            #expect(after.map { $0.properties.members.map(\.key) } == before.map { $0.properties.members.map(\.key) })
            #expect(after.indices.filter { after[$0].properties != before[$0].properties } == chosen)
            // The corner at the top right of the screen is the north-east one, which three neighbours share.
            let moved = after.indices.filter { after[$0].geometry != before[$0].geometry }
            #expect(moved == chosen.flatMap { [$0, $0 + 1, $0 + 20, $0 + 21] }.sorted())
            #expect(after.allSatisfy { $0.geometry?.srid == 25_832 })
            #expect(try sandbox.run("lasso clean --check fields.csv").status == 0)
        }

        @Test(arguments: Visitor.Device.allCases) func threeRoomsAreTracedOnAFloorPlan(on device: Visitor.Device) throws
        {
            let rooms = [
                points((40, 40), (420, 40), (420, 330), (40, 330)),
                points((450, 40), (760, 40), (760, 330), (450, 330)),
                points((40, 360), (760, 360), (760, 570), (420, 570), (420, 760), (40, 760)),
            ]
            var plan = OverlayModel<Point>()
            for (number, room) in rooms.enumerated() {
                var overlay = Overlay(id: "room-\(number)", try .polygon(boundary: room))
                overlay.style = OverlayStyle(stroke: OverlayColor(rgb: 0x8A8F98), lineWidth: 12, fill: .white)
                plan.add(overlay)
            }
            var snapshot = try Snapshot<Point>(
                canvas: Viewport(size: ViewSize(width: 800, height: 800), canvasTopLeft: .zero, scale: 1))
            (snapshot.scale, snapshot.showsScaleBar) = (1, false)
            let server = try Server("lasso play --no-open", in: sandbox)
            let visitor = try Visitor(at: server, on: device, in: sandbox)
            try visitor.drop(snapshot.png(of: plan), named: "floor.png")
            try visitor.wait(
                for:
                    "credit.innerText.includes('pixels') && Math.abs(JSON.parse(localStorage.view).center[0] + 0.04) < 0.02"
            )
            let view = try visitor.viewport
            for room in rooms {
                let places = room.map {
                    MapPoint(x: MapPoint.worldSide / 2 + $0.x * 81.92, y: MapPoint.worldSide / 2 + $0.y * 81.92)
                }
                try visitor.sketch(places.compactMap { view.point(for: $0.coordinate) }.closed)
            }
            try visitor.screenshots("rooms")
            let traced = try OverlayModel<Point>(geoJSON: visitor.download("geojson", as: "drawing.geojson").utf8)
            #expect(traced.count == 3)
            for (overlay, room) in zip(traced.overlays, plan.overlays) {
                let ring = try #require(overlay.area?.parts.first?.shell)
                let cosines = ring.indices.map {
                    (ring[$0] - ring[cyclic: $0 - 1]).direction.dot((ring[cyclic: $0 + 1] - ring[$0]).direction)
                }
                #expect(cosines.allSatisfy { abs($0) < 1e-4 })
                #expect(try #require(overlay.area).overlap(with: #require(room.area)) > 0.9)
            }
            #expect(visitor.browser.consoleErrors == [])
        }
    }
}

extension Visitor {
    /// Where the selection's outline is on the page, once the map has come to rest.
    fileprivate func selectionBox() throws -> Box {
        _ = try download("geojson", as: "drawing.geojson")
        let sides = try browser.value(
            "{ const { x, y, width, height } = feedback.firstChild.getBBox(); [x, y + map.getBoundingClientRect().top, width, height] }"
        )
        let numbers = sides.array?.compactMap(\.number) ?? []
        return Box(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3])
    }
}
