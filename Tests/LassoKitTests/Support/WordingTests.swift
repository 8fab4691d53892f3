import Testing

@testable import LassoKit

struct WordingTests {
    @Test func theNearestOfSeveralCloseNamesIsSuggested() {
        #expect("unions".closestMatch(in: ["onion", "union"]) == "union")
    }

    @Test func nothingIsSuggestedForAStrangeName() {
        #expect("hexagon".closestMatch(in: ["undo", "union"]) == nil)
    }
}
