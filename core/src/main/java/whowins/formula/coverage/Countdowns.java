package whowins.formula.coverage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import whowins.base.Span;
import whowins.engine.game.Position;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/**
 * Tracks numbers that start far above the size of their case and that play decreases. Each is a threshold of its own,
 * even where a smaller number has covered every comparison that it passes through, so some solved play must exhaust it.
 */
final class Countdowns {
    /** Of each variable, so many ints are followed. */
    private static final int MOST_INTS = 32;

    /**
     * One int of the position, or the margin of a comparison in an {@code end}.
     *
     * @param index which int of the variable, or negative for a margin
     */
    record Quantity(Span span, int index) {}

    private record Start(Quantity quantity, long leadingBits) {}

    private record Running(Quantity quantity, CoverageGoal goal, double from) {}

    private final List<Variable> state;
    private final Map<Start, CoverageGoal> goals = new HashMap<>();

    Countdowns(List<Variable> state) {
        this.state = state;
    }

    /** Follows one line of play. The distance to a goal is the share of its number that is left. */
    final class Tracker {
        private final long excess;
        private final List<Running> running = new ArrayList<>();
        private boolean hasStarted;

        /** @param excess how much larger the case is than the smallest; negative where nothing in it is an outlier */
        Tracker(long excess) {
            this.excess = excess;
        }

        void observe(Position position, Map<Quantity, Double> margins, PlayTrace trace) {
            if (hasStarted ? running.isEmpty() : excess < 0 && goals.isEmpty()) {
                hasStarted = true;
                return;
            }
            Map<Quantity, Double> now = new LinkedHashMap<>(margins);
            for (Piece piece : position.pieces()) {
                for (int i = 0; i < piece.size(); i++) {
                    measure(piece.get(i), state.get(i).type(), state.get(i).span(), 0, now);
                }
            }
            if (!hasStarted) {
                now.forEach(this::start);
                hasStarted = true;
            }
            for (Running each : running) {
                // An element that has left its list is used up, but a comparison that was not made says nothing.
                double left = now.getOrDefault(each.quantity(), each.quantity().index() < 0 ? each.from() : 0);
                trace.add(each.goal(), left <= BoundaryGoals.SMALL ? 0 : Math.min(1, left / each.from()));
            }
        }

        private void start(Quantity quantity, double magnitude) {
            Start start = new Start(quantity, BoundaryGoals.leadingBits((long) magnitude));
            if (excess >= 0 && magnitude > BoundaryGoals.SMALL * (1.0 + (double) excess)) {
                goals.computeIfAbsent(start, key -> CoverageGoal.countdown(quantity.span()));
            }
            CoverageGoal goal = goals.get(start);
            if (goal != null) {
                running.add(new Running(quantity, goal, magnitude));
            }
        }
    }

    /** Notes the magnitude of each int, or the greatest among the parts; returns the next free index. */
    private static int measure(Object value, Type type, Span span, int index, Map<Quantity, Double> into) {
        if (value instanceof Long number) {
            into.merge(new Quantity(span, index), type == Type.INT ? Math.abs((double) number) : 0, Math::max);
            return index + 1;
        }
        int next = index;
        for (int i = 0; i < Values.length(value) && next < MOST_INTS; i++) {
            next = measure(Values.element(value, i), type.at(i), span, next, into);
        }
        return next;
    }
}
