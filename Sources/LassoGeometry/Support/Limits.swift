/// The sizes past which input is refused with ``LassoError/Code/limitExceeded``.
public enum Limits {
    /// A count in a file is under this, so that counting on from it cannot overflow.
    package static let counter: Int = 1 << 48
    /// Points in one stroke.
    public static let strokePoints: Int = 500_000
    /// GPS fixes in one walk: nearly 14 hours of them at one a second.
    public static let walkFixes: Int = 50_000
    /// Corners in the `polygon` tool's open outline, which is shown whole after each. The command `outline` takes any number.
    public static let outlineCorners: Int = 2_000
    /// Places where one stroke or polygon crosses itself. Repair costs about this many times one crossing's work.
    public static let crossings: Int = 20_000
    /// Places where the areas of a model cross each other, for its total size. Crossing strips leave a hole for each four.
    public static let crossingsBetweenAreas: Int = 60_000
    /// Places where edges cross, in a layer to clean whose areas lie in piles. A layer that nearly tiles has no limit.
    public static let crossingsInPiles: Int = 200_000
    /// Places where a stroke of `split` or `reshape` crosses itself. Past this it is a scribble, and changes nothing.
    public static let crossingsInCut: Int = 200
    /// Pairs of edges in one stroke or polygon that lie close enough to need a test for crossing.
    package static let nearbyEdgePairs: Int = 20_000_000
    /// Distance of a touch from the view's origin along either axis, in points.
    public static let viewCoordinate: Int = 10_000_000
    /// Distance of a stored planar position from the origin along either axis.
    public static let planarCoordinate: Int = 2_000_000_000
    /// Distance of a longitude from Greenwich, in degrees. It leaves room for maps that scroll round the world.
    public static let longitude: Int = 1_440
    /// Depth of arrays and objects in JSON, of elements in XML, and of collections in WKT and WKB.
    public static let nesting: Int = 64
    /// Bytes in one record: a trace, a feature, a CSV row, or a file that is read whole.
    public static let recordBytes: Int = 64 << 20
    /// Bytes in a KML or GPX file, which is read whole.
    public static let xmlBytes: Int = 512 << 20
    /// Bytes in one vector tile, or one directory of an archive, zipped or not.
    public static let tileBytes: Int = 16 << 20
    /// Vertices in the layers of one vector tile that hold one kind of guide.
    public static let tileVertices: Int = 1_000_000
    /// Pixels along either side of an image, read or written.
    public static let imageSide: Int = 8_192
    /// Steps that can be undone. Older ones are forgotten; nothing is refused.
    public static let undoSteps: Int = 1_000
}
