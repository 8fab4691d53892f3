import LassoKit

extension MarkerKind {
    /// The SF Symbol on a marker of this kind, or `nil` for an app's own kind, which shows its initial.
    var symbolName: String? {
        [.misc: "mappin", .ride: "star.fill", .food: "fork.knife", .firstAid: "cross.fill"][self]
    }
}
