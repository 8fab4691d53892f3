#if LASSO_PLAY
    import CCivetweb
    import Foundation
    import LassoKit

    /// Serves the playground's page, its scripts and its WebSocket with civetweb, which has no folder to serve files from.
    final class PlayServer: @unchecked Sendable {
        private let gate: Gate
        private let page: PlayPage
        private let lobby: Lobby
        /// Set once, before any request is handled.
        private var context: OpaquePointer?
        /// Guards the two below.
        private let lock: NSLock = NSLock()
        /// For each open socket, the frames of a message that is still arriving.
        private var unfinished: [Int: [UInt8]] = [:]
        private var outboxes: [Int: Outbox] = [:]

        /// Each socket holds one of the server's threads, and some are kept free for the page.
        private static let mostSockets: Int = 16
        private static let largestMessage: Int = 32 << 20

        init(address: String, port: Int, stage: Stage, lobby: Lobby) throws {
            gate = Gate(address: address)
            page = try PlayPage(origins: stage.origins, secret: gate.secret)
            self.lobby = lobby
            signal(SIGPIPE, SIG_IGN)
            mg_init_library(0)
            let options: [String: String] = [
                "listening_ports": "\(address):\(port)", "num_threads": "\(Self.mostSockets + 8)",
                "max_request_size": "16384", "request_timeout_ms": "10000",
                "tcp_nodelay": "1", "enable_websocket_ping_pong": "yes", "websocket_timeout_ms": "30000",
                "access_control_allow_origin": "", "access_control_allow_methods": "",
            ]
            let words: [UnsafeMutablePointer<CChar>?] = options.flatMap { [$0.key, $0.value] }.map {
                $0.withCString(strdup)
            }
            defer { for word in words { free(word) } }
            var pointers: [UnsafePointer<CChar>?] = words.map { $0.map { UnsafePointer($0) } } + [nil]
            var callbacks = mg_callbacks()
            context = mg_start(&callbacks, nil, &pointers)
            guard context != nil else {
                throw LassoError(
                    "cannot listen on \(address):\(port); the port may be in use, or the address not this machine's")
            }
            route()
        }

        var url: String {
            var port = mg_server_port()
            mg_get_server_ports(context, 1, &port)
            return
                "http://\(gate.address == "0.0.0.0" ? Gate.loopback : gate.address):\(port.port)/?secret=\(gate.secret)"
        }

        /// The server lives as long as the program, so the callbacks need not keep it.
        private func route() {
            let server = Unmanaged.passUnretained(self).toOpaque()
            mg_set_request_handler(context, "**", { PlayServer.at($1)?.answer($0) ?? 0 }, server)
            mg_set_websocket_handler(
                context, "/socket", { PlayServer.at($1)?.admitSocket($0) == true ? 0 : 1 },
                { PlayServer.at($1)?.open($0) },
                {
                    PlayServer.at($4)?.receive(UnsafeRawBufferPointer(start: $2, count: $3), bits: $1, from: $0) == true
                        ? 1 : 0
                },
                { PlayServer.at($1)?.close($0) }, server)
        }

        private static func at(_ pointer: UnsafeMutableRawPointer?) -> PlayServer? {
            pointer.map { Unmanaged.fromOpaque($0).takeUnretainedValue() }
        }

        private static func header(_ name: String, of connection: OpaquePointer?) -> String? {
            mg_get_header(connection, name).map { String(cString: $0) }
        }

        private static func query(of connection: OpaquePointer?) -> String? {
            mg_get_request_info(connection)?.pointee.query_string.map { String(cString: $0) }
        }

        private func admits(_ connection: OpaquePointer?) -> Bool {
            gate.admits(
                query: Self.query(of: connection), host: Self.header("Host", of: connection),
                origin: Self.header("Origin", of: connection))
        }

        private func answer(_ connection: OpaquePointer?) -> Int32 {
            let request = mg_get_request_info(connection)?.pointee
            let (method, path) = (
                request?.request_method.map { String(cString: $0) }, request?.local_uri.map { String(cString: $0) }
            )
            let isAdmitted = admits(connection)
            let found = isAdmitted && method == "GET" ? page.resources[path ?? ""] : nil
            let status: Int32 = found != nil ? 200 : isAdmitted ? 404 : 403
            let (type, body) = found ?? ("text/plain", Array("Open the address that lasso play printed.\n".utf8))
            let headers = page.headers(host: isAdmitted ? Self.header("Host", of: connection) : nil)
            mg_response_header_start(connection, status)
            for (name, value) in headers + [
                ("Content-Type", type + "; charset=utf-8"), ("Content-Length", "\(body.count)"),
            ] {
                mg_response_header_add(connection, name, value, -1)
            }
            mg_response_header_send(connection)
            mg_write(connection, body, body.count)
            return status
        }

        private func admitSocket(_ connection: OpaquePointer?) -> Bool {
            guard admits(connection), lock.withLock({ unfinished.count < Self.mostSockets }) else {
                // civetweb's own header calls do nothing on a connection that has asked to be a socket.
                let refusal = Array("HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\nConnection: close\r\n\r\n".utf8)
                mg_write(connection, refusal, refusal.count)
                return false
            }
            return true
        }

        private func open(_ connection: OpaquePointer?) {
            let number = Int(bitPattern: connection)
            let outbox = Outbox { Self.write($0, opcode: MG_WEBSOCKET_OPCODE_TEXT, to: number) }
            inLobby { lobby in
                lobby.connect(number, send: outbox.send)
                self.lock.withLock { (self.unfinished[number], self.outboxes[number]) = ([], outbox) }
            }
        }

        @discardableResult
        private static func write(_ message: [UInt8], opcode: Int, to connection: Int) -> Bool {
            message.withUnsafeBytes { bytes in
                mg_websocket_write(
                    OpaquePointer(bitPattern: connection), Int32(opcode),
                    bytes.assumingMemoryBound(to: CChar.self).baseAddress, bytes.count) >= max(bytes.count, 1)
            }
        }

        /// Takes one frame, and says whether the socket may stay open.
        private func receive(_ frame: UnsafeRawBufferPointer, bits: Int32, from connection: OpaquePointer?) -> Bool {
            let number = Int(bitPattern: connection)
            let opcode = Int(bits & 0x0F)
            guard let outbox = lock.withLock({ outboxes[number] }), outbox.isOpen else { return false }
            guard opcode != MG_WEBSOCKET_OPCODE_CONNECTION_CLOSE else {
                // RFC 6455 asks for a close in reply, with the same two bytes of status.
                outbox.close()
                Self.write(Array(frame.prefix(2)), opcode: opcode, to: number)
                return false
            }
            guard opcode < MG_WEBSOCKET_OPCODE_CONNECTION_CLOSE else { return true }
            guard let size = lock.withLock({ unfinished[number]?.count }), size + frame.count <= Self.largestMessage
            else { return false }
            lock.withLock { unfinished[number]?.append(contentsOf: frame) }
            let isLastFrame = bits & 0x80 != 0
            if isLastFrame, let message = lock.withLock({ unfinished.updateValue([], forKey: number) }) {
                inLobby { $0.receive(message, from: number) }
            }
            return true
        }

        /// Once this returns, nothing more is written to the connection, which civetweb then reuses.
        private func close(_ connection: OpaquePointer?) {
            let number = Int(bitPattern: connection)
            inLobby { $0.disconnect(number) }
            lock.withLock { outboxes.removeValue(forKey: number) }?.close()
            lock.withLock { unfinished[number] = nil }
        }

        /// Waits for work on the main actor. `sync` would run it on civetweb's thread, whose stack is too small for GEOS.
        private func inLobby(_ work: @escaping @MainActor @Sendable (Lobby) -> Void) {
            let done = DispatchSemaphore(value: 0)
            DispatchQueue.main.async {
                work(self.lobby)
                done.signal()
            }
            done.wait()
        }
    }
#endif
