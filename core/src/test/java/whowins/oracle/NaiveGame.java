package whowins.oracle;

import static whowins.oracle.Plain.list;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.apache.commons.numbers.fraction.BigFraction;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/** The positions and moves that rules state. A sum of parts is one position like any other. */
public final class NaiveGame {
    /** Every global by its slot, with null for a part's names; the parts in order; and who is to move. */
    public record Position(List<Object> globals, List<Object> parts, long mover) {
        Position inAnyOrder() {
            return new Position(globals, Plain.sorted(parts), mover);
        }
    }

    public record Outcome(BigFraction probability, long firstGains, long secondGains, Position after) {}

    /** {@code bound} starts with the part's index, where there are parts. {@code text} is as in {@code bestmoves}. */
    public record Move(String name, String text, List<Object> bound, List<Outcome> outcomes) {
        /** In a game without chance. */
        public Outcome certain() {
            return outcomes.get(0);
        }

        /** As {@code played} and {@code best} hold it. */
        Object key() {
            return bound.size() == 1 ? bound.get(0) : bound;
        }
    }

    private final Rules rules;

    NaiveGame(Rules rules) {
        this.rules = rules;
    }

    Interpreter reader(Object[] globals, long mover) {
        return new Interpreter(rules.players(), globals, mover, null);
    }

    /** The starting position of a case whose constants and givens are set, with some names or the starter replaced. */
    Position start(Object[] givens, Map<Variable, Object> replaced) {
        Interpreter setup = reader(givens.clone(), Values.FIRST);
        replaced.forEach(setup::set);
        rules.vars().stream()
                .filter(each -> !replaced.containsKey(each.variable()))
                .forEach(each -> setup.set(each.variable(), setup.value(each.value())));
        long starter = replaced.get(Variable.STARTER) instanceof Long player ? player : setup.number(rules.starts());
        NoAnswer.faultUnless(starter != Values.NOBODY, "nobody starts");
        List<Object> parts = rules.parts() == null
                ? List.of()
                : list(setup.value(rules.parts().source()));
        return new Position(Arrays.asList(setup.globals), parts, starter);
    }

    /** A view of each part, or the one view of a game without parts. */
    private List<Interpreter> views(Position position) {
        Interpreter whole = reader(position.globals.toArray(), position.mover);
        if (rules.parts() == null) {
            return List.of(whole);
        }
        List<Interpreter> views = new ArrayList<>();
        for (Object part : position.parts) {
            Interpreter view = whole.copy();
            view.bind(rules.parts().pattern(), part);
            views.add(view);
        }
        return views;
    }

    /** The result, for first, of the first {@code end} that holds; null if none does. */
    private Object ended(Position position) {
        for (Rules.End end : rules.ends()) {
            for (Interpreter view : views(position)) {
                if (view.holds(end.condition())) {
                    return forFirst(end.result(), view);
                }
            }
        }
        return null;
    }

    /** The result, for first, in a position without moves. */
    Object result(Position position) {
        Object ended = ended(position);
        return ended != null ? ended : forFirst(rules.stuck(), reader(position.globals.toArray(), position.mover));
    }

    private static Object forFirst(Rules.Result result, Interpreter view) {
        Expr named = result.value();
        return named.type() == Type.PLAYER
                ? (Object) (long) sign(view.number(named))
                : Plain.settled(view.value(named), named.type());
    }

    static int sign(long player) {
        return player == Values.FIRST ? 1 : player == Values.SECOND ? -1 : 0;
    }

    /** In written order, part by part; none once the game has ended. */
    public List<Move> moves(Position position) {
        List<Move> moves = new ArrayList<>();
        List<Interpreter> views = ended(position) == null ? views(position) : List.of();
        for (int i = 0; i < views.size(); i++) {
            int part = i;
            for (Rules.Move line : rules.moves()) {
                views.get(part).forEach(line.clauses(), () -> moves.add(make(position, part, line, views.get(part))));
            }
        }
        return moves;
    }

    /** How many choices second has in a {@code both} game, where {@link #moves} lists a matrix row by row. */
    int columns(Position position) {
        Clause.For second = (Clause.For) rules.moves().get(0).clauses().get(1);
        return list(views(position).get(0).value(second.source())).size();
    }

    private Move make(Position before, int part, Rules.Move line, Interpreter head) {
        List<Object> bound = new ArrayList<>(rules.parts() == null ? List.of() : List.of((long) part));
        line.bound().forEach(variable -> bound.add(head.get(variable)));
        StringJoiner text = new StringJoiner(" ", before.parts().size() > 1 ? "part " + part + ": " : "", "");
        if (!line.name().isEmpty() || line.bound().isEmpty()) {
            text.add(line.name().isEmpty() ? "move" : line.name());
        }
        line.bound().forEach(each -> text.add(Plain.printed(head.get(each), each.type(), rules.players())));
        return new Move(
                line.name(),
                text.toString(),
                bound,
                Draws.everyWay(draws -> outcome(before, part, line, new Effect(head.copy(), line.body(), draws))));
    }

    private Outcome outcome(Position before, int part, Rules.Move line, Effect effect) {
        List<Object> parts = new ArrayList<>(before.parts);
        List<Object> globals = new ArrayList<>(before.globals);
        if (rules.parts() == null) {
            for (Variable global : rules.globals()) {
                globals.set(global.slot(), Plain.settled(effect.state.get(global), global.type()));
            }
        } else {
            List<Object> pieces = effect.split != null
                    ? effect.split
                    : List.of(gathered(rules.parts().pattern(), effect.state));
            parts.remove(part);
            parts.addAll(
                    part,
                    list(Plain.settled(pieces, new Type.ListOf(rules.parts().type()))));
        }
        long next = effect.again || line.simultaneous() ? before.mover : 1 - before.mover;
        return new Outcome(
                effect.state.draws.probability, effect.points[0], effect.points[1], new Position(globals, parts, next));
    }

    private static Object gathered(Pattern pattern, Interpreter state) {
        return pattern instanceof Pattern.Tuple tuple
                ? tuple.elements().stream().map(each -> gathered(each, state)).toList()
                : state.get(((Pattern.Name) pattern).variable());
    }
}
