import Foundation
import LassoFormats
import LassoKit
import TestSupport

/// Headless Chromium on a phone's screen, driven through the DevTools protocol over a pipe.
final class Browser {
    private(set) var consoleErrors: [String] = []
    /// The types of the dialogs that the page has opened, each of which was accepted.
    private(set) var dialogs: [String] = []
    private let sandbox: Sandbox
    private let process: Process
    private let commands = Pipe()
    private let replies = Pipe()
    private var unread: [UInt8] = []
    private var lastID = 0
    private var session: String?

    init(in sandbox: Sandbox) throws {
        self.sandbox = sandbox
        // Containers have no user namespaces for Chromium's own sandbox, and it opens only our own files.
        process = sandbox.process(
            "exec timeout 300 \"${CHROMIUM:-chromium}\" --headless --no-sandbox --disable-gpu --disable-dev-shm-usage "
                + "--disable-background-networking --user-data-dir=profile --remote-debugging-pipe "
                + "3<&0 4>&1 </dev/null >/dev/null 2>&1")
        (process.standardInput, process.standardOutput) = (commands, replies)
        try process.run()
        try send("Browser.setDownloadBehavior", ["behavior": "allow", "downloadPath": sandbox.folder.path])
        let target = try send("Target.createTarget", ["url": "about:blank"])["targetId"]?.string ?? ""
        session = try send("Target.attachToTarget", ["targetId": target, "flatten": true])["sessionId"]?.string
        for domain in ["Page", "Runtime", "Log"] { try send("\(domain).enable") }
        try send("Emulation.setTouchEmulationEnabled", ["enabled": true, "maxTouchPoints": 5])
        try resize(width: 390, height: 844)
    }

    deinit {
        session = nil
        _ = try? send("Browser.close")
        process.waitUntilExit()
    }

    func resize(width: Int, height: Int) throws {
        try send(
            "Emulation.setDeviceMetricsOverride",
            ["width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 700])
    }

    func open(_ name: String, isAddress: Bool = false) throws {
        try send(
            "Page.navigate",
            ["url": isAddress ? name : sandbox.folder.appendingPathComponent(name).absoluteString])
        try wait { try value("location.href.endsWith('\(name)') && document.readyState == 'complete'").bool == true }
    }

    @discardableResult
    func value(_ expression: String) throws -> JSONValue {
        let reply = try send(
            "Runtime.evaluate", ["expression": expression, "returnByValue": true, "awaitPromise": true])
        if let failure = reply["exceptionDetails"] { throw LassoError(failure.json) }
        return reply["result"]?["value"] ?? .null
    }

    /// `fingers` are those that are down after the event.
    func touch(_ type: String, _ fingers: [Point]) throws {
        try send(
            "Input.dispatchTouchEvent",
            [
                "type": type,
                "touchPoints": fingers.enumerated().map { ["id": $0, "x": $1.x, "y": $1.y] as [String: Any] },
            ])
    }

    func mouse(_ type: String, at point: Point, button: String = "left", clicks: Int = 1) throws {
        try send(
            "Input.dispatchMouseEvent",
            ["type": type, "x": point.x, "y": point.y, "button": button, "clickCount": clicks])
    }

    func drag(_ stroke: [Point], button: String = "left", clicks: Int = 1) throws {
        try mouse("mouseMoved", at: stroke[0], button: "none")
        try mouse("mousePressed", at: stroke[0], button: button, clicks: clicks)
        for point in stroke.dropFirst() { try mouse("mouseMoved", at: point, button: button) }
        try mouse("mouseReleased", at: stroke[stroke.count - 1], button: button, clicks: clicks)
    }

    func draw(_ stroke: [Point], ending: String = "touchEnd") throws {
        for (index, point) in stroke.enumerated() { try touch(index == 0 ? "touchStart" : "touchMove", [point]) }
        try touch(ending, [])
    }

    func press(_ key: String, code: Int, as types: [String] = ["keyDown", "keyUp"]) throws {
        for type in types {
            try send(
                "Input.dispatchKeyEvent",
                ["type": type, "key": key, "windowsVirtualKeyCode": code, "text": key.count == 1 ? key : ""])
        }
    }

    /// Saves a picture for a person to look at.
    func screenshot(_ name: String) throws {
        let folder = Project.root.appendingPathComponent(".build/screenshots")
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        try Data(base64Encoded: send("Page.captureScreenshot")["data"]?.string ?? "")?.write(
            to: folder.appendingPathComponent(name + ".png"))
    }

    func wait(line: Int = #line, despiteErrors: Bool = false, until holds: () throws -> Bool) throws {
        for _ in 0..<600 {
            if try holds() { return }
            guard despiteErrors || consoleErrors.isEmpty else { break }
            Thread.sleep(forTimeInterval: 0.05)
        }
        throw LassoError(
            "the page never got to line \(line): \(consoleErrors), \(try value("document.body.innerText").json)")
    }

    @discardableResult
    func send(_ method: String, _ parameters: [String: Any] = [:]) throws -> JSONValue {
        let id = try post(method, parameters)
        while true {
            let reply = try nextMessage()
            if let failure = reply["error"] { throw LassoError("\(method): \(failure.json)") }
            if reply["id"]?.number == Double(id) { return reply["result"] ?? .null }
            if reply["method"]?.string == "Page.javascriptDialogOpening" {
                dialogs.append(reply["params"]?["type"]?.string ?? "")
                _ = try post("Page.handleJavaScriptDialog", ["accept": true])
            }
            let levels = [reply["params"]?["type"], reply["params"]?["entry"]?["level"]]
            if reply["method"]?.string == "Runtime.exceptionThrown" || levels.contains(.string("error")) {
                consoleErrors.append(reply.json)
            }
        }
    }

    private func post(_ method: String, _ parameters: [String: Any]) throws -> Int {
        lastID += 1
        var message: [String: Any] = ["id": lastID, "method": method, "params": parameters]
        message["sessionId"] = session
        try commands.fileHandleForWriting.write(contentsOf: JSONSerialization.data(withJSONObject: message) + [0])
        return lastID
    }

    private func nextMessage() throws -> JSONValue {
        while !unread.contains(0) {
            let chunk = replies.fileHandleForReading.availableData
            guard !chunk.isEmpty else { throw LassoError("Chromium has gone") }
            unread += chunk
        }
        let message = unread.prefix { $0 != 0 }
        unread.removeFirst(message.count + 1)
        return try JSONValue(json: message)
    }
}
