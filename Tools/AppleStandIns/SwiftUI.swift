// Declarations in the shape of SwiftUI, with their isolation, for type-checking only.
@_exported import UIKit

@MainActor
public protocol View {
    associatedtype Body: View
    @ViewBuilder var body: Body { get }
}

extension Never: View {
    public var body: Never { return standIn() }
}

public enum Alignment { case top, center, bottom }

@MainActor @resultBuilder
public enum ViewBuilder {
    public static func buildBlock<Content: View>(_ content: Content) -> Content { content }
    public static func buildBlock(_ first: some View, _ second: some View, _ third: some View) -> AnyView { standIn() }
    public static func buildIf<Content: View>(_ content: Content?) -> Content? { content }
    public static func buildEither<First: View, Second: View>(first: First) -> Either<First, Second> { standIn() }
    public static func buildEither<First: View, Second: View>(second: Second) -> Either<First, Second> { standIn() }
}

public struct Either<First, Second>: View {
    public var body: Never { return standIn() }
}

extension Optional: View where Wrapped: View {
    public var body: Never { return standIn() }
}

extension View {
    public func overlay(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View { self }
    public func padding(_ length: CGFloat) -> some View { self }
    public func frame(width: CGFloat?, height: CGFloat?) -> some View { self }
    public func background(_ style: Material, in shape: Capsule) -> some View { self }
    public func disabled(_ isDisabled: Bool) -> some View { self }
    public func tint(_ color: Color?) -> some View { self }
    public func accessibilityLabel(_ label: Text) -> some View { self }
    public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View { self }
    public func onChange<Value: Equatable>(of value: Value, perform action: @escaping (Value) -> Void) -> some View {
        self
    }
}

public enum Material { case regularMaterial }
public enum Color { case accentColor, primary }

public struct Capsule {
    public init() {}
}

public struct AccessibilityTraits: OptionSet, Sendable {
    public let rawValue: Int
    public init(rawValue: Int) { self.rawValue = rawValue }
    public static var isSelected: AccessibilityTraits { standIn() }
}

public struct AnyView: View {
    public var body: Never { return standIn() }
}

public struct Text: View {
    public init(_ content: String) {}
    public var body: Never { return standIn() }
}

public struct Image: View {
    public init(systemName: String) {}
    public var body: Never { return standIn() }
}

public struct VStack<Content: View>: View {
    public init(spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {}
    public var body: Never { return standIn() }
}

public typealias HStack = VStack

public struct Button: View {
    public init(_ title: String, action: @escaping @MainActor () -> Void) {}
    public init(action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> some View) {}
    public var body: Never { return standIn() }
}

@MainActor
public protocol App {
    associatedtype Body: Scene
    init()
    var body: Body { get }
}

extension App {
    public static func main() {}
}

@MainActor public protocol Scene {}

public struct WindowGroup<Content: View>: Scene {
    public init(@ViewBuilder content: () -> Content) {}
}

/// Declared so that a clash with a name in LassoKit's modules shows.
public struct Label {}

@propertyWrapper
public struct Binding<Value> {
    public init(get: @escaping () -> Value, set: @escaping (Value) -> Void) {}
    public var projectedValue: Binding<Value> { self }
    public static func constant(_ value: Value) -> Binding { standIn() }
    public var wrappedValue: Value {
        get { standIn() }
        nonmutating set {}
    }
}

@propertyWrapper
public struct State<Value> {
    public init(wrappedValue: Value) {}
    public var projectedValue: Binding<Value> { standIn() }
    public var wrappedValue: Value {
        get { standIn() }
        nonmutating set {}
    }
}

@MainActor
public struct UIViewRepresentableContext<Representable: UIViewRepresentable> {
    public let coordinator: Representable.Coordinator
}

@MainActor
public protocol UIViewRepresentable: View where Body == Never {
    associatedtype UIViewType: UIView
    associatedtype Coordinator
    typealias Context = UIViewRepresentableContext<Self>
    func makeCoordinator() -> Coordinator
    func makeUIView(context: Context) -> UIViewType
    func updateUIView(_ view: UIViewType, context: Context)
}

extension UIViewRepresentable {
    public var body: Never { return standIn() }
}

public struct ForEach<Data: RandomAccessCollection, Content: View>: View where Data.Element: Identifiable {
    public init(_ data: Data, content: @escaping @MainActor (Data.Element) -> Content) {}
    public var body: Never { return standIn() }
}
