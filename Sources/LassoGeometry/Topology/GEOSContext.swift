import LassoMaths

#if LASSO_SYSTEM_GEOS
    import CGEOS
#else
    import geos
#endif

/// The calling thread's connection to GEOS, which allows no sharing between threads.
package final class GEOSContext {
    package let handle: GEOSContextHandle_t?
    private var lastMessage: String = "no reason given"

    private static let threadKey: pthread_key_t = {
        var key = pthread_key_t()
        pthread_key_create(&key) { pointer in
            // The pointer is optional on Linux, and not on Apple's systems.
            let stored: UnsafeMutableRawPointer? = pointer
            if let stored { Unmanaged<GEOSContext>.fromOpaque(stored).release() }
        }
        return key
    }()

    package static var current: GEOSContext {
        if let stored = pthread_getspecific(threadKey) { return Unmanaged.fromOpaque(stored).takeUnretainedValue() }
        let context = GEOSContext()
        pthread_setspecific(threadKey, Unmanaged.passRetained(context).toOpaque())
        return context
    }

    private init() {
        handle = GEOS_init_r()
        let remember: GEOSMessageHandler_r = { message, owner in
            guard let message, let owner else { return }
            Unmanaged<GEOSContext>.fromOpaque(owner).takeUnretainedValue().lastMessage = String(cString: message)
        }
        GEOSContext_setErrorMessageHandler_r(handle, remember, Unmanaged.passUnretained(self).toOpaque())
    }

    deinit { GEOS_finish_r(handle) }

    package var failure: LassoError { LassoError("GEOS failed: \(lastMessage)", code: .topologyFailure) }

    /// The result of a call that answers null on failure.
    package func require(_ pointer: OpaquePointer?) throws -> OpaquePointer {
        guard let pointer else { throw failure }
        return pointer
    }

    /// The result of a predicate, which answers 2 on failure.
    func truth(_ answer: CChar) throws -> Bool {
        guard answer != 2 else { throw failure }
        return answer == 1
    }
}

/// The version of the GEOS library in use.
package var geosVersion: String { String(cString: GEOSversion()) }
