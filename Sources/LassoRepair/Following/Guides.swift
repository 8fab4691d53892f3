/// Lines for strokes to follow, such as streets or boundaries, and points for corners and pins to land on.
///
/// Lines may be unnoded, repeat, or cross the antimeridian.
///
/// ```swift
/// var guides = Guides<Coordinate>()
/// try guides.set(points: [coordinate], forKey: "16/33658/21537")
/// guides.remove(key: "16/33658/21537")
/// ```
public struct Guides<P: Position>: Sendable {
    /// A point, or a short run of a line, so that a long line is looked at only where a stroke is near it.
    package struct Piece: Sendable {
        package let number: Int
        package let path: GuidePath

        fileprivate var box: Box { P.surface.indexed(Box(path.positions)) }
    }

    private var tree: BoxTree<Piece> = BoxTree()
    private var piecesByKey: HashTrie<String, [Piece]> = HashTrie()
    private var lastNumber: Int = 0
    /// Where further guides come from as strokes need them.
    package var source: (any GuideSource)?
    /// Whether a stroke over a tile that cannot be read is refused, and not left as drawn.
    package var refusesFaultyTiles: Bool = false

    private static var segmentsPerPiece: Int { 16 }

    /// No guides.
    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    public init() {}

    /// Guides along some paths. Each edge goes the short way round the world.
    ///
    /// - Throws: A refusal of a position that is out of range.
    /// - Complexity: O(*n* log *n*), with a small logarithm.
    public init(paths: [[P]], rank: GuideRank? = nil) throws {
        for path in paths { try add(path, rank: rank) }
    }

    /// Whether there is nothing to follow.
    @inline(__always)
    public var isEmpty: Bool { if case .none = source { tree.box.isEmpty } else { false } }

    /// Adds one path for good.
    ///
    /// - Throws: A refusal of a position that is out of range.
    public mutating func add(_ path: [P], rank: GuideRank? = nil) throws {
        if path.count > 1 { add(planar: try Self.unwrapped(path), rank: rank) }
    }

    /// Adds a place for corners and pins to land on, such as a boundary stone.
    ///
    /// - Throws: A refusal of a position that is out of range.
    public mutating func add(point: P) throws { add(planar: try Self.unwrapped([point])) }

    /// Puts some guides in place of those with the same key, as when a tile has loaded.
    ///
    /// - Throws: A refusal of a position that is out of range, which leaves the guides as they were.
    /// - Complexity: O(log *n*) for each position of this key.
    public mutating func set(paths: [[P]] = [], points: [P] = [], rank: GuideRank? = nil, forKey key: String) throws {
        let linework = try (paths.filter { $0.count > 1 } + points.map { [$0] }).map(Self.unwrapped)
        remove(key: key)
        piecesByKey[key] = linework.flatMap { add(planar: $0, rank: rank) }
    }

    /// Takes away the guides with a key, if there are any, as when a tile is unloaded.
    public mutating func remove(key: String) {
        for piece in piecesByKey[key] ?? [] { tree.remove(in: piece.box) { $0.number == piece.number } }
        piecesByKey[key] = nil
    }

    /// A path of one position is a point.
    @discardableResult
    package mutating func add(planar path: [Point], rank: GuideRank? = nil) -> [Piece] {
        stride(from: 0, to: path.count == 1 ? 1 : path.count - 1, by: Self.segmentsPerPiece).map { start in
            lastNumber += 1
            let positions = Array(path[start...].prefix(Self.segmentsPerPiece + 1))
            let piece = Piece(number: lastNumber, path: GuidePath(positions, rank: rank))
            tree.insert(piece, in: piece.box)
            return piece
        }
    }

    /// Visits the pieces whose bounds meet a box of positions.
    func forEachPiece(near box: Box, _ visit: (Piece) -> Void) {
        for window in P.surface.windows(for: box) where tree.box.intersects(window) {
            tree.forEach(meeting: window, visit)
        }
    }

    private static func unwrapped(_ path: [P]) throws -> [Point] {
        let points = path.map(\.planar)
        for point in points { try P.surface.validate(point) }
        return P.surface.isMap ? Antimeridian.unwrapped(points) : points
    }
}
