import LassoKit

extension OverlayModel {
    /// Returns the file that the model was loaded from, with the changes that have been made since.
    ///
    /// Loading it again shows which overlays each record gave, and what they were like.
    package func bytes(savingBackTo file: StoredFile) throws -> [UInt8] {
        var loaded = OverlayModel()
        var revisions: [Int: FeatureRevision] = [:]
        var (removed, placed) = (Set<Int>(), Set<OverlayID>())
        for (index, record) in file.records.enumerated() {
            guard let feature = try record.feature() else { continue }
            let then = try FeatureReader<P>(feature: feature.json, isFromDocument: false).overlays(for: loaded)
            loaded.add(loaded: then)
            guard let old = try loaded.ownFeature(of: then.compactMap { loaded[$0.id] }) else { continue }
            // A part that has been given properties of its own becomes a feature of its own.
            let remaining = then.compactMap { self[$0.id] }
            let now = remaining.filter { $0.title == remaining[0].title && $0.properties == remaining[0].properties }
            placed.formUnion(now.map(\.id))
            guard let new = try ownFeature(of: now) else {
                removed.insert(index)
                continue
            }
            let revision = FeatureRevision(
                from: old, to: new, rewritesGeometry: then.contains { $0.repairReport != nil })
            revisions[index] = revision.isEmpty ? nil : revision
        }
        let added = try overlays.filter { !placed.contains($0.id) }.compactMap { try ownFeature(of: [$0]) }
        return try file.bytes(revising: revisions, removing: removed, adding: added)
    }

    /// Returns some overlays as one feature of the user's file, with no property that is ours.
    private func ownFeature(of overlays: [Overlay<P>]) throws -> StoredFeature? {
        guard let first = overlays.first else { return nil }
        var properties: JSONObject = [:]
        let geometries = overlays.map { overlay in
            let own = ownProperties(of: overlay, loadedAs: overlay.stored.takenProperties ?? [:])
            let isPin =
                overlay.kind == .circle
                && overlay.stored.takenProperties?.members.contains { $0.key.lowercased() == "radius" } == true
            for member in own.members where isPin || member.key != "radius" { properties[member.key] = member.value }
            return isPin
                ? StoredGeometry(.point, points: [[[overlay.geometry.center.planar]]]) : StoredGeometry(overlay)
        }
        for member in first.properties.members { properties[member.key] = member.value }
        return StoredFeature(properties: properties, geometry: StoredGeometry(gathering: geometries), line: 1)
    }
}
