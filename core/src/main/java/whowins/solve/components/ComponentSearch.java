package whowins.solve.components;

import java.util.Arrays;
import java.util.List;
import whowins.solve.GameGraph;
import whowins.solve.store.MoveStack;
import whowins.solve.store.PagedIntList;

/**
 * Solves a game one strongly connected component at a time, from the ends back. Gabow's path-based search finds the
 * components, on explicit stacks, in O(moves); moves are kept only until their component is solved. A subclass stores the
 * values. For one thread. If a call throws, the components that were solved stay valid.
 *
 * <p>Where play can be endless, a sum of points has a value only if no gain is ever met, or if every gain favours the
 * player who wins endless play. Any other node is refused.
 */
public abstract class ComponentSearch {
    private static final int UNSEEN = 0;
    private static final int SOLVED = -1;

    /** What can be reached from a node. */
    private static final int GAIN_FOR_FIRST = 1;

    private static final int GAIN_FOR_SECOND = 2;
    private static final int ENDLESS_PLAY = 4;

    protected final NodeIndex index;

    /** 1 if first wins endless play, -1 if second does, and 0 if nobody does. */
    protected final int endlessWinner;

    private final boolean hasChance;
    private final OutcomeStack stack;
    private final Component component = new Component();

    /** By node: one more than its place in {@link #open}, if it is there. */
    private int[] places = {};

    private byte[] reaches = {};

    /** The nodes that are entered and not solved, and where the outcomes of each start. */
    private final PagedIntList open = new PagedIntList();

    private final PagedIntList starts = new PagedIntList();

    /** Places in {@link #open}: those that may be the root of a component, those on the path, and those left. */
    private final PagedIntList roots = new PagedIntList();

    private final PagedIntList path = new PagedIntList();
    private final PagedIntList postorder = new PagedIntList();

    /** For each node on the path, its next outcome. */
    private final PagedIntList cursors = new PagedIntList();

    /** What is known to be reachable from the node that was asked about. */
    private int met;

    protected ComponentSearch(NodeIndex index, int endlessWinner, boolean hasChance) {
        this.index = index;
        this.endlessWinner = endlessWinner;
        this.hasChance = hasChance;
        stack = new OutcomeStack(index);
    }

    /** Makes room for the values of nodes below this number. */
    protected abstract void grow(int length);

    /** Stores the value of a node in which play is over. */
    protected abstract void end(int node, long key, int ending);

    /** Stores the values of a component's members. */
    protected abstract void solve(Component members, boolean allowsEndlessPlay);

    /** The result of a node in which play is over, for first. */
    protected final long result(int node, long key, int ending) {
        long forMover = index.graph().result(key, ending);
        return index.mover(node) == 0 ? forMover : Math.negateExact(forMover);
    }

    public final boolean isSolved(int node) {
        return node < places.length && places[node] == SOLVED;
    }

    /** Solves every node that can be reached from this one; false if it is refused. */
    public final boolean solveFrom(int root) {
        if (isSolved(root)) {
            return true;
        }
        met = 0;
        try {
            enter(root);
            while (path.size() > 0 && isAdmissible()) {
                step();
            }
            index.report();
            return isAdmissible();
        } finally {
            for (int i = 0; i < open.size(); i++) {
                places[open.get(i)] = UNSEEN;
            }
            List.of(open, starts, roots, path, postorder, cursors).forEach(PagedIntList::clear);
            stack.size = 0;
        }
    }

    private boolean isAdmissible() {
        int barred = (endlessWinner > 0 ? 0 : GAIN_FOR_FIRST) | (endlessWinner < 0 ? 0 : GAIN_FOR_SECOND);
        return (met & ENDLESS_PLAY) == 0 || (met & barred) == 0;
    }

    private void step() {
        int top = path.size() - 1;
        int place = path.get(top);
        int end = endOfOutcomes(place);
        for (int at = cursors.get(top); at < end; at++) {
            int child = stack.children[at];
            met |= kindOfGain(stack.gains[at]) | reaches[child];
            if (places[child] == UNSEEN) {
                cursors.set(top, at + 1);
                enter(child);
                return;
            } else if (places[child] != SOLVED) {
                // Without chance any cycle is endless play, so a refusal need not wait for a huge component.
                met |= hasChance ? 0 : ENDLESS_PLAY;
                while (roots.get(roots.size() - 1) >= places[child]) {
                    roots.truncate(roots.size() - 1);
                }
            }
        }
        path.truncate(top);
        cursors.truncate(top);
        postorder.add(place);
        if (roots.get(roots.size() - 1) == place) {
            roots.truncate(roots.size() - 1);
            close(place);
        }
    }

    private void enter(int node) {
        long key = index.key(node);
        int ending = index.graph().hasEndings() ? index.graph().ending(key) : GameGraph.NO_ENDING;
        int start = stack.size;
        if (ending == GameGraph.NO_ENDING) {
            stack.pushMoves(key, index.mover(node));
        }
        if (index.limit() > places.length) {
            int length = Math.max(index.limit(), MoveStack.doubled(places.length));
            grow(length);
            reaches = Arrays.copyOf(reaches, length);
            places = Arrays.copyOf(places, length);
        }
        if (stack.size == start) {
            end(node, key, ending);
            places[node] = SOLVED;
            return;
        }
        roots.add(open.size());
        path.add(open.size());
        cursors.add(start);
        starts.add(start);
        open.add(node);
        places[node] = open.size();
    }

    /** Solves the open nodes from this place on, which are one component. */
    private void close(int from) {
        int size = open.size() - from;
        int first = postorder.size() - size;
        for (int member = 0; member < size; member++) {
            places[open.get(postorder.get(first + member))] = from + member + 1;
        }
        component.clear(size, stack.size - starts.get(from));
        int reached = 0;
        for (int member = 0; member < size; member++) {
            int place = postorder.get(first + member);
            component.addMember(open.get(place), index.mover(open.get(place)) == 0);
            for (int at = starts.get(place), end = endOfOutcomes(place); at < end; at++) {
                int child = stack.children[at];
                int target = places[child] == SOLVED ? -1 : places[child] - from - 1;
                component.addOutcome(
                        stack.startsChoice[at], child, target, stack.gains[at], stack.ways[at], stack.odds[at]);
                reached |= kindOfGain(stack.gains[at]) | reaches[child];
            }
        }
        boolean allowsEndlessPlay = hasChance ? component.allowsEndlessPlay() : component.isCyclic();
        reached |= allowsEndlessPlay ? ENDLESS_PLAY : 0;
        met |= reached;
        if (!isAdmissible()) {
            return;
        }
        solve(component, allowsEndlessPlay);
        for (int member = 0; member < size; member++) {
            places[component.node(member)] = SOLVED;
            reaches[component.node(member)] = (byte) reached;
        }
        stack.size = starts.get(from);
        open.truncate(from);
        starts.truncate(from);
        postorder.truncate(first);
    }

    private int endOfOutcomes(int place) {
        return place + 1 < starts.size() ? starts.get(place + 1) : stack.size;
    }

    private static int kindOfGain(long gain) {
        return gain > 0 ? GAIN_FOR_FIRST : gain < 0 ? GAIN_FOR_SECOND : 0;
    }
}
