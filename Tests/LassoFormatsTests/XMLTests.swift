import Foundation
import LassoKit
import TestSupport
import Testing

@testable import LassoFormats
@testable import LassoStored

struct XMLTests {
    let square =
        "<Polygon><outerBoundaryIs><LinearRing><coordinates>0,0 2,0 2,2 0,2 0,0</coordinates></LinearRing></outerBoundaryIs></Polygon>"

    func read(_ bytes: some Sequence<UInt8>) throws -> (features: [StoredFeature], warnings: [String]) {
        var reader = try GeometryReader(bytes: bytes)
        var features: [StoredFeature] = []
        while let feature = try reader.next() { features.append(feature) }
        return (features, reader.warnings)
    }

    func placemark(_ extra: String) throws -> JSONObject {
        try #require(try read("<kml><Placemark>\(extra)\(square)</Placemark></kml>".utf8).features.first).properties
    }

    @Test(arguments: [
        ("windows-1251", [0xCF, 0xEE, 0xEB, 0xE5], "Поле"), ("ISO-8859-2", [0xA3, 0xB1, 0x6B, 0x61], "Łąka"),
        ("UTF-8", Array("Zoë".utf8), "Zoë"),
    ])
    func aNameIsDecoded(declared: String, bytes: [UInt8], name: String) throws {
        let start = "\n<?xml version='1.0' encoding='\(declared)'?><kml><Placemark><name>"
        #expect(
            try read(Array(start.utf8) + bytes + "</name></Placemark></kml>".utf8).features.first?.properties["name"]
                == .string(name))
    }

    @Test(arguments: ["UTF-8", "UTF-16", "no-such-thing"]) func textThatIsNotAsDeclaredIsRefused(declared: String) {
        let start = "<?xml version='1.0' encoding='\(declared)'?><kml><Placemark><name>"
        #expect(
            refusal { try read(Array(start.utf8) + [0xEB] + "</name></Placemark></kml>".utf8) }.contains("--encoding"))
    }

    @Test func aDocumentInUTF16IsRead() throws {
        let text = "\u{FEFF}<?xml version='1.0' encoding='UTF-16'?><kml><Placemark><name>Поле</name></Placemark></kml>"
        #expect(
            try read(text.utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }).features.first?.properties["name"]
                == "Поле")
    }

    @Test func anOversizedFileIsRefusedUnread() {
        var stream = RecordStream { throw LassoError("it was read") }
        stream.size = Limits.xmlBytes + 1
        #expect(refusal { try XMLReader.records(in: &stream, of: KMLReader()) }.contains("past the limit"))
    }

    @Test func coloursAreReadThroughAStyleMapThatComesLater() throws {
        let text = """
            <kml><Document><Placemark><styleUrl>#map</styleUrl><Style><LineStyle><width>5</width></LineStyle></Style>\(square)</Placemark>
            <StyleMap id="map"><Pair><key>normal</key><styleUrl>#a</styleUrl></Pair></StyleMap>
            <Style id="a"><IconStyle><color>ff000000</color></IconStyle><PolyStyle><color>4d0000aa</color></PolyStyle></Style></Document></kml>
            """
        #expect(
            try read(text.utf8).features.first?.properties == [
                "fill": "#aa0000", "fill-opacity": 0.3, "stroke-width": 5,
            ])
    }

    @Test(arguments: ["0,0,2,0,2,2,0,2,1,1,0,0", "0,0,7,2,0,7,2,2,7,0,0,7"]) func commasMayPartPositions(
        numbers: String
    ) throws {
        let text = "<kml><Placemark>\(square.replacing("0,0 2,0 2,2 0,2 0,0", with: numbers))</Placemark></kml>"
        #expect(try read(text.utf8).features.first?.geometry?.parts[0][0][2].position == Point(x: 2, y: 2))
    }

    @Test(arguments: ["<?x?>", "<Document xsi:schemaLocation='a b'/>", "<gx:Tour/>", "<!-- <!ENTITY a 'b'> -->"])
    func whatIsNotUnderstoodIsPassedOver(markup: String) throws {
        #expect(try read("<kml>\(markup)<Placemark>\(square)</Placemark></kml>".utf8).features.count == 1)
    }

    @Test func aTextOfOverTenMegabytesIsRead() throws {
        let name = String(repeating: "x", count: 11_000_000)
        #expect(try placemark("<name><![CDATA[\(name)]]></name>")["name"]?.string?.utf8.count == name.utf8.count)
    }

    @Test func theSizeLimitHoldsFromBothSides() throws {
        func read(extra: Int) throws -> [StoredRecord] {
            var stream = RecordStream(bytes: Array("<kml/>".utf8) + repeatElement(0x20, count: (1 << 20) - 6 + extra))
            return try XMLReader.records(in: &stream, of: KMLReader(), limit: 1 << 20)
        }
        #expect(refusal { try read(extra: 0) } == "accepted")
        #expect(refusal { try read(extra: 1) }.contains("past the limit of 1 MiB"))
    }

    @Test(arguments: [(64, "accepted"), (65, "nested too deeply")]) func theNestingLimitHoldsFromBothSides(
        depth: Int, words: String
    ) {
        let text = String(repeating: "<Folder>", count: depth) + String(repeating: "</Folder>", count: depth)
        #expect(refusal { try read(text.utf8) }.contains(words))
    }

    @Test func wordsInsideMarkupStay() throws {
        let description = "<description>Do <b>not</b> spray<br/>see <a href='a?b&amp;c'>this</a></description>"
        #expect(try placemark(description)["description"] == "Do not spray see this (a?b&c)")
    }

    @Test func dataInOtherNamespacesStays() throws {
        let data =
            "<atom:author><atom:name>Co-op</atom:name></atom:author><ExtendedData><c:crop>rye</c:crop><c:crop>oats</c:crop></ExtendedData>"
        #expect(try placemark(data) == ["crop": "rye", "crop_2": "oats", "author_name": "Co-op"])
    }

    @Test func foldersAreNamedEvenAfterTheirPlacemarks() throws {
        let text = "<kml><Folder><name>wards</name><Folder><Placemark/><name>draft</name></Folder></Folder></kml>"
        #expect(try read(text.utf8).features.first?.properties["folder"] == "wards/draft")
    }

    @Test func aPlacemarkNamedAfterItsSchemaIsRead() throws {
        let text = "<kml><Document><S_plots><name>a</name><YIELD>7</YIELD>\(square)</S_plots></Document></kml>"
        #expect(try read(text.utf8).features.first?.properties == ["name": "a", "YIELD": "7"])
    }

    @Test func aHoleNeedsNoLinearRing() throws {
        let holed = square.replacing(
            "<Polygon>", with: "<Polygon><innerBoundaryIs><coordinates>1,1 1.5,1 1,1.5</coordinates></innerBoundaryIs>")
        #expect(
            try read("<kml><Placemark>\(holed)</Placemark></kml>".utf8).features.first?.geometry?.parts[0].map(\.count)
                == [5, 3])
    }

    @Test func aBadPlacemarkCostsOnlyItself() throws {
        var reader = try GeometryReader(
            bytes:
                "<kml>\n<Placemark>\(square.replacing("2,2", with: "2,x"))</Placemark><Placemark>\(square)</Placemark></kml>"
                .utf8)
        #expect(refusal { try reader.next() }.hasPrefix(#"line 2: "2,x" is not"#))
        #expect(try reader.next()?.geometry?.kind == .polygon)
    }

    @Test func aBadFixCostsOnlyItselfAndNoRingMixesAltitudes() throws {
        let fixes =
            "<rtept/><rtept lat='95' lon='0'/><rtept lat='1' lon='2'><ele>5</ele></rtept><rtept lat='3' lon='4'><ele>?</ele></rtept>"
        let result = try read("<gpx><rte>\(fixes)</rte></gpx>".utf8)
        #expect(result.features.first?.geometry?.json.json == #"{"type":"LineString","coordinates":[[2,1,5],[4,3,5]]}"#)
        #expect(result.warnings.count == 2)
    }

    @Test func linksAndExtensionsStay() throws {
        let text =
            "<gpx><wpt lat='1' lon='2'><link href='a.html'><text>Gate</text></link><extensions><x:depth>3</x:depth></extensions></wpt></gpx>"
        #expect(
            try read(text.utf8).features.first?.properties == ["link": "a.html", "link_text": "Gate", "depth": "3"])
    }
}
