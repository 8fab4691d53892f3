// swift-tools-version: 6.0
import AppleProductTypes
import PackageDescription

let package: Package = Package(
    name: "Zones",
    platforms: [.iOS(.v17)],
    products: [
        .iOSApplication(
            name: "Zones", targets: ["Zones"], bundleIdentifier: "com.example.zones", displayVersion: "1.0",
            bundleVersion: "1", supportedDeviceFamilies: [.phone, .pad], supportedInterfaceOrientations: [.portrait])
    ],
    dependencies: [.package(name: "LassoKit", path: "..")],
    targets: [
        .executableTarget(
            name: "Zones",
            dependencies: [
                .product(name: "LassoMapKit", package: "LassoKit"), .product(name: "LassoStreets", package: "LassoKit"),
            ], path: "Sources")
    ]
)
