import HandMotion
import LassoKit

/// Whether cleaning a layer takes time in proportion to its size.
enum CleaningFigures {
    static func rows() throws -> [Row] {
        [
            Row(
                "Clean a parcel, of 10,000 drawn apart", try perParcel(side: 100), against: try perParcel(side: 32),
                "of 1,000")
        ]
    }

    private static func perParcel(side: Int) throws -> Double {
        let areas = try GeneratedLayer(size: side, side: 50, bends: 1, seed: 1).drawnApart(error: 0.5, seed: 2).map {
            try Area<Point>(PlanarArea(mending: [$0]))
        }
        var cleaner = LayerCleaner<Point>()
        cleaner.gapWidth = 3
        return try time { try cleaner.clean(areas) } / Double(areas.count)
    }
}
