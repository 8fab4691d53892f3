#if canImport(UIKit) && canImport(MapKit) && canImport(SwiftUI) && !os(tvOS) && !os(watchOS)
    import LassoKit
    import MapKit
    import SwiftUI

    /// An Apple map with tools, undo, alternatives and the measure. It only lays out the controller's `editorState`.
    public struct LassoEditor: View {
        /// Holds the controller, which the map makes, without redrawing the view.
        @MainActor private final class Link {
            weak var controller: DrawingController?
        }

        @Binding private var overlays: OverlayModel<Coordinate>
        @State private var center: Coordinate
        @State private var tool: DrawingTool = .auto
        @State private var mode: DrawingMode = .off
        @State private var state: EditorState = EditorState()
        @State private var link: Link = Link()
        private let setUp: @MainActor (DrawingController) -> Void

        /// Apple's smallest target for a finger, in points.
        private static let targetSide: CGFloat = 44

        /// Creates an editor of some overlays. `setUp` is run once, to give guides, settings or other `offeredTools`.
        public init(
            overlays: Binding<OverlayModel<Coordinate>>, center: Coordinate,
            setUp: @escaping @MainActor (DrawingController) -> Void = { _ in }
        ) {
            _overlays = overlays
            _center = State(wrappedValue: center)
            self.setUp = setUp
        }

        /// The map, with the actions above and the tools below.
        public var body: some View {
            LassoMap(center: $center, tool: $tool, mode: $mode, overlays: $overlays)
                .configured { _, controller in connect(controller) }
                .overlay(alignment: .top) { bar(state.actions).padding(8) }
                .overlay(alignment: .bottom) {
                    VStack(spacing: 8) {
                        if let words = state.message ?? state.measure {
                            Text(words).padding(8).background(.regularMaterial, in: Capsule())
                        }
                        if !state.alternatives.isEmpty { bar(state.alternatives) }
                        bar(state.tools)
                    }
                    // Apple's legal notice must stay in sight.
                    .padding(32)
                }
        }

        private func bar(_ buttons: [EditorState.Button]) -> some View {
            HStack(spacing: 0) {
                ForEach(buttons) { button in
                    Button(action: { press(button) }, label: { face(of: button) })
                        .disabled(!button.isEnabled)
                        .tint(button.isSelected ? Color.accentColor : Color.primary)
                        .accessibilityLabel(Text(button.title))
                        .accessibilityAddTraits(button.isSelected ? .isSelected : [])
                }
            }
            .background(.regularMaterial, in: Capsule())
        }

        @ViewBuilder private func face(of button: EditorState.Button) -> some View {
            if let symbol = button.symbol {
                Image(systemName: symbol).frame(width: Self.targetSide, height: Self.targetSide)
            } else {
                Text(button.title).padding(12)
            }
        }

        private func press(_ button: EditorState.Button) {
            guard let controller = link.controller else { return }
            controller.press(button)
            tool = controller.tool
        }

        private func connect(_ controller: DrawingController) {
            link.controller = controller
            controller.selectsWithSpareTaps = true
            setUp(controller)
            let shown = $state
            // A view's state must not change while the view is being made.
            Task { controller.onStateChange = { shown.wrappedValue = $0 } }
        }
    }
#endif
