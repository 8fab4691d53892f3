/// Shortest ways through a guide network, up to some length, by Dijkstra's algorithm. It remembers each search.
package struct Router {
    private struct Arrival {
        let node: Int
        let length: Double
        /// The arrival before, and the leg from there.
        let previous: Int
        let leg: GuideNetwork.Leg?
    }

    /// A way between two spots: straight along their link, or by two nodes.
    private struct Way {
        var length: Double
        var nodes: (leaving: Int, entering: Int)?
        var exit: Double = 0
        var entry: Double = 0
    }

    package let network: GuideNetwork
    private let longest: Double
    private var searches: [[Arrival]]

    package init(_ network: GuideNetwork, longest: Double) {
        self.network = network
        self.longest = longest
        searches = Array(repeating: [], count: network.exits.count)
    }

    /// Infinite if there is no way that is short enough.
    package mutating func length(from start: GuideNetwork.Spot, to end: GuideNetwork.Spot) -> Double {
        way(from: start, to: end).length
    }

    package mutating func legs(from start: GuideNetwork.Spot, to end: GuideNetwork.Spot) -> [GuideNetwork.Leg]? {
        let way = way(from: start, to: end)
        guard way.length.isFinite else { return nil }
        guard let nodes = way.nodes else {
            return [GuideNetwork.Leg(link: start.link, from: start.along, to: end.along)]
        }
        let arrivals = searches[nodes.leaving]
        let backwards = sequence(first: arrivals.first { $0.node == nodes.entering } ?? arrivals[0]) {
            $0.leg == nil ? nil : arrivals[$0.previous]
        }
        let between: [GuideNetwork.Leg] = backwards.compactMap(\.leg).reversed()
        return [GuideNetwork.Leg(link: start.link, from: start.along, to: way.exit)] + between
            + [GuideNetwork.Leg(link: end.link, from: way.entry, to: end.along)]
    }

    private mutating func way(from start: GuideNetwork.Spot, to end: GuideNetwork.Spot) -> Way {
        var best = Way(length: start.link == end.link ? abs(end.along - start.along) : .infinity)
        for exit in [0, network.links[start.link].path.length] where abs(exit - start.along) < min(best.length, longest)
        {
            let leaving = network.node(at: exit, of: start.link)
            if searches[leaving].isEmpty { searches[leaving] = search(from: leaving) }
            for entry in [0, network.links[end.link].path.length] {
                let entering = network.node(at: entry, of: end.link)
                guard let between = searches[leaving].first(where: { $0.node == entering })?.length else { continue }
                let length = abs(exit - start.along) + between + abs(end.along - entry)
                if length < best.length {
                    best = Way(length: length, nodes: (leaving, entering), exit: exit, entry: entry)
                }
            }
        }
        return best.length <= longest ? best : Way(length: .infinity)
    }

    /// The nodes within reach, nearest first. They are few, so plain arrays beat a heap.
    private func search(from source: Int) -> [Arrival] {
        var settled: [Arrival] = []
        var frontier = [Arrival(node: source, length: 0, previous: 0, leg: nil)]
        while let nearest = frontier.min(by: { $0.length < $1.length }) {
            frontier.removeAll { $0.node == nearest.node }
            settled.append(nearest)
            for leg in network.exits[nearest.node] {
                let node = network.node(at: leg.to, of: leg.link)
                let length = nearest.length + abs(leg.to - leg.from)
                guard length <= longest, !settled.contains(where: { $0.node == node }) else { continue }
                frontier.append(Arrival(node: node, length: length, previous: settled.count - 1, leg: leg))
            }
        }
        return settled
    }
}

extension GuideNetwork {
    fileprivate func node(at end: Double, of link: Int) -> Int {
        end == 0 ? links[link].startNode : links[link].endNode
    }
}
