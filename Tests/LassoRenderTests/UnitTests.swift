import LassoKit
import Testing

struct UnitTests {
    @Test(arguments: [(12_400.0, 310.0, "1.24 ± 0.03 ha"), (9_600, 620, "9,600 ± 620 m²")])
    func anUncertainAreaHasOneUnit(area: Double, doubt: Double, text: String) {
        #expect(UnitSystem.metric.text(area: area, plusOrMinus: doubt) == text)
    }
    @Test func imperialLengthsAreFeetAndThenMiles() {
        #expect([30.48, 3_218.688].map { UnitSystem.imperial.text(length: $0) } == ["100 ft", "2 mi"])
    }

    @Test func imperialAreasAreSquareFeetAndThenAcres() {
        #expect([92.903, 4_046.856].map { UnitSystem.imperial.text(area: $0) } == ["1,000 ft²", "1 ac"])
    }
}
