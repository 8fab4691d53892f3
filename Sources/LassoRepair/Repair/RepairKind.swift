/// One way in which a drawing is put right.
public enum RepairKind: String, NamedChoice {

    /// The ends did not meet, and were joined.
    case closedGap = "closed-gap"
    /// A run-up or an overshoot was left out.
    case trimmedTail = "trimmed-tail"
    /// The outline crossed or touched itself, and every lobe was kept.
    case resolvedCrossing = "resolved-crossing"
    /// A thin out-and-back excursion was left out.
    case removedSpike = "removed-spike"
    /// A tiny loop or a sliver was left out.
    case removedSpeck = "removed-speck"
    /// A band was drawn round something, which stays outside the area.
    case keptHole = "kept-hole"
    /// The outline was drawn there and back, and was read once.
    case mergedRetrace = "merged-retrace"
    /// Holes crossed their shell or each other, and were cut out together.
    case recutHoles = "recut-holes"
    /// A ring listed as a hole lay mostly outside its shell, and became a polygon.
    case promotedHole = "promoted-hole"
    /// Rings could not be a shell and its holes in the order given, and took their roles from how they nest.
    case renestedRing = "renested-ring"
    /// Polygons overlapped, and were united.
    case mergedParts = "merged-parts"
    /// A polygon lay wholly inside another, and became part of it. It may have been meant as a hole.
    case absorbedPart = "absorbed-part"
    /// A ring enclosed nothing, and was left out.
    case droppedEmptyRing = "dropped-empty-ring"
    /// A stored ring did not end at its first position.
    case closedRing = "closed-ring"
    /// A shape crossed the antimeridian or lay past it, and was cut there.
    case wrappedLongitudes = "wrapped-longitudes"
    /// A valid ring ran the wrong way round for RFC 7946.
    case rewound
    /// A valid ring had the same position twice running.
    case removedRepeats = "removed-repeats"

    /// What was wrong, in words.
    public var fault: String { words.fault }
    /// What was done about it, in words.
    public var remedy: String { words.remedy }

    private var words: (fault: String, remedy: String) {
        switch self {
        case .closedGap: ("the ends do not meet", "joined them")
        case .trimmedTail: ("the outline runs on past its join", "left the tail out")
        case .resolvedCrossing: ("self-intersection", "kept what it encloses")
        case .removedSpike: ("a spike", "left it out")
        case .removedSpeck: ("a stray loop or sliver", "left it out")
        case .keptHole: ("a band overlaps itself", "kept its middle as a hole")
        case .mergedRetrace: ("the outline is retraced", "read it once")
        case .recutHoles: ("a hole crosses or covers another ring", "cut the holes out again")
        case .promotedHole: ("a hole lies outside its shell", "made it a polygon")
        case .renestedRing: ("a ring's place in the list does not fit how it nests", "took its role from how it nests")
        case .mergedParts: ("polygons overlap", "united them")
        case .absorbedPart: ("a polygon lies inside another", "filled it")
        case .droppedEmptyRing: ("a ring has no area", "left it out")
        case .closedRing: ("a ring is not closed", "closed it")
        case .wrappedLongitudes: ("it passes the antimeridian", "cut it there")
        case .rewound: ("a ring runs the wrong way round", "reversed it")
        case .removedRepeats: ("a position repeats", "kept it once")
        }
    }

    /// Whether the polygon was valid as it stood, and was only tidied.
    public var isCosmetic: Bool { self == .rewound || self == .removedRepeats }
}
