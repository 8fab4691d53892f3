/// A spatial index: an R-tree (Guttman 1984) that splits a full node at the median of its longer side.
///
/// GEOS's tree cannot change once it is built, and cannot be copied or shared between threads as a model must.
@usableFromInline package struct BoxTree<Element: Sendable>: Sendable {
    @usableFromInline struct Entry: Sendable {
        @usableFromInline let box: Box
        @usableFromInline let element: Element

        @inlinable init(box: Box, element: Element) { (self.box, self.element) = (box, element) }
    }

    @usableFromInline package internal(set) var box: Box = .empty
    /// A node has entries or children, never both.
    @usableFromInline var entries: [Entry] = []
    @usableFromInline var children: [BoxTree] = []

    @inlinable static var capacity: Int { 16 }

    @inlinable package init() {}

    @inlinable package mutating func insert(_ element: Element, in box: Box) {
        if let sibling = inserting(Entry(box: box, element: element)) { self = BoxTree(children: [self, sibling]) }
    }

    /// Removes one element that was inserted with this box, and says whether there was one.
    @discardableResult
    @inlinable package mutating func remove(in box: Box, where matches: (Element) -> Bool) -> Bool {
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
    @inlinable package func forEach(meeting window: Box, _ visit: (Element) -> Void) {
        for index in entries.indices where entries[index].box.intersects(window) { visit(entries[index].element) }
        // Through a pointer, a child is visited without retaining its arrays.
        children.withUnsafeBufferPointer { children in
            guard let first = children.baseAddress else { return }
            for child in first..<first + children.count where child.pointee.box.intersects(window) {
                child.pointee.forEach(meeting: window, visit)
            }
        }
    }

    /// The element that is nearest to a point, by a distance that is never less than the distance to its box.
    @inlinable package func nearest(to point: Point, distance: (Element) -> Double) -> Element? {
        var best: (element: Element, distance: Double)?
        search(near: point, distance: distance, improving: &best)
        return best?.element
    }

    @inlinable func search(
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

    @inlinable init(entries: [Entry] = [], children: [BoxTree]) {
        self.entries = entries
        self.children = children
        measure()
    }

    /// Gives the half that was split off, if this node became too full.
    @inlinable mutating func inserting(_ entry: Entry) -> BoxTree? {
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
    @inlinable func bestChild(for added: Box) -> Int {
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

    @inlinable mutating func measure() {
        box = children.reduce(entries.reduce(Box.empty) { $0.union($1.box) }) { $0.union($1.box) }
    }
}
