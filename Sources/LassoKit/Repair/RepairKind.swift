/// One way in which a drawing is put right.
public struct RepairKind: NamedChoice {
    /// The spelling in documents.
    public let name: String
    /// What was wrong, in words.
    public let fault: String
    /// What was done about it, in words.
    public let remedy: String

    private init(_ name: String, _ fault: String, _ remedy: String) {
        self.name = name
        self.fault = fault
        self.remedy = remedy
    }

    /// The ends did not meet, and were joined.
    public static let closedGap: RepairKind = RepairKind("closed-gap", "the ends do not meet", "joined them")
    /// A run-up or an overshoot was left out.
    public static let trimmedTail: RepairKind = RepairKind(
        "trimmed-tail", "the outline runs on past its join", "left the tail out")
    /// The outline crossed or touched itself, and every lobe was kept.
    public static let resolvedCrossing: RepairKind = RepairKind(
        "resolved-crossing", "self-intersection", "kept what it encloses")
    /// A thin out-and-back excursion was left out.
    public static let removedSpike: RepairKind = RepairKind("removed-spike", "a spike", "left it out")
    /// A tiny loop or a sliver was left out.
    public static let removedSpeck: RepairKind = RepairKind("removed-speck", "a stray loop or sliver", "left it out")
    /// A band was drawn round something, which stays outside the area.
    public static let keptHole: RepairKind = RepairKind(
        "kept-hole", "a band overlaps itself", "kept its middle as a hole")
    /// The outline was drawn there and back, and was read once.
    public static let mergedRetrace: RepairKind = RepairKind(
        "merged-retrace", "the outline is retraced", "read it once")
    /// Holes crossed their shell or each other, and were cut out together.
    public static let recutHoles: RepairKind = RepairKind(
        "recut-holes", "a hole crosses or covers another ring", "cut the holes out again")
    /// A ring listed as a hole lay mostly outside its shell, and became a polygon.
    public static let promotedHole: RepairKind = RepairKind(
        "promoted-hole", "a hole lies outside its shell", "made it a polygon")
    /// Rings could not be a shell and its holes in the order given, and took their roles from how they nest.
    public static let renestedRing: RepairKind = RepairKind(
        "renested-ring", "a ring's place in the list does not fit how it nests", "took its role from how it nests")
    /// Polygons overlapped, and were united.
    public static let mergedParts: RepairKind = RepairKind("merged-parts", "polygons overlap", "united them")
    /// A polygon lay wholly inside another, and became part of it. It may have been meant as a hole.
    public static let absorbedPart: RepairKind = RepairKind(
        "absorbed-part", "a polygon lies inside another", "filled it")
    /// A ring enclosed nothing, and was left out.
    public static let droppedEmptyRing: RepairKind = RepairKind(
        "dropped-empty-ring", "a ring has no area", "left it out")
    /// A stored ring did not end at its first position.
    public static let closedRing: RepairKind = RepairKind("closed-ring", "a ring is not closed", "closed it")
    /// A shape crossed the antimeridian or lay past it, and was cut there.
    public static let wrappedLongitudes: RepairKind = RepairKind(
        "wrapped-longitudes", "it passes the antimeridian", "cut it there")
    /// A valid ring ran the wrong way round for RFC 7946.
    public static let rewound: RepairKind = RepairKind("rewound", "a ring runs the wrong way round", "reversed it")
    /// A valid ring had the same position twice running.
    public static let removedRepeats: RepairKind = RepairKind("removed-repeats", "a position repeats", "kept it once")

    /// Every kind.
    public static let allCases: [RepairKind] = [
        closedGap, trimmedTail, resolvedCrossing, removedSpike, removedSpeck, keptHole, mergedRetrace, recutHoles,
        promotedHole, renestedRing, mergedParts, absorbedPart, droppedEmptyRing, closedRing, wrappedLongitudes, rewound,
        removedRepeats,
    ]

    /// Hashes the name, which alone tells the kinds apart.
    public func hash(into hasher: inout Hasher) { hasher.combine(name) }

    /// Whether the polygon was valid as it stood, and was only tidied.
    public var isCosmetic: Bool { self == .rewound || self == .removedRepeats }
}
