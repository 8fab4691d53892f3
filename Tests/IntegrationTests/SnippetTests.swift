import Foundation
import TestSupport
import Testing

extension Integration {
    struct SnippetTests {
        let swift = Manual.blocks.filter { $0.language == "swift" }

        /// What the examples in doc comments take as given.
        static let givens = """
            import Foundation
            import LassoFormats
            import LassoKit
            import LassoMapKit
            import LassoRender
            import LassoStreets
            func search(in overlay: Overlay<Coordinate>) {}
            @MainActor func example(
                coordinate: Coordinate, place: Coordinate, points: [Point], area: Area<Coordinate>, trace: Trace,
                viewport: Viewport, touches: [Touch], model: OverlayModel<Coordinate>,
                expected: OverlayModel<Coordinate>, host: any MapHost
            ) throws {
            """

        func docCommentExamples() throws -> [String] {
            let files = try FileManager.default.subpathsOfDirectory(atPath: Project.root.path + "/Sources")
            return try files.filter { $0.hasSuffix(".swift") || $0.hasSuffix(".md") }.flatMap { file in
                let text = try Project.text("Sources/" + file).replacingOccurrences(of: "///", with: "")
                return Manual.blocks(in: text, page: file).map(\.code)
            }
        }

        @Test(arguments: Manual.blocks.filter { $0.language == "python" }) func theLiveClientRuns(block: Manual.Block)
            throws
        {
            let result = try Sandbox().run("python3 -", input: block.code)
            #expect(block.code.hasSuffix("# Prints: " + result.output), "\(result.output)\(result.errors)")
        }

        @Test func theAppleFilesAndTheGuideTypeCheck() throws {
            let sandbox = try Sandbox()
            let blocks = swift.filter { $0.code.contains("import MapKit") || $0.code.contains("import SwiftUI") }
            for (index, block) in blocks.enumerated() { try sandbox.write(block.code, to: "guide/\(index).swift") }
            let check = "LASSO_BUILD='\(Project.products.path)' '\(Project.root.path)/Tools/scripts/check-apple'"
            let result = try sandbox.run("\(check) \"$PWD\"/guide/* '\(Project.root.path)'/Sample.swiftpm/Sources/*")
            #expect(result.status == 0, "\(result.errors)")
            #expect(blocks.count >= 2, "\(result.errors)")

            try sandbox.write("import MapKit\nfunc f(_ map: MKMapView) { map.isZoomEnabled = false }", to: "off.swift")
            #expect(try sandbox.run("\(check) \"$PWD\"/off.swift").errors.contains("main actor-isolated"))
        }

        /// A snippet's comments that start with "Prints: " must be among the lines that it prints.
        @Test func aPackageThatDependsOnThisOneRunsTheManualsExamples() throws {
            let sandbox = try Sandbox()
            let dependency = try #require(swift.first { $0.code.contains("import PackageDescription") })
            let programs = swift.filter { block in
                !["MapKit", "SwiftUI", "PackageDescription"].contains { block.code.contains("import " + $0) }
            }
            let comments = try docCommentExamples().map { "do {\n\($0)\n}\n" }.joined()
            let sources = programs.map(\.code) + [Self.givens + "\n" + comments + "}\n"]
            for (index, code) in sources.enumerated() {
                try sandbox.write(code, to: "App/Sources/Example\(index)/main.swift")
            }
            try sandbox.write("import LassoMapKit\n", to: "App/Sources/App/App.swift")
            let targets = sources.indices.map {
                """
                package.targets.append(.executableTarget(name: "Example\($0)", dependencies: package.targets[0].dependencies))

                """
            }
            let byURL = dependency.code.replacingOccurrences(
                of: "https://example.com/", with: "file://\(sandbox.folder.path)/")
            let streets = """
                package.targets[0].dependencies.append(.product(name: "LassoStreets", package: "LassoKit"))

                """
            try sandbox.write(byURL + streets + targets.joined(), to: "App/Package.swift")

            let build = try sandbox.run(
                """
                mkdir LassoKit && cp -R '\(Project.root.path)'/{Package.swift,Sources,Tests,Tools} LassoKit &&
                git -C LassoKit init -qb main && git -C LassoKit add . &&
                git -C LassoKit -c user.name=test -c user.email=test@example.com commit -qm Release &&
                mv LassoKit LassoKit.git && env -u LASSO_PNG -u LASSO_PLAY swift build --package-path App
                """)
            try #require(byURL != dependency.code, "The manual's manifest no longer names the package by a URL.")
            try #require(!comments.isEmpty, "No example was found in the doc comments.")
            try #require(build.status == 0, "\(build.output)\(build.errors)")
            for (index, program) in programs.enumerated() {
                let result = try sandbox.run("App/.build/debug/Example\(index)")
                #expect(result.status == 0, "\(program): \(result.errors)")
                for promise in program.code.components(separatedBy: "// Prints: ").dropFirst() {
                    #expect(
                        result.output.split(separator: "\n").contains(promise.prefix { $0 != "\n" }), "\(result.output)"
                    )
                }
            }
        }
    }
}
