// Declarations in the shape of SwiftUI, with their isolation, for type-checking only.
@_exported import UIKit

@MainActor
public protocol View {
    associatedtype Body: View
    var body: Body { get }
}

extension Never: View {
    public var body: Never { standIn() }
}

public enum Alignment { case top, center, bottom }

extension View {
    public func overlay(alignment: Alignment = .center, content: () -> some View) -> some View { self }
}

public struct Button: View {
    public init(_ title: String, action: @escaping @MainActor () -> Void) {}
    public var body: Never { standIn() }
}

/// Declared so that a clash with a name in LassoKit's modules shows.
public struct Label {}

@propertyWrapper
public struct Binding<Value> {
    public init(get: @escaping () -> Value, set: @escaping (Value) -> Void) {}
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
    public var body: Never { standIn() }
}

public struct ForEach<Data: RandomAccessCollection, Content: View>: View where Data.Element: Identifiable {
    public init(_ data: Data, content: @escaping @MainActor (Data.Element) -> Content) {}
    public var body: Never { standIn() }
}
