#if canImport(UIKit) && canImport(MapKit) && !os(tvOS) && !os(watchOS)
    import LassoKit
    import UIKit

    extension UIColor {
        convenience init(_ color: OverlayColor) {
            self.init(red: color.red, green: color.green, blue: color.blue, alpha: color.opacity)
        }
    }

    extension CGAffineTransform {
        /// Takes the unit square to a picture's place.
        init(origin: Point, across: Vector, down: Vector) {
            self.init(a: across.dx, b: across.dy, c: down.dx, d: down.dy, tx: origin.x, ty: origin.y)
        }
    }

    extension CGContext {
        /// Draws a picture the right way up, with its top left corner, top edge and left edge as given.
        func draw(_ image: CGImage, origin: Point, across: Vector, down: Vector) {
            saveGState()
            concatenate(CGAffineTransform(origin: origin + down, across: across, down: -down))
            draw(image, in: CGRect(x: 0, y: 0, width: 1, height: 1))
            restoreGState()
        }
    }
#endif
