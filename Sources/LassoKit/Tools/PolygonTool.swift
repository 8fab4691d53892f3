extension DrawingTool {
    /// An outline of tapped corners and dragged stretches, between which the map may move. A tap on its first corner,
    /// or ``SketchAction/finish``, closes it. While it is open, undo takes back the last tap or drag.
    public static let polygon: DrawingTool = DrawingTool(name: "polygon", behaviour: PolygonTool())
}

struct PolygonTool: OutlineTool {
    /// What one tap or drag added.
    private struct Piece {
        /// It is never empty, and for a tap it ends at the corner.
        let course: Course
        /// Where the finger went.
        let drawn: [GroundPoint]
        /// Whether a command gave it, and no finger.
        var isCommand: Bool = false

        var isTap: Bool { drawn.count == 1 }
    }

    private var pieces: [Piece] = []
    /// The one that was taken back last comes last.
    private var undone: [Piece] = []

    private var lastTap: EarlierTap?

    var isOpen: Bool { !pieces.isEmpty }
    var canRedo: Bool { !undone.isEmpty }
    private var first: GroundPoint? { pieces.first?.course.path.first }
    private var last: GroundPoint? { pieces.last?.course.path.last }

    /// The two ends of the outline, which the next corner is joined to.
    var anchors: [Anchor] {
        let vertices = (pieces.prefix(2) + pieces.dropFirst(2).suffix(2)).flatMap(\.course.path.planar).withoutRepeats
        guard let start = vertices.first, let end = vertices.last else { return [] }
        return [Anchor(position: end, beyond: vertices.dropLast().last)]
            + (pieces.count > 2 ? [Anchor(position: start, beyond: vertices.dropFirst().first)] : [])
    }

    mutating func undo() { if let piece = pieces.popLast() { undone.append(piece) } }

    mutating func redo() { if let piece = undone.popLast() { pieces.append(piece) } }

    mutating func read<P>(_ ink: Ink, in workspace: Workspace<P>) throws -> Proposal<P> {
        guard ink.isTap else {
            let course = try workspace.openCourse(of: ink, in: LocalPlane(at: ink.first, in: workspace.view))
            let drawn = try workspace.interpreter.route(along: ink.points).outline.map(workspace.view.ground)
            return add(course, drawnAs: drawn, in: workspace)
        }
        if let earlier = lastTap.take(), ink.isSecondTap(after: earlier.time),
            earlier.distance(to: ink, in: workspace.viewport) < Touch.tapTravel
        {
            return .nothing(.tap)
        }
        defer { if ink.endTime != nil { lastTap = EarlierTap(ink, in: workspace) } }
        func distance(to corner: GroundPoint?) -> Double {
            corner.flatMap(workspace.view.point)?.distance(to: ink.first) ?? .infinity
        }
        if pieces.reduce(0, { $0 + $1.course.path.count }) >= 3, distance(to: first) <= workspace.reach {
            return try close(in: workspace)
        }
        let corners = [first] + pieces.map(\.course.path.last)
        guard distance(to: last) > Touch.tapTravel / 2,
            corners.allSatisfy({ distance(to: $0) > workspace.settings.repair.wobble })
        else { return .nothing(.tap) }
        return try addCorner(at: workspace.view.ground(at: ink.first), aligningWith: anchors, in: workspace)
    }

    /// No guide takes a typed corner, and it is not rounded, since the next side turns from this one however short it is.
    mutating func addSide<P>(length: Double, heading: Command.Heading, in workspace: Workspace<P>) throws -> Proposal<P>
    {
        let (longestSide, longestStraightSide) = (P.surface.isMap ? 1e6 : 1e9, 5_000.0)
        try length.require("length", in: 0.001...longestSide)
        try requireRoom()
        guard let end = anchors.first else { throw LassoError("a side needs a corner to start from") }
        var bearing = 0.0
        switch heading {
        case .bearing(let degrees):
            try degrees.require("bearing", in: -360...360)
            bearing = degrees.radians
        case .turn(let degrees):
            try degrees.require("turn", in: -360...360)
            guard let before = end.beyond else {
                throw LassoError("the first side needs a bearing, since it has none to turn from")
            }
            bearing = P.surface.bearing(from: end.position, to: before) + .pi + degrees.radians
        }
        let parts = P.surface.isMap ? Int((length / longestStraightSide).rounded(.up)) : 1
        let path = (1...parts).map {
            P.surface.destination(from: end.position, bearing: bearing, length: length * Double($0) / Double(parts))
        }
        for position in path { try P.surface.validate(position) }
        defer { pieces[pieces.count - 1].isCommand = true }
        return add(Course(path: Array(planar: path)), drawnAs: Array(planar: Array(path.suffix(1))), in: workspace)
    }

    private func requireRoom() throws {
        guard pieces.count < Limits.outlineCorners else {
            throw LassoError.limit("the open outline", Limits.outlineCorners, "corners")
        }
    }

    /// A guide takes the corner from a few metres off, or after a long side from further.
    mutating func addCorner<P>(byCommandAt given: GroundPoint, in workspace: Workspace<P>) throws -> Proposal<P> {
        let position = P.surface.nearestCopy(of: given, to: last ?? given).planar
        let least = LocalPlane(around: position, pointSize: 1, on: P.surface).box(
            around: position, radius: P.surface.isMap ? 150 : 500)
        let count = pieces.count
        let proposal = try workspace.proposal(onGround: least.union(Box([(last ?? given).planar]))) {
            try addCorner(at: given, in: $0)
        }
        if pieces.count > count { pieces[count].isCommand = true }
        return proposal
    }

    private mutating func addCorner<P>(
        at given: GroundPoint, aligningWith anchors: [Anchor] = [], in workspace: Workspace<P>
    ) throws -> Proposal<P> {
        try requireRoom()
        let position = P.surface.nearestCopy(of: given, to: last ?? given)
        let corner = workspace.aim(at: position, from: anchors).position
        let way = last.flatMap { workspace.way(from: $0, to: corner) }
        return add(Course(path: way ?? [corner], stretches: way.map { [$0] } ?? []), drawnAs: [position], in: workspace)
    }

    mutating func close<P>(in workspace: Workspace<P>) throws -> Proposal<P> {
        guard isOpen, pieces.allSatisfy(\.isCommand) else { return try closeAsSeen(in: workspace) }
        return try workspace.proposal(onGround: Box(pieces.flatMap(\.course.path.planar))) { try closeAsSeen(in: $0) }
    }

    private mutating func closeAsSeen<P>(in workspace: Workspace<P>) throws -> Proposal<P> {
        guard let first else { return .nothing(.tooFewCorners) }
        let (ring, followed) = try ring(in: workspace)
        var sketch: Sketch?
        if !followed.isEmpty, case let drawn = pieces.flatMap(\.drawn.planar), drawn.count >= 3 {
            sketch = Sketch(
                path: drawn.closed, pointSize: workspace.plane(around: first).pointSize.rounded(decimals: 6))
            sketch?.followed = followed.map(\.planar)
        }
        let proposal = try workspace.proposal(outlining: ring, drawnAs: sketch)
        if proposal.changesModel { self = PolygonTool() }
        return proposal
    }

    func show<P>(_ stroke: Stroke?, in workspace: Workspace<P>, on feedback: inout Feedback) throws {
        let outline = try joined(pieces.map(\.course.path), in: workspace)
        guard let middle = outline.first else { return }
        if workspace.settings.snapsToRightAngles, let stroke, stroke.isTap {
            feedback.guideLines =
                workspace.aim(at: try workspace.view.ground(at: stroke.first), from: anchors).guideLines
        }
        feedback.openOutline = workspace.view.viewPoints(for: outline, middle: middle)
        let corners = workspace.view.viewPoints(for: pieces.compactMap(\.course.path.last).planar, middle: middle)
        feedback.handles =
            feedback.openOutline.prefix(1).map { Feedback.Handle(kind: .close, point: $0) }
            + corners.filter { $0 != feedback.openOutline.first }.map { Feedback.Handle(kind: .corner, point: $0) }
        feedback.measure = Feedback.Measure(
            area: outline.count < 3 ? nil : P.surface.area(of: [[outline]]), length: P.surface.length(of: outline))
        let ends = ([first] + pieces.suffix(2).map(\.course.path.last)).compactMap { $0?.planar }.withoutRepeats
        let lastSide =
            pieces.count > 1 && pieces.last?.isTap == true && pieces.last?.course.stretches.isEmpty == true
            ? [Array(ends.suffix(2))] : []
        feedback.sides = (lastSide + (outline.count > 2 ? [ends.suffix(1) + ends.prefix(1)] : [])).compactMap {
            Feedback.Side($0, in: workspace.view)
        }
    }

    func saved() -> [Mark] {
        (pieces + undone.reversed()).enumerated().map { index, piece in
            Mark(
                paths: ([piece.course.path] + piece.course.stretches).map(\.planar), linework: [piece.drawn.planar],
                isUndone: index >= pieces.count, isCommand: piece.isCommand)
        } + (lastTap.map { [$0.mark] } ?? [])
    }

    mutating func restore(_ all: [Mark]) {
        // Only the last tap has a time.
        let marks = all.filter { $0.time == nil }
        lastTap = EarlierTap(all.filter { $0.time != nil })
        func piece(_ mark: Mark) -> Piece? {
            let paths = mark.paths.map { [GroundPoint](planar: $0) }
            guard let path = paths.first, !path.isEmpty else { return nil }
            return Piece(
                course: Course(path: path, stretches: Array(paths.dropFirst())),
                drawn: Array(planar: mark.linework.joined()), isCommand: mark.isCommand)
        }
        pieces = marks.filter { !$0.isUndone }.compactMap(piece)
        undone = marks.filter(\.isUndone).compactMap(piece).reversed()
    }

    private mutating func add<P>(_ course: Course, drawnAs drawn: [GroundPoint], in workspace: Workspace<P>)
        -> Proposal<P>
    {
        guard let anchor = last ?? drawn.first, !course.path.isEmpty else { return .nothing(.tap) }
        func beside(_ path: [GroundPoint]) -> [GroundPoint] { path.map { P.surface.nearestCopy(of: $0, to: anchor) } }
        pieces.append(
            Piece(
                course: Course(path: beside(course.path), stretches: course.stretches.map(beside)), drawn: beside(drawn)
            ))
        undone = []
        return Proposal(outcome: Outcome(reason: .outlineOpen, followed: workspace.seen(course.stretches)))
    }

    /// The closed outline, and its stretches on guides. Taps that would enclose nothing along the guides are joined straight.
    private func ring<P>(in workspace: Workspace<P>) throws -> (ring: Ring, followed: [[GroundPoint]]) {
        guard let first, let last else { return ([], []) }
        // Two corners and the way between them, there and back, would enclose nothing.
        let closing = pieces.count > 2 || !pieces.allSatisfy(\.isTap) ? workspace.way(from: last, to: first) : nil
        let ring = try joined(pieces.map(\.course.path) + [closing ?? [first]], in: workspace).asRing
        let followed = pieces.flatMap(\.course.stretches) + (closing.map { [$0] } ?? [])
        guard !followed.isEmpty,
            try !workspace.encloses(ring, drawnOver: ring.map(workspace.plane(around: first).point).perimeter)
        else { return (ring, followed) }
        let straight = pieces.map { $0.isTap ? $0.course.path.suffix(1) : $0.course.path } + [[first]]
        return (try joined(straight, in: workspace).asRing, pieces.filter { !$0.isTap }.flatMap(\.course.stretches))
    }

    /// Some paths, joined by edges that are straight on the map.
    private func joined<P>(_ paths: [[GroundPoint]], in workspace: Workspace<P>) throws -> [Point] {
        guard let start = paths.first?.first else { return [] }
        let flat = workspace.plane(around: start).flatView
        return try paths.reduce(into: []) { joined, path in
            if let last = joined.last, let next = path.first {
                joined += try flat.densifyingVertices(between: last, and: next.planar)
            }
            joined += path.planar
        }
    }
}
