import TestSupport

extension Server {
    /// Serves a TileJSON document and one tile of the generated town on loopback, and notes each request in `requests`.
    ///
    /// Under `/slow` it answers after a minute, and under `/broken` with an error. `/search` knows one place.
    static func tiles(in sandbox: Sandbox) throws -> Server {
        try sandbox.write(
            """
            import http.server, json, time
            class Tiles(http.server.BaseHTTPRequestHandler):
                def do_GET(self):
                    print(self.path, file=open("requests", "a"))
                    if self.path.startswith("/slow"): time.sleep(60)
                    status, body = (503 if self.path.startswith("/broken") else 204), b""
                    if self.path == "/tiles.json":
                        status, body = 200, json.dumps({"tiles": [base + "/{z}/{x}/{y}.pbf"], "minzoom": 14, "maxzoom": 14}).encode()
                    if self.path == "/14/8414/5384.pbf": status, body = 200, open("Fixtures/town.mvt", "rb").read()
                    if self.path.startswith("/search"):
                        status, body = 200, b'[{"display_name": "Generated town", "boundingbox": ["52.366", "52.374", "4.884", "4.896"]}]'
                    self.send_response(status)
                    self.send_header("Access-Control-Allow-Origin", "*")
                    self.end_headers()
                    self.wfile.write(body)
            server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Tiles)
            base = f"http://127.0.0.1:{server.server_port}"
            print(base, flush=True)
            server.serve_forever()
            """, to: "tiles.py")
        return try Server("python3 tiles.py", in: sandbox)
    }
}
