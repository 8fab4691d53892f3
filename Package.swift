// swift-tools-version: 6.0
import PackageDescription

/// PNG output needs Cairo and Pango, so it is built only on request: `make` asks for it.
let wantsPNG: Bool = Context.environment["LASSO_PNG"] == "1"
let pngSettings: [SwiftSetting] = wantsPNG ? [.define("LASSO_PNG")] : []

/// So does `lasso play`, which needs civetweb.
let wantsPlay: Bool = Context.environment["LASSO_PLAY"] == "1"
let playSettings: [SwiftSetting] = wantsPlay ? [.define("LASSO_PLAY")] : []
let pageAssets: [String] =
    ["page.css", "recorder.html", "recorder.js", "replay.js"]
    + [
        "play.html", "play.css", "icons.svg", "play.js", "choices.js", "elements.js", "files.js", "fingers.js",
        "inspector.js", "keys.js", "labels.js", "link.js", "map.js", "painter.js", "repairs.js", "sketch.js",
        "toolbar.js", "list.js", "streets.js", "search.js", "picture.js", "plan.js",
    ].map { "Play/" + $0 }

// The choice is made on the host, since a dependency behind a platform condition is still fetched on Linux.
#if os(macOS)
    let usesSystemGEOS: Bool = Context.environment["LASSO_SYSTEM_GEOS"] == "1"
#else
    let usesSystemGEOS: Bool = true
#endif

// Apple's SDKs have libxml2. Elsewhere the target is not named after it, since Kanna has a target of that name.
#if os(macOS)
    let systemXML: [Target] = []
#else
    let systemXML: [Target] = [
        .systemLibrary(name: "CLibXML2", pkgConfig: "libxml-2.0", providers: [.apt(["libxml2-dev"])])
    ]
#endif

let libraries: [Target] = [
    .target(name: "LassoMaths"),
    .target(
        name: "LassoGeometry",
        dependencies: ["LassoMaths", usesSystemGEOS ? "CGEOS" : .product(name: "geos", package: "geos")],
        swiftSettings: usesSystemGEOS ? [.define("LASSO_SYSTEM_GEOS")] : []),
    .target(name: "LassoRecognition", dependencies: ["LassoGeometry"]),
    .target(name: "LassoRepair", dependencies: ["LassoGeometry"]),
    .target(name: "LassoStored", dependencies: ["LassoRepair"] + systemXML.map { .target(name: $0.name) }),
    .systemLibrary(name: "CLibZ", providers: [.apt(["zlib1g-dev"])]),
    .target(name: "LassoTiles", dependencies: ["LassoRepair", "CLibZ"]),
    .target(name: "LassoStreets", dependencies: ["LassoTiles"]),
    .target(name: "LassoKit", dependencies: ["LassoRecognition", "LassoRepair"]),
    .target(name: "LassoFormats", dependencies: ["LassoKit", "LassoStored"]),
    .target(
        name: "LassoRender",
        dependencies: ["LassoKit", "LassoFormats"] + (wantsPNG ? ["CCairo"] : []),
        swiftSettings: pngSettings),
    .target(name: "LassoControl", dependencies: ["LassoKit"]),
    .target(name: "LassoMapKit", dependencies: ["LassoKit", "LassoControl", "LassoRender"]),
    .target(name: "GeneratedTown", dependencies: ["LassoKit"]),
    // Only the program embeds resources, since Xcode has failed to build libraries that do.
    .executableTarget(
        name: "LassoCLI",
        dependencies: ["LassoKit", "LassoFormats", "LassoRender", "LassoControl", "LassoTiles", "GeneratedTown"]
            + (wantsPlay ? ["CCivetweb"] : []),
        resources: pageAssets.map { .embedInCode("Pages/Assets/\($0)") }, swiftSettings: playSettings),
]

/// For working on LassoKit. No product ships them.
let tools: [Target] = [
    .target(name: "HandMotion", dependencies: ["LassoKit", "LassoTiles"], path: "Tools/HandMotion"),
    .executableTarget(
        name: "Calibrate", dependencies: ["LassoKit", "LassoFormats", "HandMotion"], path: "Tools/Calibrate"),
    .executableTarget(
        name: "CalibrateFollowing", dependencies: ["LassoKit", "LassoFormats", "HandMotion"],
        path: "Tools/CalibrateFollowing"),
    .executableTarget(
        name: "MakeExamples", dependencies: ["LassoKit", "LassoFormats", "LassoRender", "HandMotion", "GeneratedTown"],
        path: "Tools/MakeExamples"),
    .executableTarget(
        name: "Bench", dependencies: ["LassoKit", "LassoFormats", "LassoControl", "LassoTiles", "HandMotion"],
        path: "Tools/Bench"),
    .target(
        name: "Fuzzing", dependencies: ["LassoKit", "LassoFormats", "LassoRender", "LassoTiles"], path: "Tools/Fuzzing"),
]

let tests: [Target] =
    [
        .target(
            name: "TestSupport",
            dependencies: ["LassoKit", "LassoFormats", "LassoControl", "HandMotion", "GeneratedTown"],
            path: "Tests/TestSupport"),
        .testTarget(
            name: "IntegrationTests", dependencies: ["LassoCLI", "LassoMapKit", "LassoStreets", "TestSupport"]),
    ]
    + ["LassoKit", "LassoFormats", "LassoRender", "LassoMapKit", "LassoTiles", "LassoCLI", "Fuzzing"].map { module in
        .testTarget(
            name: module + "Tests", dependencies: [.target(name: module), "TestSupport"], swiftSettings: pngSettings)
    }

/// It is not named `geos`, since an app that also has GEOSwift already has a target of that name.
let geos: Target = .systemLibrary(
    name: "CGEOS", pkgConfig: "geos", providers: [.apt(["libgeos-dev"]), .brew(["geos"])])
let cairo: Target = .systemLibrary(
    name: "CCairo", pkgConfig: "cairo", providers: [.apt(["libpango1.0-dev"]), .brew(["pango"])])

let civetweb: Target = .systemLibrary(name: "CCivetweb", providers: [.apt(["libcivetweb-dev"])])

let package: Package = Package(
    name: "LassoKit",
    platforms: [.iOS(.v16), .macOS(.v13)],
    products: [
        .library(name: "LassoKit", targets: ["LassoKit", "LassoFormats", "LassoRender", "LassoControl"]),
        .library(
            name: "LassoMapKit", targets: ["LassoMapKit", "LassoControl", "LassoKit", "LassoFormats", "LassoRender"]),
        .library(name: "LassoControl", targets: ["LassoControl", "LassoKit"]),
        .library(name: "LassoStreets", targets: ["LassoStreets", "LassoTiles"]),
        .library(name: "LassoStored", targets: ["LassoStored"]),
        .library(name: "LassoRepair", targets: ["LassoRepair"]),
        .library(name: "LassoRecognition", targets: ["LassoRecognition"]),
        .library(name: "LassoGeometry", targets: ["LassoGeometry"]),
        .executable(name: "lasso", targets: ["LassoCLI"]),
    ],
    dependencies: usesSystemGEOS ? [] : [.package(url: "https://github.com/GEOSwift/geos.git", "9.0.0"..<"12.0.0")],
    targets: libraries + tools + tests + systemXML + (usesSystemGEOS ? [geos] : []) + (wantsPNG ? [cairo] : [])
        + (wantsPlay ? [civetweb] : [])
)
