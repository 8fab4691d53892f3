import Testing

@testable import LassoGeometry
@testable import LassoKit
@testable import LassoRecognition
@testable import LassoRepair

struct WordingTests {
    @Test func theNearestOfSeveralCloseNamesIsSuggested() {
        #expect("unions".closestMatch(in: ["onion", "union"]) == "union")
    }

    @Test func nothingIsSuggestedForAStrangeName() {
        #expect("hexagon".closestMatch(in: ["undo", "union"]) == nil)
    }
}
