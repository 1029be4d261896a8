package whowins.solve.components;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Set;
import whowins.base.Meter;
import whowins.solve.CycleFound;
import whowins.solve.GameGraph;
import whowins.solve.ValueStore;

/**
 * Minimax over results that are only ordered, such as words: first wants the greatest, and second the least. One
 * comparison for each move of every reachable position.
 */
public final class OrdinalSearch extends ComponentSearch implements ValueStore {
    private final Comparator<Object> order;
    private Object[] values = {};

    public OrdinalSearch(GameGraph graph, Meter meter, Comparator<Object> order) {
        super(new NodeIndex(graph, meter), 0, false);
        this.order = order;
    }

    /** The result of best play. Throws {@link CycleFound} if a position can repeat. */
    public Object value(long key, int mover) {
        int node = index.node(key, mover);
        solveFrom(node);
        return values[node];
    }

    @Override
    protected void grow(int length) {
        values = Arrays.copyOf(values, length);
    }

    @Override
    protected void end(int node, long key, int ending) {
        values[node] = index.graph().ordinalResult(key, ending);
    }

    @Override
    protected void solve(Component members, boolean allowsEndlessPlay) {
        if (allowsEndlessPlay) {
            throw cycleIn(members);
        }
        Object best = values[members.child(0)];
        for (int move = 1; move < members.outcomes(); move++) {
            Object value = values[members.child(move)];
            best = (order.compare(value, best) > 0) == members.maximises(0) ? value : best;
        }
        values[members.node(0)] = best;
    }

    /** Every member has a move to a member, so following those must come round. */
    private CycleFound cycleIn(Component members) {
        Set<Integer> walked = new LinkedHashSet<>();
        int member = members.size() - 1;
        while (walked.add(member)) {
            int move = members.firstOutcome(members.firstChoice(member));
            while (members.isExit(move)) {
                move++;
            }
            member = members.member(move);
        }
        int repeated = member;
        return new CycleFound(walked.stream()
                .dropWhile(each -> each != repeated)
                .mapToLong(each -> index.key(members.node(each)))
                .toArray());
    }

    @Override
    public long positions() {
        return index.positions();
    }

    @Override
    public long bytes() {
        return index.bytes() + (long) (2 * Integer.BYTES + 1) * values.length;
    }

    @Override
    public String table() {
        return index.table();
    }

    @Override
    public void release() {
        index.release();
    }
}
