package whowins.prove.encode;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Terms;
import whowins.prove.encode.Encoded.Item;
import whowins.prove.encode.Encoded.Progression;
import whowins.prove.encode.Encoded.Scalar;
import whowins.prove.encode.MoveFamily.Binder;
import whowins.prove.encode.MoveFamily.Row;
import whowins.prove.smt.Assignment;
import whowins.prove.smt.NotEncodable;
import whowins.prove.smt.SmtOp;
import whowins.prove.smt.SmtTerm;
import whowins.prove.smt.TermRange;
import whowins.prove.smt.TermTable;

/**
 * The written rules of play as a transition relation, in any position whose cells lie in some ranges. A result is a worth: what it is
 * to the mover, in points, or as 1, 0 or -1.
 */
public final class PlayEncoding {
    private static final int MOST_FAMILIES = 400;

    /** A range this short, with constant ends, gives a family for each value. It is often an index. */
    private static final int SHORT_RANGE = 8;

    /** Neither the order of moves nor a repeated one changes a value. */
    private static final Set<Builtin> REORDERINGS =
            Set.of(Builtin.DISTINCT, Builtin.SORTED, Builtin.REVERSE, Builtin.BAG);

    public final PositionSpace space;
    public final TermTable table;

    /** A variable for each cell. */
    public final List<SmtTerm> state;

    public final SmtTerm mover;
    public final SmtTerm ended;
    public final SmtTerm endWorth;
    public final SmtTerm stuckWorth;

    /** Whether evaluating that fails, which matters only where there is no move. */
    public final SmtTerm stuckFails;

    public final List<MoveFamily> moves = new ArrayList<>();

    /** The ways in which the ends and the moves fail. */
    public final List<PathState.Fault> faults;

    private final ExprEncoder exprs;
    private final PathState path;
    private final List<Binder> binders = new ArrayList<>();

    public PlayEncoding(PositionSpace space, List<TermRange> ranges) {
        this.space = space;
        table = space.start.table;
        Rules rules = space.start.rules;
        state = IntStream.range(0, ranges.size())
                .mapToObj(i -> table.variable(space.cells().get(i).name(), ranges.get(i)))
                .toList();
        mover = space.hasMover ? state.get(state.size() - 1) : table.number(Values.FIRST);
        exprs = space.start.encoder(bindings(), mover);
        path = exprs.path();
        stuckWorth = worth(rules.stuck());
        stuckFails = PathState.any(table, path.takeFaults());
        SmtTerm over = table.truth(false);
        SmtTerm result = table.number(0);
        for (Rules.End end : rules.ends()) {
            SmtTerm holds = path.under(over.not(), () -> exprs.term(end.condition()));
            result = over.choose(result, path.under(over.not().and(holds), () -> worth(end.result())));
            over = over.or(holds);
        }
        ended = over;
        endWorth = result;
        rules.moves().forEach(line -> path.runUnder(ended.not(), () -> expand(line.clauses(), () -> make(line))));
        faults = path.takeFaults();
    }

    /** The values of all the names in the position. */
    public Bindings bindings() {
        Bindings bindings = space.start.bindings();
        space.layout.bind(state, bindings);
        return bindings;
    }

    /** A term over the state, in another position. */
    public SmtTerm at(SmtTerm term, List<SmtTerm> cells) {
        return term.with(SmtTerm.paired(state, cells));
    }

    /** The positions or parts that the moves leave, where a model says which moves are made. */
    public List<Assignment> successors(Assignment model) {
        return moves.stream()
                .filter(move -> model.satisfies(move.legal()))
                .flatMap(move -> move.leaves().stream())
                .filter(leaf -> model.satisfies(leaf.guard()))
                .map(leaf -> model.with(SmtTerm.paired(state, leaf.cells())))
                .toList();
    }

    /** Whether one of some moves leaves a position or a part of which a condition holds. */
    public SmtTerm leads(List<MoveFamily> some, Function<List<SmtTerm>, SmtTerm> condition) {
        return table.any(some.stream()
                .flatMap(move -> move.leaves().stream()
                        .map(leaf -> move.legal().and(leaf.guard()).and(condition.apply(leaf.cells()))))
                .toList());
    }

    /** The numbers that the rules of play mention. */
    public List<BigInteger> constants() {
        List<SmtTerm> roots = new ArrayList<>(List.of(ended));
        for (MoveFamily move : moves) {
            roots.add(move.legal());
            move.leaves().forEach(leaf -> roots.addAll(leaf.cells()));
        }
        return SmtTerm.constants(roots);
    }

    /** The position in a model, for a person. */
    public String describe(Assignment model) {
        return Terms.joined(state, space.parameters()).stream()
                .map(each -> each + " = "
                        + (each.equals(mover) ? model.satisfies(mover) ? "second" : "first" : model.valueOf(each)))
                .collect(Collectors.joining(", "));
    }

    /** What a win by this player is worth to that one. */
    public static SmtTerm worthOfWin(SmtTerm winner, SmtTerm player) {
        TermTable table = winner.table();
        return winner.equalTo(Values.NOBODY)
                .choose(table.number(0), winner.equalTo(player).choose(table.number(1), table.number(-1)));
    }

    /** Turns first's points into this player's, or back. */
    public static SmtTerm forPlayer(SmtTerm points, SmtTerm player) {
        return player.equalTo(Values.FIRST).choose(points, points.negated());
    }

    private SmtTerm worth(Rules.Result result) {
        if (result.value() instanceof Expr.Mover who) {
            return table.number(who.other() ? -1 : 1);
        }
        SmtTerm value = exprs.term(result.value());
        return result.value().type() == Type.PLAYER ? worthOfWin(value, mover) : forPlayer(value, mover);
    }

    /** Runs the body once for each family of bindings of these clauses, under its guard. */
    private void expand(List<Clause> clauses, Runnable body) {
        if (clauses.isEmpty()) {
            body.run();
            return;
        }
        Runnable rest = () -> expand(clauses.subList(1, clauses.size()), body);
        if (!(clauses.get(0) instanceof Clause.For loop)) {
            path.runUnder(exprs.term(clauses.get(0).operand()), rest);
        } else if (loop.source() instanceof Expr.Library call
                && REORDERINGS.contains(call.builtin())
                && call.type().isFlat()) {
            expand(List.of(new Clause.For(loop.pattern(), call.arguments().get(0))), rest);
        } else if (loop.source() instanceof Expr.Comprehension inner) {
            expand(inner.clauses(), () -> {
                exprs.bind(loop.pattern(), exprs.value(inner.element()));
                rest.run();
            });
        } else {
            path.at(loop.source().span(), () -> runOver(loop, rest));
        }
    }

    private boolean runOver(Clause.For loop, Runnable body) {
        Expr divided = Terms.operandOf(loop.source(), Builtin.DIVISORS);
        if (divided != null) {
            SmtTerm number = exprs.term(divided);
            path.require(number.atLeast(1), "takes a number below 1");
            runOverRange(loop, new Progression(table.number(1), number), () -> {
                SmtTerm divisor = binders.get(binders.size() - 1).variable();
                path.runUnder(number.apply(SmtOp.REMAINDER, divisor).equalTo(0), body);
            });
            return true;
        }
        Encoded source = exprs.value(loop.source());
        if (source instanceof Progression range
                && !(range.low().isConstant()
                        && range.high().isConstant()
                        && extent(range).count() <= SHORT_RANGE)) {
            runOverRange(loop, range, body);
        } else {
            for (Item item : exprs.lists.items(source)) {
                exprs.bind(loop.pattern(), item.value());
                path.runUnder(item.guard(), body);
            }
        }
        return true;
    }

    private void runOverRange(Clause.For loop, Progression range, Runnable body) {
        if (!extent(range).isEmpty()) {
            SmtTerm variable = table.variable(loop.pattern().variables().get(0).name(), extent(range));
            binders.add(new Binder(variable, range.low(), range.high()));
            exprs.bind(loop.pattern(), new Scalar(variable));
            path.runUnder(variable.between(range.low(), range.high()), body);
            binders.remove(binders.size() - 1);
        }
    }

    /** Beyond 64 bits, a fault has come first. */
    private static TermRange extent(Progression range) {
        return new TermRange(range.low().range().low(), range.high().range().high()).intersection(TermRange.LONG);
    }

    private void make(Rules.Move line) {
        if (moves.size() == MOST_FAMILIES) {
            throw new NotEncodable("over " + MOST_FAMILIES + " kinds of move").at(line.span());
        }
        Map<String, SmtTerm> bound = new LinkedHashMap<>();
        for (Variable name : line.bound()) {
            if (name.type() == Type.INT) {
                bound.put(name.name(), exprs.read(name).term());
            }
        }
        moves.add(exprs.scoped(() -> {
            StatementEncoder effect = new StatementEncoder(exprs);
            effect.run(line.body());
            SmtTerm next = effect.again.choose(mover, table.number(1).minus(mover));
            List<Row> leaves = new ArrayList<>();
            addLeaf(effect.splits.not(), exprs.bindings(), next, leaves);
            for (Item part : effect.pieces == null ? List.<Item>of() : exprs.lists.items(effect.pieces)) {
                addLeaf(effect.splits.and(part.guard()), space.bound(part.value()), next, leaves);
            }
            return new MoveFamily(
                    line, bound, List.copyOf(binders), path.condition(), leaves, effect.gain, effect.again);
        }));
    }

    private void addLeaf(SmtTerm guard, Bindings values, SmtTerm next, List<Row> leaves) {
        path.runUnder(guard, () -> leaves.add(new Row(guard, space.withMover(space.layout.row(values, path), next))));
    }
}
