/// A spatial index: an R-tree (Guttman 1984) that splits a full node at the median of its longer side.
///
/// GEOS's tree cannot change once it is built, and cannot be copied or shared between threads as a model must.
package struct BoxTree<Element: Sendable>: Sendable {
    private struct Entry {
        let box: Box
        let element: Element
    }

    package private(set) var box: Box = .empty
    /// A node has entries or children, never both.
    private var entries: [Entry] = []
    private var children: [BoxTree] = []

    private static var capacity: Int { 16 }

    package init() {}

    package mutating func insert(_ element: Element, in box: Box) {
        if let sibling = inserting(Entry(box: box, element: element)) { self = BoxTree(children: [self, sibling]) }
    }

    /// Removes one element that was inserted with this box, and says whether there was one.
    @discardableResult
    package mutating func remove(in box: Box, where matches: (Element) -> Bool) -> Bool {
        guard self.box.intersects(box) else { return false }
        if let index = entries.firstIndex(where: { matches($0.element) }) {
            entries.remove(at: index)
        } else if let index = children.indices.first(where: { children[$0].remove(in: box, where: matches) }) {
            if children[index].box.isEmpty { children.remove(at: index) }
        } else {
            return false
        }
        measure()
        return true
    }

    /// Visits the elements whose boxes meet one, in no particular order.
    package func forEach(meeting window: Box, _ visit: (Element) -> Void) {
        for index in entries.indices where entries[index].box.intersects(window) { visit(entries[index].element) }
        for index in children.indices where children[index].box.intersects(window) {
            children[index].forEach(meeting: window, visit)
        }
    }

    /// The element that is nearest to a point, by a distance that is never less than the distance to its box.
    package func nearest(to point: Point, distance: (Element) -> Double) -> Element? {
        var best: (element: Element, distance: Double)?
        search(near: point, distance: distance, improving: &best)
        return best?.element
    }

    private func search(
        near point: Point, distance: (Element) -> Double, improving best: inout (element: Element, distance: Double)?
    ) {
        for entry in entries where entry.box.distance(to: point) < best?.distance ?? .infinity {
            let own = distance(entry.element)
            if own < best?.distance ?? .infinity { best = (entry.element, own) }
        }
        for child in children.sorted(by: { $0.box.distance(to: point) < $1.box.distance(to: point) })
        where child.box.distance(to: point) < best?.distance ?? .infinity {
            child.search(near: point, distance: distance, improving: &best)
        }
    }

    private init(entries: [Entry] = [], children: [BoxTree]) {
        self.entries = entries
        self.children = children
        measure()
    }

    /// Gives the half that was split off, if this node became too full.
    private mutating func inserting(_ entry: Entry) -> BoxTree? {
        box = box.union(entry.box)
        if children.isEmpty {
            entries.append(entry)
        } else if let sibling = children[bestChild(for: entry.box)].inserting(entry) {
            children.append(sibling)
        }
        guard entries.count + children.count > Self.capacity else { return nil }
        let isWide = box.width > box.height
        func middle(of box: Box) -> Double { isWide ? box.center.x : box.center.y }
        entries.sort { middle(of: $0.box) < middle(of: $1.box) }
        children.sort { middle(of: $0.box) < middle(of: $1.box) }
        let half = Self.capacity / 2
        let sibling = BoxTree(entries: Array(entries.dropFirst(half)), children: Array(children.dropFirst(half)))
        self = BoxTree(entries: Array(entries.prefix(half)), children: Array(children.prefix(half)))
        return sibling
    }

    /// The child whose perimeter grows least, since points and level lines have no area to compare.
    private func bestChild(for added: Box) -> Int {
        var best = (index: 0, cost: Double.infinity)
        for index in children.indices {
            let old = children[index].box
            let grown = old.union(added)
            // Of two that grow alike, the smaller wins.
            let cost = grown.width + grown.height - 0.999 * (old.width + old.height)
            if cost < best.cost { best = (index, cost) }
        }
        return best.index
    }

    private mutating func measure() {
        box = children.reduce(entries.reduce(Box.empty) { $0.union($1.box) }) { $0.union($1.box) }
    }
}
