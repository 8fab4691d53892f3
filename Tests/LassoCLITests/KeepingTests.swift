import Foundation
import HandMotion
import LassoFormats
import LassoKit
import TestSupport
import Testing

/// Generated records, with stray keys and faults, go through every command in every format.
struct KeepingTests {
    enum Health: CaseIterable { case valid, crossed, unreadable }

    struct Item {
        let name: String
        let note: String
        let health: Health
        let ring: [Point]

        func positions(_ within: String, _ between: String, around: (String, String) = ("", "")) -> String {
            ring.closed.enumerated().map { index, point in
                around.0 + (health == .unreadable && index == 1 ? "x" : point.x.text()) + within + point.y.text()
                    + around.1
            }.joined(separator: between)
        }

        var wkt: String { "POLYGON ((\(positions(" ", ", "))))" }
        var geoJSON: String {
            #"{"type":"Polygon","coordinates":[[\#(positions(",", ",", around: ("[", "]")).replacing("x", with: #""x""#))]]}"#
        }
        var noteJSON: String { JSONValue.string(note).json }
        var feature: String {
            #"{"type":"Feature","stray":[1.50],"properties":{"name":"\#(name)","events":\#(noteJSON)},"geometry":\#(geoJSON)}"#
        }
        var document: String {
            #"{"_id":"\#(name)","name":"\#(name)","events":\#(noteJSON),"type":"point","features":[],"at":{"zone":\#(geoJSON)}}"#
        }
        var row: String { #"\#(name),"\#(note.replacing("\"", with: "\"\""))",POINT (1 1),"\#(wkt)""# }
        var placemark: String {
            "<Placemark><name>\(name)</name><!-- stray --><ExtendedData><Data name='events'><value>\(note.escapedForMarkup)</value></Data></ExtendedData>"
                + "<Polygon><outerBoundaryIs><LinearRing><coordinates>\(positions(",", " "))</coordinates></LinearRing></outerBoundaryIs></Polygon></Placemark>"
        }
    }

    /// A file's name, and the text round and between its records, each of which has a line.
    struct Layout: Sendable, CustomTestStringConvertible {
        let file: String
        var opening = ""
        var separator = "\n"
        var closing = "\n"
        let record: @Sendable (Item) -> String

        var testDescription: String { file }

        func text(_ items: [Item]) -> String { opening + items.map(record).joined(separator: separator) + closing }
    }

    static let layouts = [
        Layout(
            file: "a.geojson", opening: "{\"type\":\"FeatureCollection\",\"stray\":1,\"features\":[\n",
            separator: ",\n", closing: "\n]}\n"
        ) { $0.feature },
        Layout(file: "a.geojsonl") { $0.feature }, Layout(file: "documents.json") { $0.document },
        Layout(file: "array.json", opening: "[\n", separator: ",\n", closing: "\n]\n") { $0.document },
        Layout(file: "a.csv", opening: "name,events,centre,zone\n") { $0.row }, Layout(file: "a.wkt") { $0.wkt },
        Layout(file: "a.kml", opening: "<kml><Document><Style id='a'/>\n", closing: "\n</Document></kml>\n") {
            $0.placemark
        },
    ]

    /// Jagged rings that lie apart. A crossed one has two corners swapped.
    func items(seed: Int, among healths: [Health]) -> [Item] {
        var random = SeededRandom(seed: seed)
        return (0..<12).map { index in
            var ring = (0..<8).map { corner in
                let spoke = Vector(angle: Double(corner) * .pi / 4) * (Double(random.integer(in: 30...40)) / 100)
                return (Point(x: Double(index), y: 50) + spoke).rounded(decimals: 3)
            }
            let health = index < healths.count ? healths[index] : healths[random.integer(in: 0...healths.count - 1)]
            if health == .crossed { ring.swapAt(1, 5) }
            let note = ["Zürich", "a, \"b\"", "<b>&amp;", "C:\\plots", "007"][random.integer(in: 0...4)]
            return Item(name: "plot\(index)", note: note, health: health, ring: ring)
        }
    }

    @Test(arguments: layouts, ["repair", "clean"]) func onlyRepairedGeometryChanges(layout: Layout, command: String)
        throws
    {
        let (sandbox, items) = (
            try Sandbox(),
            items(seed: layout.file.count, among: command == "clean" ? [.valid, .crossed] : Health.allCases)
        )
        try sandbox.write(layout.text(items), to: layout.file)
        let result = try sandbox.run(
            "lasso \(command) \(layout.file) -o out.\(layout.file); s=$?; cat out.\(layout.file); exit $s")
        #expect(result.status == (command == "clean" ? 0 : 1), "\(result.errors)")
        let (before, after) = (layout.text(items).split(separator: "\n"), result.output.split(separator: "\n"))
        try #require(before.count == after.count)
        let geometry = try Regex(
            #"<(Polygon|MultiGeometry).*(Polygon|MultiGeometry)>|(MULTI)?POLYGON \(.*\)|"type":"(Multi)?Polygon"[^}]*|,"lasso":\{.*?"areaAfter"[^}]*\}"#
        )
        let crossed = Set(items.filter { $0.health == .crossed }.map(layout.record))
        for (old, new) in zip(before, after) {
            let isCrossed = crossed.contains(String(old)) || crossed.contains(String(old.dropLast()))
            #expect((old != new) == isCrossed)
            #expect(old.replacing(geometry, with: "") == new.replacing(geometry, with: ""))
        }
        #expect(try sandbox.run("lasso repair --check out.\(layout.file)").output.isEmpty)
    }

    @Test(arguments: layouts, ["geojson", "geojsonl", "kml", "csv", "tsv", "wkt"])
    func aConversionKeepsEveryRecordInItsPlace(layout: Layout, ending: String) throws {
        guard !layout.file.hasSuffix("." + ending) else { return }
        let (sandbox, items) = (try Sandbox(), items(seed: ending.count + layout.file.count, among: Health.allCases))
        try sandbox.write(layout.text(items), to: layout.file)
        #expect(try sandbox.run("lasso repair \(layout.file) -o out.\(ending)").status == 1)
        var reader = try GeometryReader(bytes: sandbox.text("out.\(ending)").utf8)
        for item in items {
            let feature = try #require(try reader.next())
            let rings = feature.geometry?.polygons(of: Point.self) ?? []
            guard item.health != .unreadable else {
                #expect(ending == "wkt" || feature.properties["unreadable"]?.string == layout.record(item))
                continue
            }
            #expect(item.health == .valid ? rings == [[item.ring.closed]] : rings.count > 1)
            guard ending != "wkt", layout.file != "a.wkt" else { continue }
            #expect(
                feature.properties["name"]?.string == item.name && feature.properties["events"]?.string == item.note)
        }
        #expect(try reader.next() == nil)
    }

    @Test(arguments: layouts) func selectingAllKeepsEveryRecord(layout: Layout) throws {
        let (sandbox, items) = (try Sandbox(), items(seed: 1, among: [.valid, .crossed]))
        try sandbox.write(layout.text(items), to: layout.file)
        try sandbox.write("zone2,wkt\nall,\"POLYGON ((0 0, 9 0, 9 9, 0 9, 0 0))\"\n", to: "zones.csv")
        let geometries = "lasso repair \(layout.file) --format wkt"
        let before = try sandbox.run(geometries).output
        #expect(
            try sandbox.run("lasso select zones.csv \(layout.file) --tag zone2 --all -o \(layout.file)").status == 0)
        #expect(try sandbox.run(geometries).output == before && before.split(separator: "\n").count == items.count)
    }
}
