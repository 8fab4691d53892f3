import HandMotion
import LassoKit
import LassoRender

/// A contact sheet of generated walks, each beside the outline that it became.
enum Walks {
    static func sheet() throws -> Scene {
        let fields =
            GeneratedLayer(size: 3, side: 160, bends: 1, seed: 4).parcels.prefix(4).map { $0[0] } + [
                Ideal.ell(220, 180), Ideal.rectangle(240, 60),
            ]
        var sheet = ContactSheet()
        for (seed, field) in fields.enumerated() {
            let fixes = GeneratedWalk(around: field, seed: seed).fixes
            var pad = Sketchpad(tool: .walk)
            for fix in fixes { try pad.perform(.fix(at: fix.place, accuracy: fix.accuracy)) }
            let area = try pad.finish().finished?.area
            let caption = "\(fixes.count) fixes, \(area?.joined.positionCount ?? 0) vertices"
            sheet.add([ContactSheet.Panel(before: [fixes.map(\.place)], after: area, faults: [], captions: [caption])])
        }
        return sheet.scene
    }
}
