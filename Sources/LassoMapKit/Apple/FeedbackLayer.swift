#if canImport(UIKit) && canImport(MapKit) && !os(tvOS) && !os(watchOS)
    import LassoKit
    import LassoRender
    import UIKit

    /// The selection, the handles and the rest, as shape layers above the map.
    @MainActor
    final class FeedbackLayer {
        let layer: CALayer = CALayer()

        init() { layer.zPosition = 1 }

        func show(_ feedback: Feedback) {
            CATransaction.begin()
            CATransaction.setDisableActions(true)
            layer.sublayers = feedback.steps.compactMap(Self.shapeLayer)
            CATransaction.commit()
        }

        private static func shapeLayer(for step: DrawingStep) -> CALayer? {
            guard case .path(let paths, let closed, let style, _) = step else { return nil }
            let path = CGMutablePath()
            for points in paths where !points.isEmpty {
                path.addLines(between: points.map { CGPoint($0) })
                if closed { path.closeSubpath() }
            }
            let shape = CAShapeLayer()
            shape.path = path
            shape.lineCap = .round
            shape.lineJoin = .round
            shape.fillRule = .evenOdd
            shape.lineWidth = style.lineWidth
            shape.strokeColor = UIColor(style.stroke).cgColor
            shape.fillColor = closed ? UIColor(style.fill).cgColor : nil
            return shape
        }
    }
#endif
