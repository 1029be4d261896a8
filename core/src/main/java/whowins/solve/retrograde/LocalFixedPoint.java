package whowins.solve.retrograde;

import java.util.OptionalInt;
import whowins.solve.EndlessPlayRule;
import whowins.solve.GameGraph;
import whowins.solve.PositionCounter;
import whowins.solve.store.KeyIndex;
import whowins.solve.store.PagedIntList;

/**
 * Values one position of a game with cycles, and explores only what the proof needs: a local (on-the-fly) fixed point,
 * after Liu and Smolka.
 *
 * <p>A claim is a position and a goal: that its mover wins, or at least draws. Endless play would settle it against one
 * side, the attacker, who must force an end. The attacker tries every move. The defender keeps to one until it is
 * refuted, and prefers a position that is already being explored. When the work list is empty, the defender holds out
 * in every claim that is still open.
 */
final class LocalFixedPoint extends PartialSolver {
    private static final int WIN = 1;
    private static final int DRAW = 0;

    // A claim's state is one of these, or while it is open the index of its newest link.
    private static final int UNSEEN = 0;
    private static final int FORCED = -1;
    private static final int HELD = -2;

    private static final int FREE_EXPANSIONS = 1 << 14;
    private static final int MAX_EXPANSIONS_PER_POSITION = 16;

    private final EndlessPlayRule endless;
    private final long maxPositions;
    /** By claim, which is the position's number times 2, plus the goal. */
    private final PagedIntList states = new PagedIntList();

    /** Linked lists of dependants, as pairs: a waiting claim, and the index of the next pair or 0. */
    private final PagedIntList links = new PagedIntList();

    private final PagedIntList queue = new PagedIntList();
    private final PagedIntList forced = new PagedIntList();
    /** By move: the child's number when the move was listed, or {@link KeyIndex#ABSENT}. */
    private long[] childIds = {};

    private long work;
    private long expansions;

    LocalFixedPoint(GameGraph graph, EndlessPlayRule endless, PositionCounter counter, long maxPositions) {
        super(graph, counter);
        this.endless = endless;
        this.maxPositions = maxPositions;
    }

    @Override
    long bytes() {
        return numbering.bytes() + states.bytes() + links.bytes() + queue.bytes();
    }

    /** Empty past its limit of positions, or when it has re-expanded them so often that a full analysis is cheaper. */
    @Override
    OptionalInt value(long key) {
        int value = -1;
        for (int goal = WIN; goal >= DRAW && value < 0; goal--) {
            int state = settle(claim(key, goal));
            if (state == UNSEEN) {
                return OptionalInt.empty();
            }
            if ((state == FORCED) == attacks(key, goal)) {
                value = goal;
            }
        }
        counter.report(numbering.size());
        return OptionalInt.of(value);
    }

    private boolean attacks(long key, int goal) {
        return endless.valueFor(key) < goal;
    }

    private int stateAtEnd(long key, int goal, long result) {
        return (result >= goal) == attacks(key, goal) ? FORCED : HELD;
    }

    private int claim(long key, int goal) {
        int id = numbering.find(key);
        if (id == KeyIndex.ABSENT) {
            int ending = graph.ending(key);
            boolean ended = ending != GameGraph.NO_ENDING;
            long result = ended ? graph.result(key, ending) : 0;
            states.add(ended ? stateAtEnd(key, DRAW, result) : UNSEEN);
            states.add(ended ? stateAtEnd(key, WIN, result) : UNSEEN);
            id = numbering.add(key, work);
        }
        return 2 * id + goal;
    }

    /** Returns the root's final state, or {@link #UNSEEN} on giving up. */
    private int settle(int root) {
        if (states.get(root) != UNSEEN) {
            return states.get(root);
        }
        queue.clear();
        links.clear();
        forced.clear();
        links.addLong(0);
        watch(root, root);
        for (int next = 0; next < queue.size() && states.get(root) > UNSEEN; next++) {
            int claim = queue.get(next);
            if (isWanted(claim)) {
                expand(claim);
                propagate();
            } else {
                states.set(claim, UNSEEN);
            }
            if (isWasteful()) {
                return UNSEEN;
            }
        }
        int rest = states.get(root) > UNSEEN ? HELD : UNSEEN;
        for (int i = 0; i < queue.size(); i++) {
            if (states.get(queue.get(i)) > UNSEEN) {
                states.set(queue.get(i), rest);
            }
        }
        return states.get(root);
    }

    private boolean isWasteful() {
        long positions = numbering.size();
        return positions > maxPositions || expansions > FREE_EXPANSIONS + MAX_EXPANSIONS_PER_POSITION * positions;
    }

    private boolean isWanted(int claim) {
        for (int link = states.get(claim); link > 0; link = links.get(link + 1)) {
            if (states.get(links.get(link)) > UNSEEN) {
                return true;
            }
        }
        return false;
    }

    private void watch(int child, int parent) {
        int state = states.get(child);
        if (state == UNSEEN) {
            queue.add(child);
        }
        states.set(child, links.size());
        links.add(parent);
        links.add(state);
    }

    private void force(int claim) {
        forced.add(states.get(claim));
        states.set(claim, FORCED);
    }

    /** Updates the dependants of newly forced claims: an attacker has won, and a defender must find another move. */
    private void propagate() {
        for (int next = 0; next < forced.size(); next++) {
            for (int link = forced.get(next); link > 0; link = links.get(link + 1)) {
                int parent = links.get(link);
                if (states.get(parent) <= UNSEEN) {
                    continue;
                }
                if (attacks(numbering.key(parent >> 1), parent & 1)) {
                    force(parent);
                } else {
                    expand(parent);
                }
            }
        }
        forced.clear();
    }

    private void expand(int claim) {
        long key = numbering.key(claim >> 1);
        int goal = claim & 1;
        expansions++;
        moves.clear();
        work += moves.addMoves(graph, key, 0);
        counter.spend(1 + moves.size, numbering.size());
        if (moves.size == 0) {
            if (stateAtEnd(key, goal, graph.result(key, GameGraph.NO_ENDING)) == FORCED) {
                force(claim);
            } else {
                states.set(claim, HELD);
            }
            return;
        }
        if (childIds.length < moves.size) {
            childIds = new long[moves.children.length];
        }
        numbering.findAll(moves.children, childIds, moves.size);
        if (attacks(key, goal)) {
            attack(claim);
        } else {
            defend(claim);
        }
    }

    /** The mover wins just when the next mover fails to draw, and draws just when the next fails to win. */
    private int goalAfter(int claim, int move) {
        return moves.isAgain(move) ? claim & 1 : 1 - (claim & 1);
    }

    private int stateAfter(int claim, int move) {
        int id = (int) childIds[move];
        return id == KeyIndex.ABSENT ? UNSEEN : states.get(2 * id + goalAfter(claim, move));
    }

    private void attack(int claim) {
        for (int move = 0; move < moves.size; move++) {
            if (stateAfter(claim, move) == FORCED) {
                force(claim);
                return;
            }
        }
        for (int move = 0; move < moves.size; move++) {
            int child = claim(moves.children[move], goalAfter(claim, move));
            int state = states.get(child);
            if (state == FORCED) {
                force(claim);
                return;
            }
            if (state != HELD) {
                watch(child, claim);
            }
        }
    }

    private void defend(int claim) {
        for (int move = 0; move < moves.size; move++) {
            int state = stateAfter(claim, move);
            if (state != UNSEEN && state != FORCED) {
                hold(claim, claim(moves.children[move], goalAfter(claim, move)));
                return;
            }
        }
        for (int move = 0; move < moves.size; move++) {
            int child = claim(moves.children[move], goalAfter(claim, move));
            if (states.get(child) != FORCED) {
                hold(claim, child);
                return;
            }
        }
        force(claim);
    }

    private void hold(int claim, int child) {
        if (states.get(child) == HELD) {
            states.set(claim, HELD);
        } else {
            watch(child, claim);
        }
    }
}
