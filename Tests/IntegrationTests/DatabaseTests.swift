import HandMotion
import LassoFormats
import LassoKit
import TestSupport
import Testing

extension Integration {
    struct DatabaseTests {
        @Test(arguments: Manual.blocks.filter { $0.language == "bash" && $0.page == "docs/guides.md" })
        func streetsComeOutOfAnOpenStreetMapExtract(block: Manual.Block) throws {
            let sandbox = try Sandbox()
            let view = try Viewport.phone()
            let nodes = points((40, 400), (200, 390), (350, 400), (40, 420), (350, 420)).compactMap(view.coordinate)
                .enumerated().map {
                    "<node id='\($0 + 1)' lat='\($1.latitude)' lon='\($1.longitude)'/>"
                }
            let street = "<way id='1'><nd ref='1'/><nd ref='2'/><nd ref='3'/><tag k='highway' v='residential'/></way>"
            let ditch = "<way id='2'><nd ref='4'/><nd ref='5'/><tag k='waterway' v='ditch'/></way>"
            try sandbox.write("<osm version='0.6'>\(nodes.joined())\(street)\(ditch)</osm>", to: "extract.osm")
            try sandbox.write(
                Trace(strokes: [points((40, 404), (200, 394), (350, 404))], viewport: view).json, to: "stroke.json")
            let result = try sandbox.run(block.code)
            #expect(result.output.contains("follows guides"), "\(result.errors)")
            #expect(try sandbox.text("streets.geojson").components(separatedBy: "LineString").count == 2)
        }

        @Test(arguments: Manual.blocks.filter { $0.language == "bash" && $0.page != "docs/guides.md" })
        func theManualsPipesMendEveryRow(block: Manual.Block) throws {
            let result = try Sandbox().runWithPostGIS(
                """
                psql -qc "CREATE TABLE drawings (id int, geom geometry(Geometry, 4326))" -c "COPY drawings FROM STDIN" <Fixtures/drawings.tsv
                ogr2ogr drawings.gpkg PG: -sql "SELECT * FROM drawings" -nln drawings
                \(block.code)
                if [[ -e valid.gpkg ]]; then ogr2ogr -overwrite -lco GEOMETRY_NAME=geom PG: valid.gpkg -nln drawings; fi
                psql -At -c "SELECT count(*), count(geom), bool_and(ST_IsValid(geom)), sum(ST_Area(geom)) FROM drawings"
                """)
            #expect(result.output.hasSuffix("3|2|t|6\n"), "\(result.errors)")
        }

        /// Great circles are straight in a gnomonic projection, so PostGIS's planar test there is a spherical one.
        @Test func postGISFindsSphericalResultsValid() throws {
            let sandbox = try Sandbox()
            let view = try Viewport.phone(latitude: 48, longitude: 10, zoom: 4)
            let traces = (Tangle.allCases.flatMap { tangle in (0..<8).map { (tangle, $0) } }).map { tangle, seed in
                var hand = Hand(seed: seed)
                return Trace(strokes: [hand.follow(tangle.ideal(random: &hand.random).path.placed())], viewport: view)
                    .json
            }
            let strip = points((20, 300), (200, 300), (370, 300), (370, 306), (20, 306)).compactMap(view.coordinate)
            try sandbox.write(traces.joined(), to: "traces.json")
            try sandbox.write(try Area(shell: strip).wkt + "\n", to: "strip.wkt")
            let gnomonic = "ST_Transform(ST_SetSRID(shape, 4326), '+proj=gnom +lat_0=48 +lon_0=10 +ellps=sphere')"
            let result = try sandbox.runWithPostGIS(
                """
                check() {
                    psql -qAt -c 'CREATE TEMP TABLE drawn (shape geometry)' -c 'COPY drawn FROM STDIN' \
                        -c "SELECT count(*), count(*) FILTER (WHERE ST_IsValid(shape)), \
                            count(*) FILTER (WHERE ST_IsValid(\(gnomonic))) FROM drawn"
                }
                lasso replay traces.json --tool lasso --spherical --precision 2 --format wkt | check
                lasso repair strip.wkt | check
                lasso repair strip.wkt --spherical | check
                """)
            #expect(result.output == "104|104|104\n1|1|0\n1|1|1\n", "\(result.errors)")
        }
    }
}
