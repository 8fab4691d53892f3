extension LocalPlane {
    /// Edges within this many metres, or canvas units, are one edge. It covers rounding to seven decimals, and cracks of
    /// a few centimetres.
    private static let hairlineOnGround: Double = 0.05
    /// What can be seen in the view is never a hairline.
    private static let widestHairline: Double = 0.25

    /// The one rule for what counts as the same edge, in editing and in cleaning: the distance in points.
    package var hairline: Double { max(min(Self.hairlineOnGround / pointSize, Self.widestHairline), roundingError) }
}
