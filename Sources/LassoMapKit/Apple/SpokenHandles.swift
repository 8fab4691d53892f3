#if canImport(UIKit) && canImport(MapKit) && !os(tvOS) && !os(watchOS)
    import LassoKit
    import UIKit

    /// An unseen view over the map, which gives VoiceOver the handles and the crosshair beside the map's own elements.
    final class SpokenHandles: UIView {
        weak var controller: DrawingController?
        private var elements: [UIAccessibilityElement] = []

        /// Apple's smallest target for a finger, in points.
        private static let targetSide: Double = 44

        func cover(_ mapView: UIView) {
            frame = mapView.bounds
            autoresizingMask = [.flexibleWidth, .flexibleHeight]
            isUserInteractionEnabled = false
            mapView.addSubview(self)
        }

        /// Elements are used again, so that VoiceOver stays on the corner that it has just moved.
        func refresh() {
            let handles = controller?.accessibleHandles ?? []
            let hasNewLayout = handles.count != elements.count
            elements = handles.indices.map {
                $0 < elements.count ? elements[$0] : UIAccessibilityElement(accessibilityContainer: self)
            }
            for (element, handle) in zip(elements, handles) { describe(handle, by: element) }
            accessibilityElements = elements
            if hasNewLayout { UIAccessibility.post(notification: .layoutChanged, argument: nil) }
        }

        private func describe(_ handle: AccessibleHandle, by element: UIAccessibilityElement) {
            let side = Self.targetSide
            element.accessibilityLabel = handle.label
            element.accessibilityFrameInContainerSpace = CGRect(
                x: handle.point.x - side / 2, y: handle.point.y - side / 2, width: side, height: side)
            element.accessibilityCustomActions = handle.actions.map { offer in
                UIAccessibilityCustomAction(name: offer.name) { [weak self] _ in
                    self?.controller?.perform(offer.action)
                    return true
                }
            }
        }
    }
#endif
