import Foundation
import HandMotion
import LassoFormats
import LassoKit

/// What large inputs cost, and whether work grows with what came before.
struct ScalingFigures {
    let viewport: Viewport

    func rows() throws -> [Row] {
        [
            Row(
                "A `moved` at the 100,000th point", try move(after: 100_000), against: try move(after: 100),
                "at the 100th"),
            Row("Add an overlay to 10,000", try add(to: 10_000), against: try add(to: 100), "to 100"),
            Row("Load an overlay from GeoJSON, of 100,000", try load(100_000), against: try load(1_000), "of 1,000"),
            Row(
                "A prediction at a loop's 10,000th point", try prediction(after: 10_000),
                against: try prediction(after: 1_000), "at its 1,000th"),
            Row(
                "Ask what is unsent, 10 edits among 100,000", try unsent(among: 100_000),
                against: try unsent(among: 100), "among 100"),
            try search(), try scribble(), try storedGeoJSON(), try storedWKT(),
        ]
    }

    private func move(after count: Int) throws -> Double {
        let touches = (0..<count + 101).map { Point(x: Double($0 % 300), y: Double($0 / 300)) }.touches()
        return try best {
            var pad = Sketchpad(viewport: viewport)
            for touch in touches.prefix(count) { try pad.handle(touch) }
            return try time { for touch in touches.dropFirst(count).prefix(100) { try pad.handle(touch) } } / 100
        }
    }

    private func add(to count: Int) throws -> Double {
        let geometry = try OverlayGeometry.circle(center: viewport.center, radius: 50)
        let overlays = (0..<count + 50).map { Overlay(id: "overlay-\($0)", geometry) }
        return best {
            var model = OverlayModel<Coordinate>()
            model.add(contentsOf: Array(overlays.prefix(count)))
            return overlays.suffix(50).map { overlay in time { model.add(overlay) } }.percentile(0.5)
        }
    }

    private func unsent(among count: Int) throws -> Double {
        var model = OverlayModel<Coordinate>()
        model.add(
            contentsOf: try (0..<count).map {
                Overlay(
                    id: "pin-\($0)",
                    try .annotation(at: Coordinate(latitude: Double($0 % 80), longitude: Double($0) / 1_000)))
            })
        for number in 0..<10 { try model.rename("pin-\(number)", to: "Gate") }
        return best { time { model.unsent } }
    }

    private func load(_ count: Int) throws -> Double {
        let features = try (0..<count).map { number in
            let box = Box(x: Double(number % 317) / 1_000, y: Double(number / 317) / 1_000, width: 8e-4, height: 8e-4)
            let area = try Area(shell: box.corners.map { Coordinate(planar: $0.rounded(decimals: 6)) })
            return #"{"type":"Feature","properties":{"name":"Plot \#(number)"},"geometry":\#(area.geoJSON)}"#
        }
        let bytes = Array(#"{"type":"FeatureCollection","features":[\#(features.joined(separator: ","))]}"#.utf8)
        return try time { try OverlayModel<Coordinate>(geoJSON: bytes) } / Double(count)
    }

    private func prediction(after count: Int) throws -> Double {
        let touches = MeasuredPath(Ideal.ellipse(340, 700).placed()).samples(count: count + 1).touches()
        var pad = Sketchpad(viewport: viewport, tool: .lasso)
        for touch in touches.prefix(count - 100) { try pad.handle(touch) }
        pad.settings.predicts = true
        return try touches[count - 100..<count].map { touch in try time { try pad.handle(touch) } }.percentile(0.5)
    }

    private func search() throws -> Row {
        var random = SeededRandom(seed: 1)
        let outline = Ideal.neighbourhood(radius: 150, lumpiness: 0.15, random: &random).placed()
        let shell = MeasuredPath(outline).samples(count: 200).compactMap(viewport.coordinate)
        let area = try Area(shell: shell)
        let ring = shell.map(\.planar)
        let box = Box(shell.map(\.planar))
        let places = (0..<100_000).map { _ in
            Coordinate(
                latitude: random.number(in: box.minY...box.maxY), longitude: random.number(in: box.minX...box.maxX))
        }
        return Row(
            "Search 100,000 points in a 200-vertex area", try best { try time { try area.contains(each: places) } },
            against: best { time { places.map { ring.winding(around: $0.planar) != 0 } } }, "a winding test for each")
    }

    /// Valid outlines of 24 vertices, as a database has them.
    private func storedAreas() throws -> [Area<Coordinate>] {
        var random = SeededRandom(seed: 1)
        return try (0..<2_000).map { _ in
            let outline = Ideal.neighbourhood(radius: 150, lumpiness: 0.15, random: &random).placed()
            return try Area(shell: MeasuredPath(outline).samples(count: 24).compactMap(viewport.coordinate))
        }
    }

    private func mean(over texts: [String], _ work: (StoredRecord) throws -> [UInt8]?) throws -> Double {
        var reader = try GeometryReader(bytes: texts.joined(separator: "\n").utf8)
        var records: [StoredRecord] = []
        while let record = try reader.nextRecord() { records.append(record) }
        return try best { try time { try records.map(work) } } / Double(records.count)
    }

    private func storedGeoJSON() throws -> Row {
        let texts = try storedAreas().map(\.geoJSON)
        return try row("GeoJSON", over: texts)
    }

    private func storedWKT() throws -> Row {
        let texts = try storedAreas().map(\.wkt)
        return try row("WKT", over: texts)
    }

    private func row(_ format: String, over texts: [String]) throws -> Row {
        let general = try mean(over: texts) { record in
            var parsed = try record.parsed()
            _ = try parsed?.mapPolygons(StoredRepairer().repair)
            return parsed?.bytes
        }
        return Row(
            "Pass a valid stored polygon, \(format)", try mean(over: texts) { $0.plainPolygon(isPlanar: false)?.line },
            against: general, "the general repair")
    }

    private func scribble() throws -> Row {
        let stroke = (0..<2_000).map { index in
            Point(x: 195 + 180 * sin(Double(index) * 0.21), y: 422 + 380 * sin(Double(index) * 0.047))
        }
        var trace = Trace(strokes: [stroke], viewport: viewport)
        trace.tool = .lasso
        let seconds = try best {
            var replayer = try TraceReplayer<Coordinate>(trace)
            return try time { try replayer.run() }
        }
        return Row(
            "Repair a 2,000-point scribble with \(try Crossings.of([stroke]).count.grouped) crossings", seconds,
            against: try best { try time { try DrawingFigures.stockFix(stroke) } }, "the stock fix")
    }
}
