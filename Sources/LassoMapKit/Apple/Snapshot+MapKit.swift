#if canImport(UIKit) && canImport(MapKit) && !os(tvOS) && !os(watchOS)
    import LassoKit
    import LassoRender
    import MapKit
    import UIKit

    extension MKMapSnapshotter.Snapshot {
        /// The map's picture with a model's visible overlays, markers and labels on it, drawn as in SVG and PNG.
        ///
        /// `images` has the pictures of image overlays, by their source.
        ///
        /// - Throws: A `LassoError` if the snapshot has no size.
        public func image(
            showing model: OverlayModel<Coordinate>, images: [String: SnapshotImage] = [:]
        ) throws -> UIImage {
            guard let rect = model.boundingMapRect else { return image }
            let viewport = try Viewport(size: ViewSize(image.size), near: rect) {
                Point(point(for: CLLocationCoordinate2D($0)))
            }
            var overlays = LassoRender.Snapshot(viewport: viewport)
            // Apple's logo is where the scale bar would be, and must stay in sight.
            overlays.background = .clear
            overlays.showsScaleBar = false
            overlays.images = images
            let format = UIGraphicsImageRendererFormat()
            format.scale = image.scale
            return UIGraphicsImageRenderer(size: image.size, format: format).image { canvas in
                image.draw(at: CGPoint(x: 0, y: 0))
                for step in overlays.scene(of: model).steps { canvas.cgContext.draw(step) }
            }
        }
    }

    extension CGContext {
        fileprivate func draw(_ step: DrawingStep) {
            switch step {
            case .path(let paths, let closed, let style, _):
                for path in paths where !path.isEmpty {
                    addLines(between: path.map { CGPoint($0) })
                    if closed { closePath() }
                }
                setLineCap(.round)
                setLineJoin(.round)
                setLineWidth(style.lineWidth)
                setStrokeColor(UIColor(style.stroke).cgColor)
                setFillColor(UIColor(style.fill).cgColor)
                drawPath(using: closed ? .eoFillStroke : .stroke)
            case .label(let label):
                label.draw()
            case .image(let picture, let origin, let across, let down):
                guard let image = UIImage(data: Data(picture.bytes))?.upright else { return }
                draw(image, origin: origin, across: across, down: down)
            }
        }
    }

    extension LassoRender.Label {
        fileprivate func draw() {
            let font = UIFont.systemFont(ofSize: size, weight: isBold ? .bold : .regular)
            let letters = NSAttributedString(string: text, attributes: [.font: font, .foregroundColor: UIColor(color)])
            let corner = CGPoint(x: anchor.x - Double(letters.size().width) / 2, y: anchor.y - Double(font.ascender))
            if hasHalo {
                // A stroke's width is a percentage of the font's size.
                let halo: [NSAttributedString.Key: Any] = [
                    .font: font, .strokeColor: UIColor(OverlayColor.white), .strokeWidth: 300 / size,
                ]
                NSAttributedString(string: text, attributes: halo).draw(at: corner)
            }
            letters.draw(at: corner)
        }
    }
#endif
