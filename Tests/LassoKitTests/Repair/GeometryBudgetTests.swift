import HandMotion
import LassoKit
import TestSupport
import Testing

struct GeometryBudgetTests {
    func area(seed: Int) throws -> Area<Coordinate> {
        var (hand, pad) = (
            Hand(seed: seed), Sketchpad(viewport: try .phone(longitude: seed % 4 == 0 ? 180 : 5), tool: .lasso)
        )
        let tangle = Tangle.allCases[seed % Tangle.allCases.count]
        return try #require(try pad.draw(hand.follow(tangle.ideal(random: &hand.random).path.placed())).finished?.area)
    }

    @Test(arguments: 0..<26, [false, true]) func aFittedAreaIsValidAndWithinItsBudget(seed: Int, covers: Bool) throws {
        var budget = GeometryBudget()
        (budget.maximumVertices, budget.precision, budget.coversOriginal) = (30, 4, covers)
        let original = try area(seed: seed)
        let result = try budget.fit(original)
        let (fitted, deviation) = (result.value, result.deviation)
        #expect(fitted.isValid)
        #expect(fitted.cut.positionCount <= 30)
        #expect(fitted.cut.rings.joined().allSatisfy { $0 == $0.rounded(decimals: 4) })
        #expect(deviation > 0)
        #expect(deviation < 150)
        if covers { #expect(try original.subtracting(fitted).isEmpty) }
    }

    @Test func aSmallShapeOnTheAntimeridianStaysSmall() throws {
        var budget = GeometryBudget()
        (budget.maximumVertices, budget.coversOriginal) = (9, true)
        #expect(refusal { try budget.fit(Area<Coordinate>.box(179.99, -17, -179.99, -16.99)) }.hasSuffix("10 would do"))
        budget.maximumVertices = 12
        let circle = try OverlayGeometry.circle(center: Coordinate(latitude: -17, longitude: 180), radius: 1_000)
        #expect(try budget.fit(#require(circle.area)).deviation < 1_000)
        (budget.maximumVertices, budget.coversOriginal, budget.precision) = (nil, false, 4)
        let tip = points((179.99, -17), (-179.999_98, -16.995), (179.99, -16.99)).map(Coordinate.init(planar:))
        #expect(try budget.fit(Area(shell: tip)).deviation < 5)
    }

    @Test func theDeviationIsTheFarthestThatTheEdgeMoved() throws {
        var budget = GeometryBudget()
        budget.maximumVertices = 5
        let house = try Area(shell: points((0, 0), (100, 0), (100, 100), (50, 103), (0, 100)))
        #expect(try budget.fit(house).deviation.isNear(3, within: 1e-9))
    }

    @Test func aBudgetThatCannotBeMetSaysWhatWould() {
        var budget = GeometryBudget()
        budget.maximumVertices = 3
        #expect(refusal { try budget.fit(area(seed: 1)) }.contains("would do"))
        (budget.maximumVertices, budget.precision) = (nil, 0)
        #expect(refusal { try budget.fit(Area<Coordinate>.box(4.001, 52.001, 4.004, 52.004)) }.hasSuffix("3 would do"))
    }

    @Test(arguments: [17, 25, 40]) func aBudgetIsNearlyUsedUp(vertices: Int) throws {
        var random = SeededRandom(seed: 4)
        var budget = GeometryBudget()
        budget.maximumVertices = vertices
        let area = try Area(shell: Ideal.neighbourhood(radius: 300, lumpiness: 0.15, random: &random))
        #expect(try (vertices - 2...vertices).contains(budget.fit(area).value.cut.positionCount))
    }
}
