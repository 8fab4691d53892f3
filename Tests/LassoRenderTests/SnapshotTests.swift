import Foundation
import LassoFormats
import LassoKit
import TestSupport
import Testing

@testable import LassoRender

#if LASSO_PNG
    import CCairo
#endif

struct SnapshotTests {
    #if LASSO_PNG
        /// Without shaping, an Arabic word's letters stand apart, just as they do with a non-joiner between them.
        @Test func labelsAreShapedInOtherScripts() throws {
            func picture(_ text: String) throws -> [UInt8] {
                let label = Label(text: text, anchor: Point(x: 50, y: 20))
                return try Scene(size: ViewSize(width: 100, height: 30), steps: [.label(label)]).png(scale: 2)
            }
            #expect(try picture("حقل") != picture("ح\u{200C}ق\u{200C}ل"))
        }
    #endif

    let home = Coordinate(latitude: 52, longitude: 4)
    let size = ViewSize(width: 250, height: 250)

    func snapshot() throws -> Snapshot<Coordinate> {
        try Snapshot(
            region: CoordinateRegion(center: home, latitudinalMeters: 250, longitudinalMeters: 250), size: size)
    }

    func texts(_ scene: Scene) -> [String] {
        scene.steps.compactMap { if case .label(let label) = $0 { label.text } else { nil } }
    }

    @Test func aRegionInMetresHasThatScale() throws {
        let north = try #require(try snapshot().point(for: Coordinate(latitude: 52 + 100 / 111_267, longitude: 4)))
        #expect(north.distance(to: Point(x: 125, y: 25)) < 0.5)
        #expect(try texts(snapshot().scene(of: OverlayModel())) == ["50 m"])
    }

    @Test func aFittedSnapshotHoldsAShapeAcrossTheAntimeridian() throws {
        var model = OverlayModel<Coordinate>()
        model.add(Overlay(id: "a", try .polygon(.box(178, 0, -178, 1))))
        let snapshot = try Snapshot(fitting: model, size: size, margin: 25)
        let edges = [178, -178].compactMap { snapshot.point(for: Coordinate(latitude: 0, longitude: $0))?.x.rounded() }
        #expect(edges == [25, 225])
    }

    @Test func pinsThatWouldCoverEachOtherMergeAndKeepTheirTitles() throws {
        var model = OverlayModel<Coordinate>()
        for (index, north) in [0, 1e-5, 2e-5, 8e-4].enumerated() {
            model.add(
                Overlay(
                    id: "\(index)", try .annotation(at: Coordinate(latitude: 52 + north, longitude: 4)),
                    title: "P\(index)"))
        }
        #expect(try texts(snapshot().scene(of: model)) == ["3", "P3", "P0 +2", "50 m"])
        #expect(try snapshot().svg(of: model).contains("P2"))
        model.setVisible(false, layer: OverlayLayer.standard)
        #expect(try !snapshot().svg(of: model).contains("P0"))
    }

    @Test func usersTextStaysText() throws {
        var model = OverlayModel<Coordinate>()
        model.add(Overlay(id: "a", try .circle(center: home, radius: 50), title: "<script>&\u{1}"))
        let svg = try snapshot().svg(of: model)
        #expect(svg.contains("&lt;script&gt;&amp;"))
        #expect(!svg.contains("<script>"))
        #expect(!svg.contains("\u{1}"))
        let page = Player.html(try Playback(Project.trace("circle"), onto: model), title: "</h1><script>")
        #expect(!page.contains("<script>"))
    }

    @Test func imagesAreCheckedAndEmbedded() throws {
        let png = try Project.data("Tests/Fixtures/dot.png")
        var snapshot = try snapshot()
        snapshot.baseImage = try SnapshotImage(png)
        #expect(snapshot.svg(of: OverlayModel()).contains(png.base64EncodedString()))
        #expect(refusal { try SnapshotImage(png.dropLast(20)) }.contains("truncated"))
        #expect(refusal { try SnapshotImage("GIF89a".utf8) }.contains("neither PNG nor JPEG"))
    }

    #if LASSO_PNG
        /// The colour at each of some pixels, as 0xAARRGGBB.
        func colors(in png: Data, at pixels: [(x: Int, y: Int)]) throws -> [UInt32] {
            let sandbox = try Sandbox()
            let file = sandbox.folder.appendingPathComponent("picture.png")
            try png.write(to: file)
            let surface = withExtendedLifetime(sandbox) { cairo_image_surface_create_from_png(file.path) }
            defer { cairo_surface_destroy(surface) }
            let bytes = UnsafeRawPointer(try #require(cairo_image_surface_get_data(surface)))
            let stride = Int(cairo_image_surface_get_stride(surface))
            return pixels.map { bytes.load(fromByteOffset: $0.y * stride + 4 * $0.x, as: UInt32.self) }
        }

        @Test func aBaseImageLiesTheRightWayUp() throws {
            var snapshot = try snapshot()
            // Its bottom right pixel is blue, and the other three are red.
            snapshot.baseImage = try SnapshotImage(Project.data("Tests/Fixtures/dot.png"))
            let found = try colors(in: snapshot.png(of: OverlayModel()), at: [(20, 20), (480, 20), (480, 400)])
            #expect(found == [0xFFFF_0000, 0xFFFF_0000, 0xFF00_00FF])
        }

        @Test func aPNGHasTheFillTheEdgeAndTheHoleWhereTheyBelong() throws {
            var snapshot = try snapshot()
            snapshot.background = .white
            // A metre is two pixels, and this ring's middle is 25 m north of the picture's, at (250, 200).
            let middle = Coordinate(latitude: home.latitude + 25 / 111_267.0, longitude: home.longitude)
            let discs = try [50.0, 20].compactMap { try OverlayGeometry.circle(center: middle, radius: $0).area }
            var ring = Overlay(id: "ring", try .polygon(discs[0].subtracting(discs[1])))
            ring.style = OverlayStyle(
                stroke: OverlayColor(rgb: 0xFF0000), lineWidth: 4, fill: OverlayColor(rgb: 0x0000FF))
            var model = OverlayModel<Coordinate>()
            model.add(ring)
            let found = try colors(in: snapshot.png(of: model), at: [(250, 200), (250, 130), (350, 200), (250, 330)])
            #expect(found == [0xFFFF_FFFF, 0xFF00_00FF, 0xFFFF_0000, 0xFFFF_FFFF])
        }
    #else
        @Test func aBuildWithoutCairoSaysHowToGetPNGs() {
            #expect(refusal { try snapshot().png(of: OverlayModel()) }.contains("libcairo2-dev"))
        }
    #endif

    @Test func aPNGPastTheLimitIsRefused() throws {
        let snapshot: Snapshot<Coordinate> = try Snapshot(
            fitting: OverlayModel(), size: ViewSize(width: 9_000, height: 10))
        #expect(refusal { try snapshot.png(of: OverlayModel()) }.contains("limit of 8,192"))
    }
}
