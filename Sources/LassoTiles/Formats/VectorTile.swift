/// A Mapbox Vector Tile, of version 1 or 2. Only the layers that are asked for are decoded.
package struct VectorTile {
    package struct Feature {
        package var isPolygon: Bool = false
        /// Its lines, or its rings each back to its start, in a tile from 0 to 1 with y down. Points have none.
        package var paths: [[Point]] = []
        /// Whole numbers and truths are spelt out, and other numbers are empty.
        package var tags: [String: String] = [:]
    }

    private var layers: [(name: String, bytes: ArraySlice<UInt8>)] = []

    /// Reads a tile that is plain or gzipped.
    package init(_ bytes: [UInt8]) throws {
        guard bytes.count <= Limits.tileBytes else { throw LassoError.tooLarge }
        var tile = WireReader(try (bytes.isGzip ? bytes.gunzipped() : bytes)[...])
        while let field = try tile.field() {
            guard case (3, .bytes(let body)) = field else { continue }
            var layer = WireReader(body)
            while let field = try layer.field() {
                guard case (1, .bytes(let name)) = field else { continue }
                layers.append((String(decoding: name, as: UTF8.self), body))
                break
            }
        }
    }

    /// Returns the features of the layers with one of these names, with only the tags that have one of these keys.
    package func features(in names: Set<String>, keys: Set<String>) throws -> [Feature] {
        var budget = Limits.tileVertices
        return try layers.filter { names.contains($0.name) }.flatMap { layer in
            try locating("layer \(layer.name)") { try Self.features(in: layer.bytes, keys: keys, budget: &budget) }
        }
    }

    private static func features(in bytes: ArraySlice<UInt8>, keys wanted: Set<String>, budget: inout Int) throws
        -> [Feature]
    {
        var (features, keys, values, extent) = ([ArraySlice<UInt8>](), [String?](), [String](), 4_096.0)
        var layer = WireReader(bytes)
        while let field = try layer.field() {
            switch field {
            case (2, .bytes(let feature)): features.append(feature)
            case (3, .bytes(let key)):
                let name = String(decoding: key, as: UTF8.self)
                keys.append(wanted.contains(name) ? name : nil)
            case (4, .bytes(let value)): values.append(try text(of: value))
            case (5, .integer(let side)) where side > 0: extent = Double(side)
            default: break
            }
            guard features.count <= budget else { throw tooDetailed }
        }
        return try features.map { bytes in
            var (feature, type, commands) = (Feature(), UInt64(0), ArraySlice<UInt8>())
            var reader = WireReader(bytes)
            while let field = try reader.field() {
                switch field {
                case (2, .bytes(let packed)):
                    var tags = WireReader(packed)
                    while tags.remaining > 0 {
                        let (key, value) = (try tags.integer(), try tags.integer())
                        guard key < keys.count, value < values.count else { throw LassoError("a tag is damaged") }
                        if let name = keys[Int(key)] { feature.tags[name] = values[Int(value)] }
                    }
                case (3, .integer(let given)): type = given
                case (4, .bytes(let packed)): commands = packed
                default: break
                }
            }
            feature.isPolygon = type == 3
            if type == 2 || type == 3 { feature.paths = try paths(drawnBy: commands, extent: extent, budget: &budget) }
            return feature
        }
    }

    private static var tooDetailed: LassoError { .limit("its detail", Limits.tileVertices, "vertices") }

    private static func text(of bytes: ArraySlice<UInt8>) throws -> String {
        var value = WireReader(bytes)
        return switch try value.field() {
        case (1, .bytes(let text))?: String(decoding: text, as: UTF8.self)
        case (4, .integer(let number))?, (5, .integer(let number))?: String(Int64(truncatingIfNeeded: number))
        case (6, .integer(let number))?: String(number.unzigzagged)
        case (7, .integer(let truth))?: String(truth != 0)
        default: ""
        }
    }

    private static func paths(drawnBy bytes: ArraySlice<UInt8>, extent: Double, budget: inout Int) throws -> [[Point]] {
        let (moveTo, lineTo, closePath): (UInt64, UInt64, UInt64) = (1, 2, 7)
        var (commands, paths, pen) = (WireReader(bytes), [[Point]](), Point.zero)
        while commands.remaining > 0 {
            let word = try commands.integer()
            let (command, count) = (word & 7, word & 7 == closePath ? 1 : word >> 3)
            guard command == moveTo || !paths.isEmpty && (command == lineTo || command == closePath) else {
                throw LassoError("a geometry is damaged")
            }
            guard count <= budget else { throw tooDetailed }
            budget -= Int(count)
            if command == closePath {
                paths[paths.count - 1].append(paths[paths.count - 1][0])
                continue
            }
            for _ in 0..<count {
                pen.x += Double(try commands.integer().unzigzagged)
                pen.y += Double(try commands.integer().unzigzagged)
                let point = Point(x: pen.x / extent, y: pen.y / extent)
                if command == moveTo { paths.append([point]) } else { paths[paths.count - 1].append(point) }
            }
        }
        return paths
    }
}

extension UInt64 {
    fileprivate var unzigzagged: Int64 { Int64(self >> 1) ^ -Int64(self & 1) }
}
