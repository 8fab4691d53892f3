#if canImport(UIKit) && canImport(MapKit) && !os(tvOS) && !os(watchOS)
    import LassoKit
    import UIKit

    /// The line or rubber band under the finger, in a shape layer above the map.
    @MainActor
    final class PreviewLayer {
        let layer: CAShapeLayer = CAShapeLayer()
        private var path: CGMutablePath = CGMutablePath()

        init() {
            layer.lineCap = .round
            layer.lineJoin = .round
            layer.zPosition = 1
        }

        func show(_ preview: StrokePreview) {
            if preview.startsOver { path = CGMutablePath() }
            for point in preview.points {
                if path.isEmpty { path.move(to: CGPoint(point)) }
                path.addLine(to: CGPoint(point))
            }
            if preview.isClosed { path.closeSubpath() }

            CATransaction.begin()
            CATransaction.setDisableActions(true)
            layer.path = path.copy()
            layer.strokeColor = UIColor(preview.style.stroke).cgColor
            layer.fillColor = preview.isClosed ? UIColor(preview.style.fill).cgColor : nil
            layer.lineWidth = preview.style.lineWidth
            CATransaction.commit()
        }
    }
#endif
