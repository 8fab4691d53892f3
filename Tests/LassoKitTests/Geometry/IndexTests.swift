import HandMotion
import TestSupport
import Testing

@testable import LassoGeometry
@testable import LassoKit
@testable import LassoRecognition
@testable import LassoRepair

/// Each index, against a search of everything.
struct IndexTests {
    func boxes(seed: Int) -> [Box] {
        var random = SeededRandom(seed: seed)
        return (0..<400).map { _ in
            Box(
                x: random.number(in: 0...500), y: random.number(in: 0...500), width: random.number(in: 0...30),
                height: random.number(in: 0...30))
        }
    }

    func tree(of boxes: [Box]) -> BoxTree<Int> {
        boxes.indices.reduce(into: BoxTree()) { $0.insert($1, in: boxes[$1]) }
    }

    @Test(arguments: 0..<4) func aBoxTreeFindsWhatIsLeftAfterRemovals(seed: Int) {
        let boxes = boxes(seed: seed)
        var tree = tree(of: boxes)
        for index in boxes.indices where index.isMultiple(of: 3) { tree.remove(in: boxes[index]) { $0 == index } }
        for window in boxes.prefix(40) {
            var found: [Int] = []
            tree.forEach(meeting: window) { found.append($0) }
            #expect(found.sorted() == boxes.indices.filter { !$0.isMultiple(of: 3) && boxes[$0].intersects(window) })
        }
    }

    @Test(arguments: 0..<4) func aBoxTreeFindsTheNearest(seed: Int) {
        let boxes = boxes(seed: seed)
        let tree = tree(of: boxes)
        for point in self.boxes(seed: seed + 9).prefix(40).map(\.center) {
            let distances = boxes.map { $0.center.distance(to: point) }
            #expect(tree.nearest(to: point) { distances[$0] }.map { distances[$0] } == distances.min())
        }
    }

    @Test func aHashTrieHoldsWhatADictionaryDoes() {
        var random = SeededRandom(seed: 1)
        var (trie, dictionary) = (HashTrie<Int, Int>(), [Int: Int]())
        for step in 0..<6_000 {
            let (key, value) = (random.integer(in: 0...1_500), random.chance(0.3) ? nil : step)
            (trie[key], dictionary[key]) = (value, value)
        }
        #expect(trie.count == dictionary.count)
        #expect(trie.values.sorted() == dictionary.values.sorted())
        #expect((0...1_500).allSatisfy { trie[$0] == dictionary[$0] })
    }

    @Test func aCopyOfAHashTrieIsNotChangedWithIt() {
        var trie = (0..<500).reduce(into: HashTrie<Int, Int>()) { $0[$1] = $1 }
        let copy = trie
        trie[7] = nil
        #expect(copy[7] == 7)
    }

    @Test func anEdgeIndexGivesTheFootWithinReachAndNoOther() {
        let path = points((0, 0), (100, 0), (100, 100))
        let index = EdgeIndex([path], within: Box(path), in: .plainCanvas)
        #expect(index.feet(of: Point(x: 96, y: 3), within: 5).count == 2)
        #expect(
            index.foot(of: Point(x: 96, y: 3), within: 5).map {
                [index.ends(of: $0.edge).start, index.ends(of: $0.edge).end]
            } == points((0, 0), (100, 0)))
        #expect(index.foot(of: Point(x: 50, y: 6), within: 5) == nil)
    }
}
