/// Keeps a large value on the heap, so that a copy is one reference until it is changed.
///
/// Copying a struct counts a reference for each string and array in it, and an event copies the session several times.
@propertyWrapper
struct CopyOnWrite<Value: Sendable>: Sendable {
    /// It is changed only while one value has it, and that value's own access is already exclusive.
    private final class Storage: @unchecked Sendable {
        @exclusivity(unchecked) var value: Value

        init(_ value: Value) { self.value = value }
    }

    private var storage: Storage

    init(wrappedValue: Value) { storage = Storage(wrappedValue) }

    var wrappedValue: Value {
        _read { yield storage.value }
        _modify {
            if !isKnownUniquelyReferenced(&storage) { storage = Storage(storage.value) }
            yield &storage.value
        }
        set {
            if isKnownUniquelyReferenced(&storage) { storage.value = newValue } else { storage = Storage(newValue) }
        }
    }
}
