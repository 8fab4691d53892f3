import LassoRender
import Testing

struct UnitTests {
    @Test func imperialLengthsAreFeetAndThenMiles() {
        #expect([30.48, 3_218.688].map(UnitSystem.imperial.text(length:)) == ["100 ft", "2 mi"])
    }

    @Test func imperialAreasAreSquareFeetAndThenAcres() {
        #expect([92.903, 4_046.856].map(UnitSystem.imperial.text(area:)) == ["1,000 ft²", "1 ac"])
    }
}
