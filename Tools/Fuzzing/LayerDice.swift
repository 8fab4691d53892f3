import LassoKit

/// Reads any bytes as a layer of pentagons, two bytes to a corner, on a grid so coarse that their edges often coincide.
struct LayerDice {
    private let bytes: [UInt8]

    private static let bytesPerArea: Int = 10
    private static let mostAreas: Int = 8

    init(_ bytes: [UInt8]) { self.bytes = Array(bytes.prefix(Self.mostAreas * Self.bytesPerArea)) }

    func clean() throws {
        let areas = try stride(from: 0, through: bytes.count - Self.bytesPerArea, by: Self.bytesPerArea).compactMap {
            let corners = stride(from: $0, to: $0 + Self.bytesPerArea, by: 2).map {
                Point(x: Double(bytes[$0] / 4), y: Double(bytes[$0 + 1] / 4))
            }
            return try PolygonRepairer().repair(corners).area
        }
        var cleaner = LayerCleaner<Point>()
        cleaner.gapWidth = Double((bytes.first ?? 0) % 4)
        let cleaned = try cleaner.clean(areas).map(\.area)
        try FuzzTarget.require("cleaning loses no area") {
            cleaned.count == areas.count && !cleaned.contains(where: \.isEmpty)
        }
        try FuzzTarget.require("every cleaned area is valid") {
            cleaned.allSatisfy { (try? PlanarArea.validating($0.cut.polygons).get()) != nil }
        }
    }
}
