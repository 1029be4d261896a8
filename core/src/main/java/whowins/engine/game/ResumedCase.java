package whowins.engine.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.SideNames;
import whowins.compile.expr.Evaluator;
import whowins.input.shape.GivenShapes;
import whowins.input.shape.ShapeErrors;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/**
 * The values with which play goes on from the middle of a game. They are those that play and {@code show} read; the input that led
 * there may be unknown, so {@code played} and the output have no part in it.
 */
public final class ResumedCase {
    private final CompiledGame game;
    private final Rules rules;
    private final Meter meter;
    private final Set<Variable> named;
    private final Set<Variable> used = new HashSet<>();
    private Case values;

    /** {@code values} has the constants, and the givens and vars that are {@code named}. */
    public ResumedCase(CompiledGame game, Case values, Set<Variable> named, Meter meter) {
        this.game = game;
        this.values = values;
        this.named = named;
        this.meter = meter;
        rules = game.rules();
    }

    /** What must be stated beside a position, in written order: the givens that it rests on, and vars that it cannot restore. */
    static List<Variable> context(CompiledGame game) {
        Set<Variable> stated = new HashSet<>();
        for (Variable needed : fixed(game)) {
            Set<Variable> sources = sources(game, needed);
            if (Collections.disjoint(sources, game.traits().state())) {
                sources.stream()
                        .filter(each -> each.kind() == Variable.Kind.GIVEN)
                        .forEach(stated::add);
            } else {
                stated.add(needed);
            }
        }
        return game.rules().globals().stream().filter(stated::contains).toList();
    }

    /** The constants, the context, the other values that play reads, and the position's own variables. */
    static List<Variable> inPlay(CompiledGame game) {
        Set<Variable> known = fixed(game);
        known.addAll(game.context());
        return Stream.concat(
                        game.rules().globals().stream()
                                .filter(each -> each.kind() == Variable.Kind.CONST || known.contains(each)),
                        game.traits().state().stream())
                .distinct()
                .toList();
    }

    /**
     * Completes the values, or names those that are lacking.
     *
     * @param mover null where it is not stated. Where it is stated, a {@code require} on the position is not tested,
     *     since that speaks of the start.
     * @param parts null unless the game is a sum
     */
    public CaseSetup setUp(@Nullable Integer mover, @Nullable List<Piece> parts, long[] points) {
        List<Variable> state = game.traits().state();
        validate(parts);
        Set<Variable> missing = new HashSet<>();
        for (Variable needed : fixed(game)) {
            // One that follows from where play began would come out differently from where it stands now.
            boolean isLost = !named.contains(needed) && !Collections.disjoint(sources(game, needed), state);
            missing.addAll(isLost ? Set.of(needed) : supply(needed));
        }
        if (parts == null) {
            state.forEach(variable -> missing.addAll(supply(variable)));
        }
        if (!missing.isEmpty()) {
            throw Mistake.inInput("this position also needs " + listed(missing) + ", as play depends on "
                    + (missing.size() == 1 ? "it" : "them"));
        }
        Evaluator evaluator = game.expressions().evaluator(meter);
        long starter = mover != null ? mover : impliedMover(evaluator);
        Set<Variable> idle = new HashSet<>(named);
        idle.removeAll(used);
        if (!idle.isEmpty()) {
            throw Mistake.inInput("in the middle of a game nothing depends on " + listed(idle) + "; leave that out");
        }
        List<Expr> conditions = rules.requires().stream()
                .filter(each -> mover == null || Collections.disjoint(game.reads(each), state))
                .filter(each -> game.reads(each).stream().allMatch(read -> values.find(read) != null))
                .toList();
        CaseSetup.require(conditions, values, evaluator);
        for (Variable variable : rules.globals()) {
            if (values.find(variable) == null && variable.kind() != Variable.Kind.PART) {
                values = values.with(variable, blank(variable.type()));
            }
        }
        Position position =
                new Position(parts != null ? parts : List.of(values.select(state)), CaseSetup.starter(rules, starter));
        return new CaseSetup(new Referee(game, values, meter), position, points);
    }

    /** Who starts is who is to move only if the rules read that from the position. In an impartial game it makes no difference. */
    private long impliedMover(Evaluator evaluator) {
        Set<Variable> reads = game.reads(rules.starts());
        boolean readsPosition = reads.stream()
                .anyMatch(read ->
                        !Collections.disjoint(sources(game, read), game.traits().state()));
        if (readsPosition && reads.stream().allMatch(read -> supply(read).isEmpty())) {
            return (Long) evaluator.evaluate(rules.starts(), values);
        } else if (game.kind().partisan()) {
            List<String> names = SideNames.of(rules.players());
            throw Mistake.inInput("this position does not say whose move it is; start it with `" + names.get(0)
                    + " to move:` or `" + names.get(1) + " to move:`");
        }
        return Values.FIRST;
    }

    /** Tests what can be tested without the start: the givens that play leaves alone, and every letter. */
    private void validate(@Nullable List<Piece> parts) {
        List<Variable> state = game.traits().state();
        GivenShapes shapes = new GivenShapes(game.format(meter));
        for (int i = 0; i < shapes.count(); i++) {
            Variable given = shapes.variable(i);
            Set<Variable> rests = new HashSet<>(
                    Uses.of(Traversal.expressions(shapes.input(i))).globals());
            rests.add(given);
            String fault = rests.stream().allMatch(each -> values.find(each) != null && !state.contains(each))
                    ? ShapeErrors.of(given.name(), shapes.of(i, values), values.get(given))
                    : null;
            if (fault != null) {
                throw Mistake.inInput(fault);
            }
        }
        PlayAlphabet alphabet = new PlayAlphabet(rules, values);
        rules.globals().stream()
                .filter(named::contains)
                .forEach(each -> alphabet.require(each.name(), values.get(each), each.type()));
        for (Piece part : parts == null ? List.<Piece>of() : parts) {
            for (int i = 0; i < part.size(); i++) {
                alphabet.require(state.get(i).name(), part.get(i), state.get(i).type());
            }
        }
    }

    /** Computes a var that has no value yet. Gives the givens that are lacking. */
    private Set<Variable> supply(Variable variable) {
        used.add(variable);
        if (values.find(variable) != null) {
            return Set.of();
        }
        Expr definition = definition(rules, variable);
        if (definition == null) {
            return Set.of(variable);
        }
        Set<Variable> lacking = new HashSet<>();
        game.reads(definition).forEach(read -> lacking.addAll(supply(read)));
        if (lacking.isEmpty()) {
            values = values.with(variable, game.expressions().evaluator(meter).evaluate(definition, values));
        }
        return lacking;
    }

    private String listed(Set<Variable> variables) {
        return rules.globals().stream()
                .filter(variables::contains)
                .map(each -> "`" + each.name() + "`")
                .collect(Collectors.joining(", "));
    }

    /** The givens and vars that play, {@code show} or a symmetry reads, and no move changes. */
    private static Set<Variable> fixed(CompiledGame game) {
        List<Expr> beside =
                new ArrayList<>(Stream.ofNullable(game.rules().show()).toList());
        game.rules().symmetries().forEach(symmetry -> beside.addAll(Traversal.expressions(symmetry)));
        Set<Variable> fixed = new HashSet<>(Uses.of(beside).globals());
        fixed.addAll(game.traits().fixed());
        fixed.removeIf(each ->
                each.kind() == Variable.Kind.CONST || game.traits().state().contains(each));
        return fixed;
    }

    /** A variable and all that its initial value rests on. A definition reads only names above it, so one pass upwards does. */
    private static Set<Variable> sources(CompiledGame game, Variable variable) {
        Set<Variable> sources = new HashSet<>(Set.of(variable));
        List<Rules.Definition> vars = game.rules().vars();
        for (int i = vars.size() - 1; i >= 0; i--) {
            if (sources.contains(vars.get(i).variable())) {
                sources.addAll(game.reads(vars.get(i).value()));
            }
        }
        return sources;
    }

    private static @Nullable Expr definition(Rules rules, Variable variable) {
        return rules.vars().stream()
                .filter(each -> each.variable().equals(variable))
                .map(Rules.Definition::value)
                .findAny()
                .orElse(null);
    }

    /** Stands in for a value that nothing reads. */
    private static Object blank(Type type) {
        return type.isScalar()
                ? (Object) 0L
                : Values.compose(
                        type,
                        type instanceof Type.TupleOf tuple
                                ? tuple.elements().stream()
                                        .map(ResumedCase::blank)
                                        .toList()
                                : List.of());
    }
}
