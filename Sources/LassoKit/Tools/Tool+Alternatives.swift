/// Finds the readings of a stroke that really differ, by having a copy of the tool read it in each way.
extension Tool {
    private static var mostAlternatives: Int { 3 }
    /// Outlines that keep within this many points of each other look the same.
    private static var leastVisibleDifference: Double { 3 }
    /// Repair has dropped or filled something large if the area differs by this share.
    private static var largeShare: Double { 0.1 }

    /// The tool's own reading, and then the alternatives to it, likeliest first.
    func readings<P>(of ink: Ink, in given: Workspace<P>) -> [Alternative] {
        var workspace = given
        workspace.combiner = Separating()
        func trial(_ reading: StrokeReading?) -> (alternative: Alternative, proposal: Proposal<P>)? {
            var tool = self
            guard let proposal = try? tool.read(ink, in: reading.map(workspace.choosing) ?? workspace),
                let geometry = proposal.placed.last?.geometry,
                reading?.policy != nil || reading == .squared || reading ?? proposal.reading == proposal.reading
            else { return nil }
            return (
                Alternative(reading: reading ?? proposal.reading, paths: workspace.view.viewPaths(of: geometry)),
                proposal
            )
        }
        guard let own = trial(nil) else { return [] }
        let drawn = own.alternative.reading == .asDrawn ? own : trial(.asDrawn)
        var kept =
            [own.alternative] + (own.alternative.reading == .asDrawn ? [] : [drawn?.alternative].compactMap { $0 })

        func isNew(_ reading: StrokeReading, _ other: (alternative: Alternative, proposal: Proposal<P>)) -> Bool {
            if reading.policy != nil {
                let sizes = [drawn, other].map { $0?.proposal.placed.last?.area?.size ?? 0 }
                if abs(sizes[1] - sizes[0]) < Self.largeShare * sizes[0] { return false }
            }
            if reading == .squared {
                // A right angle is worth choosing however little it moves the outline.
                return other.proposal.placed.last?.shape == .polygon && own.alternative.paths != other.alternative.paths
            }
            // These have handles of their own, and so are worth choosing even where the outline is the same.
            return [.circle, .rectangle, .triangle].contains(reading.shape)
                || kept.allSatisfy {
                    (try? Deviation.between($0.paths, and: other.alternative.paths)) ?? 0 > Self.leastVisibleDifference
                }
        }
        let wasJudged = workspace.settings.repair.policy == .intended && drawn?.proposal.outcome.repairReport != nil
        let wasRecognised = drawn?.proposal.outcome.recognition != nil
        // Read as a shape, the stroke is weighed with any that it continues, and with no doubt that it is a sketch.
        var sketching = workspace.choosing(.asDrawn)
        sketching.settings.snapping.expects = .shapes
        var tool = self
        let recognition = wasRecognised ? (try? tool.read(ink, in: sketching))?.outcome.recognition : nil
        let shapes =
            recognition?.likelyShapes(among: workspace.settings.snapping.shapes, besides: own.alternative.reading.shape)
            ?? []
        let repairs: [StrokeReading] = wasJudged ? [.unrepaired, .filled] : []
        let first: [StrokeReading] = workspace.hasGuides ? [.followed] : []
        let squared: [StrokeReading] =
            wasRecognised && workspace.settings.snapping.shapes.contains(.polygon) ? [.squared] : []
        for reading in [first, Array(shapes.prefix(1)), squared, repairs, Array(shapes.dropFirst())].joined()
        where kept.count <= Self.mostAlternatives && !kept.contains(where: { $0.reading == reading }) {
            if let other = trial(reading), isNew(reading, other) { kept.append(other.alternative) }
        }
        return kept
    }

}

extension Recognition {
    /// Likeliest first, but with a second round shape last, since it adds little to the first.
    fileprivate func likelyShapes(among allowed: Set<ShapeKind>, besides own: ShapeKind?) -> [StrokeReading] {
        let kinds = runnersUp.filter { $0.confidence > 0 && allowed.contains($0.kind) }.sorted {
            $0.confidence > $1.confidence
        }.map(\.kind)
        let twin = ([own].compactMap { $0 } + kinds).uniqued().filter { $0 == .circle || $0 == .ellipse }.dropFirst()
        return (kinds.filter { $0 != own && !twin.contains($0) } + twin.filter(kinds.contains)).map(StrokeReading.shape)
    }
}

extension Proposal {
    /// How its tool took the stroke.
    fileprivate var reading: StrokeReading {
        guard outcome.followed.isEmpty else { return .followed }
        guard outcome.recognition != nil, let shape = placed.last?.shape, shape != .freeform else { return .asDrawn }
        return .shape(shape)
    }
}
