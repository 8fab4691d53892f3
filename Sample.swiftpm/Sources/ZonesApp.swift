import LassoKit
import LassoMapKit
import LassoStreets
import SwiftUI

/// Draws zones along real streets.
@main
struct ZonesApp: App {
    @State private var zones: OverlayModel<Coordinate> = OverlayModel()

    var body: some Scene {
        WindowGroup {
            VStack(spacing: 0) {
                LassoEditor(overlays: $zones, center: Coordinate(latitude: 52.37, longitude: 4.89)) { lasso in
                    lasso.guides = .streets(from: .openFreeMap)
                    lasso.combine = .avoid
                }
                Text(StreetSource.openFreeMap.attribution ?? "")
                Text("\(zones.count) zones")
            }
        }
    }
}
