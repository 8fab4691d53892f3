import CLibZ

extension [UInt8] {
    var isGzip: Bool { starts(with: [0x1f, 0x8b]) }

    /// Returns what these gzipped bytes hold, or refuses them if that is over ``Limits/tileBytes``.
    func gunzipped() throws -> [UInt8] {
        var input = self
        var output: [UInt8] = []
        var chunk = [UInt8](repeating: 0, count: 1 << 16)
        // zlib keeps the stream's address.
        let stream = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)
        stream.initialize(to: z_stream())
        defer { stream.deallocate() }
        guard inflateInit2_(stream, MAX_WBITS + 16, zlibVersion(), Int32(MemoryLayout<z_stream>.size)) == Z_OK else {
            throw LassoError("zlib could not be started", code: .unsupported)
        }
        defer { inflateEnd(stream) }
        return try input.withUnsafeMutableBufferPointer { input in
            (stream.pointee.next_in, stream.pointee.avail_in) = (input.baseAddress, uInt(clamping: input.count))
            while true {
                let status = chunk.withUnsafeMutableBufferPointer {
                    (stream.pointee.next_out, stream.pointee.avail_out) = ($0.baseAddress, uInt($0.count))
                    return inflate(stream, Z_NO_FLUSH)
                }
                output += chunk.dropLast(Int(stream.pointee.avail_out))
                guard output.count <= Limits.tileBytes else { throw LassoError.tooLarge }
                if status == Z_STREAM_END { return output }
                guard status == Z_OK else { throw LassoError("its gzip data is damaged or cut off") }
            }
        }
    }
}

extension LassoError {
    package static var tooLarge: LassoError { .limit("its size", Limits.tileBytes, "bytes") }
}
