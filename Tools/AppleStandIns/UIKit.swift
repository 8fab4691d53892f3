// Declarations in the shape of UIKit, Core Graphics and Core Animation, with their isolation, for type-checking only.
@_exported import Foundation

/// The body of whatever is declared here: nothing runs.
public func standIn<Value>() -> Value { fatalError("a stand-in is not to be run") }

public struct Selector {}
public struct CGAffineTransform {
    public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {}
}
public final class CGColor {}
public final class CGImage: Sendable {}
public enum CGLineCap { case butt, round }
public enum CGLineJoin { case miter, round }
public enum CAShapeLayerFillRule { case nonZero, evenOdd }
public enum CGPathDrawingMode { case stroke, eoFillStroke }

public class CGPath {
    public var isEmpty: Bool { standIn() }
    public func copy() -> CGPath? { standIn() }
}

public final class CGMutablePath: CGPath {
    public override init() {}
    public func move(to point: CGPoint) {}
    public func addLine(to point: CGPoint) {}
    public func addLines(between points: [CGPoint]) {}
    public func closeSubpath() {}
}

public final class CGContext {
    public func saveGState() {}
    public func restoreGState() {}
    public func concatenate(_ transform: CGAffineTransform) {}
    public func draw(_ image: CGImage, in rect: CGRect, byTiling: Bool = false) {}
    public func addLines(between points: [CGPoint]) {}
    public func closePath() {}
    public func setLineCap(_ cap: CGLineCap) {}
    public func setLineJoin(_ join: CGLineJoin) {}
    public func setLineWidth(_ width: CGFloat) {}
    public func setStrokeColor(_ color: CGColor) {}
    public func setFillColor(_ color: CGColor) {}
    public func drawPath(using mode: CGPathDrawingMode) {}
}

open class CALayer: NSObject {
    public var zPosition: CGFloat = 0
    public var sublayers: [CALayer]?
    public func addSublayer(_ layer: CALayer) {}
}

open class CAShapeLayer: CALayer {
    public var path: CGPath?
    public var strokeColor: CGColor?
    public var fillColor: CGColor?
    public var lineWidth: CGFloat = 1
    public var lineCap: CGLineCap = .butt
    public var fillRule: CAShapeLayerFillRule = .nonZero
    public var lineJoin: CGLineJoin = .miter
}

public enum CATransaction {
    public static func begin() {}
    public static func setDisableActions(_ flag: Bool) {}
    public static func commit() {}
}

open class UIColor: NSObject, @unchecked Sendable {
    public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {}
    public var cgColor: CGColor { standIn() }
}

open class UIFont: NSObject, @unchecked Sendable {
    public enum Weight { case regular, bold }
    public static func systemFont(ofSize size: CGFloat, weight: Weight) -> UIFont { standIn() }
    public var ascender: CGFloat { standIn() }
}

open class UIImage: NSObject, @unchecked Sendable {
    public init?(named name: String) {}
    public init?(systemName name: String) {}
    public init?(data: Data) {}
    public enum Orientation { case up, down, left, right }
    public var imageOrientation: Orientation { standIn() }
    public var cgImage: CGImage? { standIn() }
    public var size: CGSize { standIn() }
    public var scale: CGFloat { standIn() }
    public func draw(at point: CGPoint) {}
}

extension NSAttributedString {
    public func size() -> CGSize { standIn() }
    public func draw(at point: CGPoint) {}
}

extension NSAttributedString.Key {
    public static var font: Self { standIn() }
    public static var foregroundColor: Self { standIn() }
    public static var strokeColor: Self { standIn() }
    public static var strokeWidth: Self { standIn() }
}

open class UIGraphicsImageRendererFormat: NSObject {
    public var scale: CGFloat = 1
}

open class UIGraphicsImageRendererContext: NSObject {
    public var cgContext: CGContext { standIn() }
}

open class UIGraphicsImageRenderer: NSObject {
    public init(size: CGSize, format: UIGraphicsImageRendererFormat) {}
    public func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage { standIn() }
}

@MainActor
open class UIView: NSObject {
    public init(frame: CGRect) {}
    public struct AutoresizingMask: OptionSet, Sendable {
        public let rawValue: Int
        public init(rawValue: Int) { self.rawValue = rawValue }
        public static var flexibleWidth: AutoresizingMask { standIn() }
        public static var flexibleHeight: AutoresizingMask { standIn() }
    }

    public var frame: CGRect = .zero
    public var autoresizingMask: AutoresizingMask = []
    public var isUserInteractionEnabled: Bool = true
    public var accessibilityElements: [Any]?
    public func addSubview(_ view: UIView) {}
    public var bounds: CGRect { standIn() }
    public var superview: UIView? { standIn() }
    public var layer: CALayer { standIn() }
    public func addGestureRecognizer(_ recognizer: UIGestureRecognizer) {}
}

@MainActor
open class UIViewController: NSObject {
    public var view: UIView?
    public var navigationItem: UINavigationItem { standIn() }
    open func viewDidLoad() {}
}

@MainActor
open class UINavigationItem: NSObject {
    public var rightBarButtonItem: UIBarButtonItem?
}

@MainActor
open class UIBarButtonItem: NSObject {
    public var menu: UIMenu?
    public init(title: String? = nil, primaryAction: UIAction? = nil) {}
}

@MainActor
open class UIAction: NSObject {
    public init(title: String = "", handler: @escaping @MainActor (UIAction) -> Void) {}
}

open class UIControl: UIView {}

@MainActor
open class UITouch: NSObject {
    public enum TouchType { case direct, indirect, pencil, indirectPointer }

    public var type: TouchType { standIn() }
    public var view: UIView? { standIn() }
    public var timestamp: TimeInterval { standIn() }
    public func preciseLocation(in view: UIView?) -> CGPoint { standIn() }
}

@MainActor public protocol UIGestureRecognizerDelegate: NSObjectProtocol {
    func gestureRecognizer(_ recognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool
    func gestureRecognizer(_ recognizer: UIGestureRecognizer, shouldReceive event: UIEvent) -> Bool
}

@MainActor
open class UIEvent: NSObject {
    public struct ButtonMask: OptionSet, Sendable {
        public let rawValue: Int
        public init(rawValue: Int) { self.rawValue = rawValue }
        public static var primary: ButtonMask { standIn() }
    }

    public var buttonMask: ButtonMask { standIn() }
    public func coalescedTouches(for touch: UITouch) -> [UITouch]? { standIn() }
}

@MainActor
open class UIGestureRecognizer: NSObject {
    public enum State { case possible, began, changed, ended, cancelled, failed }
    public init(target: Any?, action: Selector?) {}
    public var state: State = .possible
    public var isEnabled: Bool = true
    public var requiresExclusiveTouchType: Bool = true
    public weak var delegate: (any UIGestureRecognizerDelegate)?
    public var view: UIView? { standIn() }
    open func reset() {}
    open func canPrevent(_ preventedGestureRecognizer: UIGestureRecognizer) -> Bool { true }
    open func canBePrevented(by preventingGestureRecognizer: UIGestureRecognizer) -> Bool { true }
    open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {}
    open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {}
    open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {}
    open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {}
}

@MainActor
open class UIMenu: NSObject {
    public init(title: String = "", children: [UIAction] = []) {}
}

@MainActor
open class UIAccessibilityElement: NSObject {
    public init(accessibilityContainer container: Any) {}
    public var accessibilityLabel: String?
    public var accessibilityFrameInContainerSpace: CGRect = .zero
    public var accessibilityCustomActions: [UIAccessibilityCustomAction]?
}

@MainActor
open class UIAccessibilityCustomAction: NSObject {
    public init(name: String, actionHandler: @escaping (UIAccessibilityCustomAction) -> Bool) {}
}

@MainActor
open class UISelectionFeedbackGenerator: NSObject {
    public func selectionChanged() {}
}

public enum UIAccessibility {
    public enum Notification { case layoutChanged }
    @MainActor public static func post(notification: Notification, argument: Any?) {}
}
