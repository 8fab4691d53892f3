import LassoKit

extension Scene {
    /// The scene as PNG, with `scale` pixels to a point.
    package func png(scale: Double) throws -> [UInt8] {
        try scale.require("scale", in: 0.1...8)
        let width = (size.width * scale).rounded(.up)
        let height = (size.height * scale).rounded(.up)
        guard max(width, height) <= Double(Limits.imageSide) else {
            throw LassoError.limit(
                "the picture, at \(width.text()) by \(height.text()),", Limits.imageSide, "pixels a side")
        }
        #if LASSO_PNG
            let canvas = try CairoCanvas(width: Int32(width), height: Int32(height), scale: scale)
            for step in steps { try canvas.draw(step) }
            return try canvas.png()
        #else
            throw LassoError(
                "this build has no PNG output: install libpango1.0-dev and build with LASSO_PNG=1, "
                    + "as `make release` does; SVG works in any build",
                code: .unsupported)
        #endif
    }
}
