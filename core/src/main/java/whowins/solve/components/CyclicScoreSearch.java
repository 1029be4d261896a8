package whowins.solve.components;

import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.solve.GameGraph;
import whowins.solve.ValueStore;

/**
 * Scores where positions can repeat, as a min-cost reachability game. One player needs play to end, and the gains never
 * favour that player, so Dijkstra's algorithm settles a component's members in order of cost: a node of that player at its
 * first settled move, and a node of the other at its last. O(moves * log(moves)).
 *
 * <p>Where endless play is a draw, each player in turn is the one who needs an end, for as long as that beats 0.
 */
public final class CyclicScoreSearch extends ComponentSearch implements ValueStore {
    /** As a score, this or its negation is that of endless play that somebody wins. */
    public static final long INFINITE = Long.MAX_VALUE;

    /** A way to the end: what it costs the player who needs one, and then how many moves it takes. */
    private record Route(long cost, int moves, int member) implements Comparable<Route> {
        @Override
        public int compareTo(Route other) {
            return cost != other.cost ? Long.compare(cost, other.cost) : Integer.compare(moves, other.moves);
        }
    }

    private static final long TICKS_PER_ROUTE = 150;

    private final Meter meter;
    private long[] scores = {};
    private int[] lengths = {};

    /** @param endlessWinner 1 for first, -1 for second, or 0 for a draw */
    public CyclicScoreSearch(GameGraph graph, Meter meter, int endlessWinner) {
        super(new NodeIndex(graph, meter), endlessWinner, false);
        this.meter = meter;
    }

    /**
     * First's points minus second's, or null if the game has no value.
     *
     * @throws ArithmeticException if a score overflows
     */
    public @Nullable Long score(long key, int mover) {
        int node = index.node(key, mover);
        return solveFrom(node) ? scores[node] : null;
    }

    /** How many moves optimal play takes when the player who needs an end hurries, and the other delays. 0 if nobody does. */
    public long length(long key, int mover) {
        int node = index.node(key, mover);
        return solveFrom(node) ? lengths[node] : 0;
    }

    @Override
    protected void grow(int length) {
        scores = Arrays.copyOf(scores, length);
        lengths = Arrays.copyOf(lengths, length);
    }

    @Override
    protected void end(int node, long key, int ending) {
        scores[node] = finite(result(node, key, ending));
    }

    @Override
    protected void solve(Component members, boolean allowsEndlessPlay) {
        for (int member = 0; member < members.size(); member++) {
            scores[members.node(member)] = endlessWinner * INFINITE;
            lengths[members.node(member)] = 0;
        }
        if (endlessWinner != 0) {
            settle(members, endlessWinner, INFINITE);
        } else {
            settle(members, 1, 0);
            settle(members, -1, 0);
        }
    }

    /**
     * Settles the members that cost less than endless play does.
     *
     * @param delayer 1 if first is content with endless play, and -1 if second is; a score times this is a cost
     */
    private void settle(Component members, int delayer, long endlessCost) {
        PriorityQueue<Route> queue = new PriorityQueue<>();
        @Nullable Route[] worst = new Route[members.size()];
        int[] waiting = new int[members.size()];
        for (int member = 0; member < members.size(); member++) {
            waiting[member] = members.firstChoice(member + 1) - members.firstChoice(member);
        }
        IntConsumer relax = move -> {
            int member = members.owner(members.choiceOf(move));
            int child = members.child(move);
            if (waiting[member] >= 0 && Math.abs(scores[child]) != INFINITE) {
                meter.spend(TICKS_PER_ROUTE);
                long score = finite(Math.addExact(members.gain(move), scores[child]));
                Route route = new Route(delayer * score, lengths[child] + 1, member);
                Route before = worst[member];
                worst[member] = before == null || route.compareTo(before) > 0 ? route : before;
                if (members.maximises(member) != (delayer > 0)) {
                    queue.add(route);
                } else if (--waiting[member] == 0) {
                    queue.add(worst[member]);
                }
            }
        };
        for (int move = 0; move < members.outcomes(); move++) {
            if (members.isExit(move)) {
                relax.accept(move);
            }
        }
        for (Route route = queue.poll(); route != null && route.cost < endlessCost; route = queue.poll()) {
            if (waiting[route.member] >= 0) {
                waiting[route.member] = -1;
                scores[members.node(route.member)] = delayer * route.cost;
                lengths[members.node(route.member)] = route.moves;
                members.eachArrival(route.member, relax);
            }
        }
    }

    private static long finite(long score) {
        if (score >= INFINITE || score <= -INFINITE) {
            throw new ArithmeticException("a score is too large");
        }
        return score;
    }

    @Override
    public long positions() {
        return index.positions();
    }

    @Override
    public long bytes() {
        return index.bytes() + (long) (Long.BYTES + 2 * Integer.BYTES + 1) * scores.length;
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
