package whowins.formula.trust;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BooleanSupplier;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Ticks;
import whowins.engine.CaseAnalysis;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.formula.FormulaContext;
import whowins.formula.learn.Example;
import whowins.lang.ir.Values;

/** Looks for signs that a game can go on for ever, by depth-first search for a cycle or for a line with no end. */
public final class EndlessPlaySearch {
    private static final int SMALLEST = 12;
    private static final int OTHERS = 24;
    private static final int MOST_VALUES = 200;
    private static final int MOST_POSITIONS = 1500;
    private static final int MOST_MOVES = 24;
    /** From a case of at most this size, a line of {@link #ENDLESS_LINE} moves is taken for an endless one. */
    private static final int TINY = 20;

    private static final int ENDLESS_LINE = 1000;
    private static final long TICKS_PER_MOVE = 400;
    private static final Allowance EACH = new Allowance(0, 20 * Ticks.MILLION);
    private static final long ALL_WORK = SMALLEST * EACH.work();

    private record Frame(Position key, Position position, Iterator<Move> moves) {}

    private EndlessPlaySearch() {}

    public static boolean isPossible(FormulaContext context, List<Example> examples, Random random) {
        if (context.rules.forever() != Values.NOBODY) {
            return true;
        }
        List<Example> starts = new ArrayList<>(examples);
        starts.sort(Comparator.comparingLong(Example::size));
        Collections.shuffle(starts.subList(Math.min(SMALLEST, starts.size()), starts.size()), random);
        BooleanSupplier mayGoOn = context.meter.quota(ALL_WORK);
        return starts.stream()
                .filter(start -> context.space.values(start.values()) <= MOST_VALUES)
                .limit(SMALLEST + OTHERS)
                .takeWhile(start -> mayGoOn.getAsBoolean())
                .anyMatch(start -> Boolean.TRUE.equals(context.solver
                        .attempt(
                                EACH,
                                () -> isFound(
                                        context.session.analyse(start.values()),
                                        start.size() <= TINY,
                                        random,
                                        context.meter))
                        .value()));
    }

    private static boolean isFound(CaseAnalysis analysis, boolean isTiny, Random random, Meter meter) {
        Map<Position, Boolean> isOnPath = new HashMap<>();
        Deque<Frame> path = new ArrayDeque<>();
        Position next = analysis.position();
        while (isOnPath.size() < MOST_POSITIONS) {
            Position key = next.sorted();
            Boolean met = isOnPath.putIfAbsent(key, true);
            if (Boolean.TRUE.equals(met) || (isTiny && path.size() > ENDLESS_LINE)) {
                return true;
            } else if (met == null) {
                List<Move> moves = new ArrayList<>(analysis.referee().moves(next, MOST_MOVES));
                meter.spend(TICKS_PER_MOVE * moves.size());
                Collections.shuffle(moves, random);
                path.push(new Frame(key, next, moves.iterator()));
            }
            while (!path.isEmpty() && !path.getFirst().moves().hasNext()) {
                isOnPath.put(path.pop().key(), false);
            }
            if (path.isEmpty()) {
                return false;
            }
            next = path.getFirst().position().after(path.getFirst().moves().next());
        }
        return false;
    }
}
