import Foundation
import GeneratedTown
import HandMotion
import LassoFormats
import LassoKit
import TestSupport
import Testing

extension Integration {
    /// Whole jobs, from the first stroke to the saved file.
    struct PlaygroundJobTests {
        let sandbox: Sandbox

        init() throws { sandbox = try Sandbox() }

        @Test(arguments: Visitor.Device.allCases)
        func zonesAreDrawnNamedCorrectedAndResumed(on device: Visitor.Device) throws {
            let command = "lasso play --no-open -o zones.geojson"
            let server = try Server(command, in: sandbox)
            let visitor = try Visitor(at: server, on: device, in: sandbox)
            let zones: [(name: String, x: Double, y: Double, color: String)] = [
                ("Docks", -2, -3, "Blue"), ("Mill", 0, -3, "Orange"),
                ("Old town", -2, -1, "Red"),
                ("Market", 0, -1, "Purple"), ("Hill", -2, 1, "Teal"),
            ]
            try visitor.choose(combine: "avoid")
            for (_, x, y, _) in zones { try visitor.draw((x, y), (x + 2, y), (x + 2, y + 2), (x, y + 2), (x, y)) }
            // One side of the market crosses the park, where no street runs.
            for (drawn, (name, x, y, _)) in try zip(visitor.drawing().overlays, zones) where name != "Market" {
                let streets = MeasuredPath(points((x, y), (x + 2, y), (x + 2, y + 2), (x, y + 2), (x, y)))
                let blocks = try Area(shell: streets.samples(count: 49).map { Town.position($0.x, $0.y) })
                #expect(drawn.area?.size.isNear(blocks.size, share: 1e-4) == true)
            }
            try visitor.screenshots("drawn")

            try visitor.take("edit")
            for (name, x, y, color) in zones {
                try visitor.tap(x + 1, y + 1.2)
                try visitor.wait(for: "!inspector.hidden && document.querySelector('#title').value == ''")
                try visitor.type(name, into: "#title")
                try visitor.press("[name=color][aria-label=\(color)]")
                try visitor.wait(for: "labels.innerText.includes('\(name)')")
                try visitor.tap(1.2, 2.2)
                try visitor.wait(for: "inspector.hidden")
            }
            let named = try visitor.drawing()
            #expect(named.overlays.map(\.title) == zones.map(\.name))
            #expect(Set(named.overlays.map(\.appearance.stroke)).count == 5)

            try visitor.take("reshape")
            try visitor.draw((0, 2), (1, 2), (1, 3), (0, 3))
            #expect(try visitor.drawing().overlay(titled: "Hill").area?.contains(Town.position(0.5, 2.5)) == true)
            try visitor.take("split")
            try visitor.draw((-1, 0.8), (-1, 3.4))
            #expect(try visitor.drawing().count == 6)
            try visitor.take("merge")
            try visitor.draw((-1, -2), (1, -2))
            let finished = try visitor.drawing()
            let areas = finished.overlays.compactMap(\.area)
            #expect(areas.count == 5)
            #expect(try Area.union(of: areas).size.isNear(areas.sum(of: \.size), share: 1e-6))
            try visitor.wait(for: "saved.value == 'Saved'")
            try visitor.take("edit")
            try visitor.tap(1, 0)
            try visitor.wait(
                for: "!inspector.hidden && document.getAnimations().every(each => each.playState == 'finished')")
            try visitor.screenshots("zones")

            server.send(SIGKILL)
            let later = try Server(command, in: sandbox)
            try visitor.visit(later)
            #expect(try visitor.drawing().overlays == finished.overlays)
            #expect(visitor.browser.dialogs == [])
        }

        @Test(arguments: Visitor.Device.allCases)
        func fieldsAreCorrectedAndTheRestIsSavedAsItCame(on device: Visitor.Device) throws {
            let features = try GeneratedLayer(size: 3, side: 1.4, bends: 1, seed: 2).parcels.enumerated().map {
                let area = try Area(shell: $1[0].map { Town.position($0.x, $0.y) })
                return
                    #"{"type":"Feature","id":\#($0),"properties":{"name":"Field \#($0)","crop":"rye","yield":4.5},"geometry":\#(area.geoJSON)}"#
            }
            let fields = #"{"type":"FeatureCollection","features":[\#(features.joined(separator: ","))]}"#
            try sandbox.write(fields, to: "fields.geojson")
            let server = try Server("lasso play fields.geojson --no-open -o out.geojson", in: sandbox)
            let visitor = try Visitor(at: server, on: device, in: sandbox)
            #expect(try visitor.browser.value("combine.value").string == "avoid")
            let before = try visitor.drawing()
            let middle = try before.overlay(titled: "Field 4")

            try visitor.tap(2.1, 2.1)
            try visitor.wait(for: "properties.innerText.includes('crop')")
            try visitor.type("oats", into: "#properties input")
            let corner = try #require(middle.area?.parts[0].shell.max { $0.latitude < $1.latitude })
            let handle = try #require(visitor.viewport.point(for: corner))
            try visitor.stroke((0...6).map { handle + Vector(dx: 3, dy: -3) * Double($0) })
            try visitor.choose(combine: "subtract")
            try visitor.take("circle")
            try visitor.draw((2.1, 2.1), (2.4, 2.1))
            try visitor.wait(for: "message.value.startsWith('Cut it out') && saved.value == 'Saved'")
            try visitor.take("edit")
            try visitor.tap(1.65, 2.1)
            try visitor.wait(for: "!inspector.hidden")
            try visitor.screenshots("fields")

            let after = try visitor.drawing()
            let corrected = try after.overlay(titled: "Field 4")
            #expect(corrected.properties["crop"] == "oats")
            #expect(corrected.area?.holeCount == 1)
            #expect(corrected.area?.parts[0].shell.contains(corner) == false)
            #expect(try Area.union(of: after.overlays.compactMap(\.area)).holeCount == 1)
            #expect(try sandbox.text("out.geojson").contains(features[0].dropLast()))

            try visitor.drop(fields, named: "fields.geojson")
            try visitor.press("#repeat .primary")
            #expect(try visitor.drawing() == after)
            try visitor.drop(fields, named: "fields.geojson")
            try visitor.press("#insist")
            try visitor.wait(for: "message.value.startsWith('Opened 9 shapes')")
            #expect(visitor.browser.consoleErrors == [])
        }

        @Test(arguments: Visitor.Device.allCases)
        func aBrokenFileListsItsRepairs(on device: Visitor.Device) throws {
            let server = try Server("lasso play --no-open --center 52.2,5.1", in: sandbox)
            let visitor = try Visitor(at: server, on: device, in: sandbox)
            try visitor.drop(sandbox.text("Examples/fields.geojson"), named: "fields.geojson")
            try visitor.wait(for: "repaired.innerText == '8 shapes needed repair'")
            #expect(try visitor.text(of: "#repairs ul").contains("The outline crossed itself"))
            let overview = try visitor.viewport
            try visitor.press("#repairs li:nth-child(3) button")
            try visitor.browser.wait { try visitor.viewport != overview }
            try visitor.screenshots("repairs")
            #expect(try visitor.drawing().overlays.map(\.area?.isValid) == Array(repeating: true, count: 9))
            #expect(visitor.browser.consoleErrors == [])
        }
    }
}

extension OverlayModel {
    fileprivate func overlay(titled title: String) throws -> Overlay<P> {
        try #require(overlays.first { $0.displayTitle == title })
    }
}
