package whowins.solve.components;

import whowins.base.Meter;
import whowins.solve.GameGraph;
import whowins.solve.PositionCounter;
import whowins.solve.store.KeyIndex;

/**
 * Numbers the nodes of a game as they are met. A node is a position with its mover, also where the graph's keys leave
 * the mover out, so that every value can be first's.
 */
public final class NodeIndex {
    private final GameGraph graph;
    private final PositionCounter counter;
    private KeyIndex ids;
    private long moves;

    public NodeIndex(GameGraph graph, Meter meter) {
        this.graph = graph;
        counter = new PositionCounter(meter);
        ids = new KeyIndex(graph.keyBits(), graph.isNumbered());
    }

    public GameGraph graph() {
        return graph;
    }

    /** Expected O(1). The mover is 0 for first. */
    public int node(long key, int mover) {
        int id = ids.intern(key, moves);
        moves++;
        counter.spend(1, ids.size());
        return graph.hasMoverBit() ? id : 2 * id + mover;
    }

    long key(int node) {
        return ids.key(graph.hasMoverBit() ? node : node >> 1);
    }

    int mover(int node) {
        return (int) (graph.hasMoverBit() ? key(node) : node) & 1;
    }

    /** Every node so far is below this. */
    int limit() {
        return graph.hasMoverBit() ? ids.size() : 2 * ids.size();
    }

    /** Brings the meter's count of positions up to date. */
    void report() {
        counter.report(ids.size());
    }

    public long positions() {
        return ids.size();
    }

    public long bytes() {
        return ids.bytes();
    }

    public String table() {
        return ids.describe() + ", to arrays of values";
    }

    /** Takes the positions back from the meter. The index is not to be used afterwards. */
    public void release() {
        counter.lower(0);
        ids = new KeyIndex(graph.keyBits(), graph.isNumbered());
    }
}
