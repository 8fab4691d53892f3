import Foundation
import TestSupport
import Testing

extension Integration {
    struct PlayServerTests {
        let sandbox: Sandbox

        init() throws { sandbox = try Sandbox() }

        /// Runs Python in which `connect()` opens a WebSocket to a new playground, and `frame` packs a message.
        func converse(_ script: String) throws -> Sandbox.Result {
            let server = try Server("lasso play --no-open Examples/town.geojson", in: sandbox)
            let opening = """
                import socket, time, urllib.parse
                url = urllib.parse.urlsplit('\(server.firstLine)')
                def connect():
                    client = socket.create_connection((url.hostname, url.port), timeout=8)
                    client.sendall((f'GET /socket?{url.query} HTTP/1.1\\r\\nHost: {url.netloc}\\r\\nConnection: Upgrade\\r\\n'
                        f'Upgrade: websocket\\r\\nSec-WebSocket-Version: 13\\r\\nSec-WebSocket-Key: {"A" * 22}==\\r\\n\\r\\n').encode())
                    return client
                def frame(payload, opcode=1):
                    return bytes([0x80 | opcode, 0x80 | len(payload), 0, 0, 0, 0]) + payload

                """
            return try withExtendedLifetime(server) { try sandbox.run("python3 -", input: opening + script) }
        }

        @Test(arguments: [SIGINT, SIGTERM]) func aSignalAlwaysStopsIt(signal: Int32) throws {
            let result = try sandbox.run(
                "python3 -",
                input: """
                    import subprocess
                    for _ in range(10):
                        server = subprocess.Popen(['lasso', 'play', '--no-open'], stdout=subprocess.PIPE)
                        server.stdout.readline()
                        server.send_signal(\(signal))
                        try: print(server.wait(timeout=20))
                        finally: server.kill()
                    """)
            #expect(result.output == String(repeating: "\(128 + signal)\n", count: 10), "\(result.errors)")
        }

        @Test func aCloseGetsItsReply() throws {
            let result = try converse(
                """
                client = connect()
                client.recv(1)
                client.sendall(frame((1000).to_bytes(2, 'big'), opcode=8))
                print(client.makefile('rb').read()[-4:].hex())
                """)
            #expect(result.output == "880203e8\n", "\(result.errors)")
        }

        @Test func aClientThatStopsReadingHoldsUpNoOther() throws {
            let result = try converse(
                """
                stalled = connect()
                stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
                stalled.recv(1)
                stalled.sendall(frame(b'{"download": "geojson"}') * 300)
                time.sleep(6)
                other, received = connect(), b''
                while b'"state"' not in received:
                    received += other.recv(65536) or exit('closed')
                print('answered')
                """)
            #expect(result.output == "answered\n", "\(result.errors)")
        }

        @Test func aPlaceholderThatIsNotFilledIsNamed() throws {
            let result = try sandbox.run("lasso play --no-open --tiles 'http://127.0.0.1/{z}/{x}/{y}?key={apikey}'")
            #expect(result.status == 2)
            #expect(result.errors.contains("--tiles still has {apikey} in it"))
        }

        @Test func everySubdomainOfTheTilesIsAllowed() throws {
            let server = try Server("lasso play --no-open --tiles 'http://tiles-{s}.invalid/{z}/{x}/{y}'", in: sandbox)
            let result = try sandbox.run(
                "python3 -",
                input: """
                    import http.client, urllib.parse
                    url = urllib.parse.urlsplit('\(server.firstLine)')
                    connection = http.client.HTTPConnection(url.netloc)
                    connection.request('GET', f'/?{url.query}')
                    print(connection.getresponse().headers['Content-Security-Policy'])
                    """)
            #expect(result.output.contains("http://tiles-a.invalid http://tiles-b.invalid http://tiles-c.invalid"))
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
