import LassoFormats
import LassoKit
import TestSupport
import Testing

struct CSVTests {
    func positions(_ text: String) throws -> [Point?] {
        var reader = try GeometryReader(bytes: text.utf8)
        var found: [Point?] = []
        while let feature = try reader.next() { found.append(feature.geometry?.places.first) }
        return found
    }

    @Test(arguments: [
        "name,lat,lon\na,52.5,-4.25", "Stores, 2026\n\nLongitude;Latitude\r\n-4,25;52,5\r\n;\r\n",
        "\u{FEFF}note,\"Lat\",LNG\n\"two\nlines, \"\"quoted\"\"\",\"52,5\",-4.25\n",
        "store_lat\tstore_lon\n52.5° N\t4.25° W",
        "size,y,x\n5\" disc, 52.5 ,−4.25",
    ])
    func coordinatesAreFoundHoweverTheFileWasSaved(text: String) throws {
        #expect(try positions(text) == [Point(x: -4.25, y: 52.5)])
    }

    @Test(arguments: [
        "LATITUDE,N/S,LONGITUDE,E/W\n52.5,N,4.25,W",
        "GPSLatitude,GPSLatitudeRef,GPSLongitude,GPSLongitudeRef\n52.5,North,4.25,West",
        "X,Y,long_stay_spaces\n-4.25,52.5,40", "lat,lon,direction\n52.5,-4.25,S",
    ])
    func onlyAPositionsOwnColumnsAreRead(text: String) throws {
        #expect(try positions(text) == [Point(x: -4.25, y: 52.5)])
    }

    @Test(arguments: [
        ("name,town\na,b", "no header names the coordinate columns"), ("from_lat,to_lat,lon\n1,2,3", "ambiguous"),
        ("lat,lon\n52,5,4,25", "4 fields"),
        ("n,lat,lon\n\"a\nb,1,2\n\"c\",1,2\n", "quote is not closed, and takes in 3 lines"),
        ("n,lat,lon\n\"a,1\n", "quote is not closed"), ("lat,lon\nnorth,4", "\"north\""),
        ("lat,lon\n95,4", "latitude is 95"),
    ])
    func faultsAreNamed(text: String, words: String) {
        #expect(refusal { try positions(text) }.contains(words))
    }

    @Test(
        arguments: [",", "\t", ";"],
        ["\"Old mill|1|1\nb|1|2\n12\"|1|3\n", "\"a|1|1\nb|1|2\n\"c\"|1|3", "a|1|1\n\"b|1|2\n\nc|1|3\n"])
    func aQuoteThatWouldTakeInWholeRowsIsOrdinary(delimiter: String, rows: String) throws {
        #expect(try positions(("n|lat|lon\n" + rows).replacing("|", with: delimiter)).map { $0?.x } == [1, 2, 3])
    }
}
