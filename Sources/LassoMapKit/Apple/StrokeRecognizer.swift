#if canImport(UIKit) && canImport(MapKit) && !os(tvOS) && !os(watchOS)
    import LassoKit
    import UIKit

    #if canImport(UIKit.UIGestureRecognizerSubclass)
        import UIKit.UIGestureRecognizerSubclass
    #endif

    /// Passes on every sample of every finger, in its view's own coordinates. The sketchpad decides what they mean.
    final class StrokeRecognizer: UIGestureRecognizer, UIGestureRecognizerDelegate {
        var onTouches: ([Touch]) -> Void = { _ in }
        private var fingers: [ObjectIdentifier: Int] = [:]

        override init(target: Any?, action: Selector?) {
            super.init(target: target, action: action)
            // A palm that landed first must not shut a Pencil out.
            requiresExclusiveTouchType = false
            delegate = self
        }

        /// Buttons within the map view keep their touches.
        func gestureRecognizer(_ recognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
            !sequence(first: touch.view, next: { $0?.superview }).contains { $0 is UIControl }
        }

        /// Of a mouse's buttons, only the main one draws.
        func gestureRecognizer(_ recognizer: UIGestureRecognizer, shouldReceive event: UIEvent) -> Bool {
            event.buttonMask.isSubset(of: .primary)
        }

        override func canPrevent(_ other: UIGestureRecognizer) -> Bool { true }

        override func canBePrevented(by other: UIGestureRecognizer) -> Bool { false }

        override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
            super.touchesBegan(touches, with: event)
            for touch in touches { fingers[ObjectIdentifier(touch)] = (fingers.values.max() ?? -1) + 1 }
            state = state == .possible ? .began : .changed
            onTouches(touches.map { sample($0, of: $0, phase: .began) })
        }

        override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
            super.touchesMoved(touches, with: event)
            state = .changed
            onTouches(
                touches.flatMap { touch in
                    (event.coalescedTouches(for: touch) ?? [touch]).map { sample($0, of: touch, phase: .moved) }
                })
        }

        override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
            super.touchesEnded(touches, with: event)
            lift(touches, phase: .ended)
        }

        override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {

            super.touchesCancelled(touches, with: event)
            lift(touches, phase: .cancelled)

        }

        /// UIKit may end a gesture with fingers still down, which would otherwise leave a stroke open.
        override func reset() {
            super.reset()
            let cancels = fingers.values.sorted().map { Touch(.cancelled, at: .zero, finger: $0) }
            fingers = [:]
            if !cancels.isEmpty { onTouches(cancels) }
        }

        private func lift(_ touches: Set<UITouch>, phase: Touch.Phase) {
            let samples = touches.map { sample($0, of: $0, phase: phase) }
            for touch in touches { fingers[ObjectIdentifier(touch)] = nil }
            if fingers.isEmpty { state = phase == .ended ? .ended : .cancelled }
            onTouches(samples)
        }

        private func sample(_ sample: UITouch, of touch: UITouch, phase: Touch.Phase) -> Touch {
            let finger = fingers[ObjectIdentifier(touch)] ?? 0
            let pointer: Touch.Pointer =
                touch.type == .pencil ? .pen : touch.type == .indirectPointer ? .mouse : .finger
            return Touch(
                phase, at: Point(sample.preciseLocation(in: view)), time: sample.timestamp, finger: finger,
                pointer: pointer)
        }
    }
#endif
