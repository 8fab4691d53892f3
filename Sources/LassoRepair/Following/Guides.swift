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
        package let positions: [Point]

        fileprivate var box: Box { P.surface.indexed(Box(positions)) }
    }

    private var tree: BoxTree<Piece> = BoxTree()
    private var piecesByKey: HashTrie<String, [Piece]> = HashTrie()
    private var lastNumber: Int = 0

    private static var segmentsPerPiece: Int { 16 }

    /// No guides.
    @_specialize(where P == Coordinate)
    @_specialize(where P == Point)
    public init() {}

    /// Guides along some paths. Each edge goes the short way round the world.
    ///
    /// - Throws: A refusal of a position that is out of range.
    /// - Complexity: O(*n* log *n*), with a small logarithm.
    public init(paths: [[P]]) throws {
        for path in paths { try add(path) }
    }

    /// Whether there is nothing to follow.
    public var isEmpty: Bool { tree.box.isEmpty }

    /// Adds one path for good.
    ///
    /// - Throws: A refusal of a position that is out of range.
    public mutating func add(_ path: [P]) throws {
        if path.count > 1 { add(planar: try Self.unwrapped(path)) }
    }

    /// Adds a place for corners and pins to land on, such as a boundary stone.
    ///
    /// - Throws: A refusal of a position that is out of range.
    public mutating func add(point: P) throws { add(planar: try Self.unwrapped([point])) }

    /// Puts some guides in place of those with the same key, as when a tile has loaded.
    ///
    /// - Throws: A refusal of a position that is out of range, which leaves the guides as they were.
    /// - Complexity: O(log *n*) for each position of this key.
    public mutating func set(paths: [[P]] = [], points: [P] = [], forKey key: String) throws {
        let linework = try (paths.filter { $0.count > 1 } + points.map { [$0] }).map(Self.unwrapped)
        remove(key: key)
        piecesByKey[key] = linework.flatMap { add(planar: $0) }
    }

    /// Takes away the guides with a key, if there are any, as when a tile is unloaded.
    public mutating func remove(key: String) {
        for piece in piecesByKey[key] ?? [] { tree.remove(in: piece.box) { $0.number == piece.number } }
        piecesByKey[key] = nil
    }

    /// A path of one position is a point.
    @discardableResult
    package mutating func add(planar path: [Point]) -> [Piece] {
        stride(from: 0, to: path.count == 1 ? 1 : path.count - 1, by: Self.segmentsPerPiece).map { start in
            lastNumber += 1
            let piece = Piece(number: lastNumber, positions: Array(path[start...].prefix(Self.segmentsPerPiece + 1)))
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
