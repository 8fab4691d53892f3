import Foundation
import LassoKit
import TestSupport
import Testing

extension Integration {
    struct MongoTests {
        static let isInstalled =
            (try? Sandbox().run("command -v mongod && command -v mongoexport && python3 -c 'import pymongo'").status)
            == 0

        @Test(.enabled(if: isInstalled), arguments: ["", "--jsonArray", "--jsonFormat=canonical"])
        func anExportIsRepairedSoThatASphericalIndexTakesIt(style: String) throws {
            let sandbox = try Sandbox()
            let rings = [
                "[0,0],[2,2],[2,0],[0,2],[0,0]", "[-20,50],[20,50],[20,55],[0,50.5],[-20,55],[-20,50]",
                "[170,0],[-170,0],[-170,9],[170,9],[170,0]", "[4,52],[5,52],[5,53]",
            ]
            let documents = rings.enumerated().map {
                #"{"_id":\#($0),"events":[],"zone":{"type":"Polygon","coordinates":[[\#($1)]]}}"#
            }
            try sandbox.write(documents.joined(separator: "\n"), to: "given.json")
            let result = try sandbox.run(
                """
                port=$(python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')
                mkdir data; mongod --dbpath data --bind_ip 127.0.0.1 --port $port --nounixsocket >mongod.log & trap 'kill $!; wait' EXIT
                ask() { python3 -c "import pymongo; zones = pymongo.MongoClient('127.0.0.1', $port).test.zones; $1"; }
                at="--host 127.0.0.1 --port $port --db test --collection zones --quiet"
                ask 'zones.drop()'; mongoimport $at given.json
                ask 'zones.create_index([("zone", "2dsphere")])' 2>/dev/null || echo refused
                mongoexport $at \(style) | lasso repair >valid.json
                mongoimport $at --mode upsert \(style == "--jsonArray" ? style : "") valid.json
                ask 'zones.create_index([("zone", "2dsphere")]); print(zones.count_documents({"events": []}))'
                ask 'print(zones.find_one({"zone": {"$geoIntersects": {"$geometry": {"type": "Point", "coordinates": [179, 5]}}}})["_id"])'
                """)
            #expect(result.output == "refused\n4\n2\n", "\(result.errors)")
        }
    }
}
