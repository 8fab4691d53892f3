extension Array {
    /// The element at an index that may count on past either end.
    @inlinable package subscript(cyclic index: Int) -> Element {
        indices.contains(index) ? self[index] : self[(index % count + count) % count]
    }

    /// The elements at each index in turn. Unlike `map`, it does not check the array's room and owner for each.
    @inlinable @inline(__always)
    package init(count: Int, element: (Int) -> Element) {
        self.init(unsafeUninitializedCapacity: count) { elements, initializedCount in
            for index in 0..<count { elements.initializeElement(at: index, to: element(index)) }
            initializedCount = count
        }
    }
}
