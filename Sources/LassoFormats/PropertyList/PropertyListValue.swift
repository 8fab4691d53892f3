import Foundation
import LassoKit

/// Has Foundation read a property list, and gives it as a JSON value, for which fields can be read leniently.
enum PropertyListValue {
    static func root(of bytes: [UInt8]) throws -> JSONValue {
        guard bytes.count <= Limits.recordBytes else {
            throw LassoError.limit("the property list", Limits.recordBytes >> 20, "MiB")
        }
        let data = bytes.starts(with: "bplist".utf8) ? Data(bytes) : try xml(bytes)
        // On Linux, `PropertyListSerialization` crashes on some damaged lists, and leaks on the others.
        let decoder = PropertyListDecoder()
        decoder.userInfo = Allowance.key.map { [$0: Allowance()] } ?? [:]
        do {
            return try decoder.decode(AnyValue.self, from: data).json
        } catch let error where !(error is LassoError) {
            throw LassoError(
                "this is not a readable property list: it is truncated, damaged, or some other kind of file")
        }
    }

    /// Returns the XML without the blank lines before it, unless it is nested so deeply that the decoder would crash.
    private static func xml(_ bytes: [UInt8]) throws -> Data {
        var depth = 0
        for tag in bytes.filter({ $0 != 0 }).split(separator: 0x3C)
        where tag.last(where: { $0 == "/" || $0 == ">" }) != nil {
            let name = tag.prefix { $0 != ">" }
            if name.elementsEqual("array".utf8) || name.elementsEqual("dict".utf8) { depth += 1 }
            if name.elementsEqual("/array".utf8) || name.elementsEqual("/dict".utf8) { depth -= 1 }
            guard depth <= Limits.nesting else { throw tooDeep }
        }
        return Data(bytes.drop(while: \.isWhitespace))
    }

    fileprivate static var tooDeep: LassoError {
        LassoError.limit("the property list, nested too deeply,", Limits.nesting, "levels")
    }
}

/// A binary list can name one array many times over, so the values are counted as well as the levels.
/// One decoding, on one thread, has each allowance to itself.
private final class Allowance: @unchecked Sendable {
    static let key: CodingUserInfoKey? = CodingUserInfoKey(rawValue: "allowance")
    private static let mostValues: Int = 1_000_000
    private var spent: Int = 0

    func spend(atDepth depth: Int) throws {
        spent += 1
        guard depth <= Limits.nesting else { throw PropertyListValue.tooDeep }
        guard spent <= Self.mostValues else { throw LassoError.limit("the property list", Self.mostValues, "values") }
    }
}

private struct AnyValue: Decodable {
    let json: JSONValue

    init(from decoder: any Decoder) throws {
        try Allowance.key.flatMap { decoder.userInfo[$0] as? Allowance }?.spend(atDepth: decoder.codingPath.count)
        let single = try decoder.singleValueContainer()
        if let text = try? single.decode(String.self) {
            json = .string(text)
        } else if (try? decoder.unkeyedContainer()) != nil {
            json = .array(try [AnyValue](from: decoder).map(\.json))
        } else if let number = try? single.decode(Double.self) {
            json = JSONValue(number)
        } else {
            do {
                let fields = try [String: AnyValue](from: decoder).sorted { $0.key < $1.key }
                json = .object(fields.reduce(into: [:]) { $0.append($1.key, $1.value.json) })
            } catch DecodingError.typeMismatch {
                json = .null  // A date, data or a flag, for which a map has no use.
            }
        }
    }
}
