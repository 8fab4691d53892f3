import Foundation
import HandMotion
import LassoKit
import TestSupport
import Testing

@testable import LassoFormats
@testable import LassoStored

struct JSONTests {
    @Test func keysKeepTheirOrderAndNumbersTheirDigits() throws {
        let text = #"{"z":9007199254740993,"a":[1.10,-0.0,1e-7,true,null],"é":"\"\\\n\u0001😀"}"#
        #expect(try JSONValue(json: text.utf8).json == text)
        #expect(try JSONValue(json: #""\ud83d\ude00\u00e9""#.utf8).string == "😀é")
    }

    @Test func anyNumberReadsBackExactly() throws {
        var random = SeededRandom(seed: 1)
        for _ in 0..<3_000 {
            let raw = random.number(in: -1...1) * pow(10, Double(random.integer(in: -10...17)))
            let number = random.chance(0.3) ? raw : raw.rounded(decimals: random.integer(in: 0...9))
            let text = JSONValue(number).json
            #expect(Double(text) == number)
            #expect(try JSONValue(json: text.utf8).number == number)
        }
    }

    @Test(arguments: [
        ("", "empty"), ("{\"a\": [1, ", "truncated"), ("{\n\"a\" 1}", "line 2, column 5"), ("[NaN]", "not valid JSON"),
        (#""\x""#, "bad escape"), (String(repeating: "[", count: 100), "nested too deeply"),
    ])
    func faultsAreNamed(text: String, words: String) {
        #expect(refusal { try JSONValue(json: text.utf8) }.contains(words))
    }

    @Test(arguments: [
        (0, "0"), (-0.0, "0"), (1e-8, "0.00000001"), (-0.5, "-0.5"), (100, "100"), (1_000_000.01, "1000000.01"),
        (-9_999_999.999_999_99, "-9999999.99999999"), (12_345_678.5, "12345678.5"), (0.123_456_789, "0.123456789"),
    ])
    func numbersHaveNoNeedlessZerosAloneOrInAPath(number: Double, text: String) {
        #expect(JSONValue(number).json == text)
        #expect(JSONValue.written([.zero, Point(x: number, y: number)]).json == "[[0,0],[\(text),\(text)]]")
    }

    @Test func theCursorNeverReadsPastItsBytes() {
        ByteCursor.over(Array("abcd".utf8)[..<2]) { start in
            var cursor = start
            let taken = [cursor.take(text: "abc"), cursor.take(text: "ab"), cursor.take("c")]
            cursor.advance()
            #expect(taken == [false, true, false])
            #expect(cursor.current == 0)
            #expect(cursor.offset == 2)
        }
    }

    @Test(arguments: [1, 3, 7])
    func recordsDoNotDependOnHowTheInputArrives(chunk: Int) throws {
        let lines = [#"{"a":"😀}"}"#, #"{"b":[2]}"#, #"{"c":3}"#]
        var rest = Array(("\u{FEFF}" + lines.joined(separator: "\r\n\r\n")).utf8)[...]
        var splitter = JSONSplitter(
            RecordStream {
                defer { rest = rest.dropFirst(chunk) }
                return Array(rest.prefix(chunk))
            })
        var found: [String] = []
        while case .value(let record) = try splitter.next() {
            found.append("\(record.line) " + (try JSONValue(record).json))
        }
        #expect(found == zip([1, 3, 5], lines).map { "\($0) \($1)" })
    }

    @Test func anyRunOfDecimalsReadsAsTheStandardLibraryDoes() throws {
        var random = SeededRandom(seed: 2)
        let texts = (0..<2_000).map { index in
            "-\(random.integer(in: 0...999))."
                + (0...index % 22).map { _ in String(random.integer(in: 0...9)) }.joined()
        }
        let read = try JSONValue(json: "[\(texts.joined(separator: ","))]".utf8).array
        #expect(read?.map(\.number) == texts.map { Double($0) })
    }
}
