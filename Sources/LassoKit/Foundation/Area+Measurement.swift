import Foundation

extension Area where P == Coordinate {
    /// The size, to convert or to format for people.
    public var measurement: Measurement<UnitArea> { Measurement(value: size, unit: .squareMeters) }

    /// The perimeter, to convert or to format for people.
    public var perimeterMeasurement: Measurement<UnitLength> { Measurement(value: perimeter, unit: .meters) }
}
