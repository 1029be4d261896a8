package whowins.formula.coverage;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import whowins.base.Meter;
import whowins.formula.coverage.SymbolicValue.Choice;
import whowins.formula.coverage.SymbolicValue.Items;
import whowins.formula.coverage.SymbolicValue.Next;
import whowins.lang.ir.Case;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.InputType;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;
import whowins.passes.analysis.PlayTraits;

/**
 * Finds the branches that play may take in some valid case, of any size, by symbolic execution. A position is any state
 * that meets the invariants which every move keeps. They are found as Houdini does: assume all of a few candidates, drop
 * those that a move may break, and repeat.
 */
final class BranchFeasibility {
    /** What a bound is on: an int, or the length of a list; or else each int of a list. */
    private record Invariant(Variable variable, boolean ofElements, LinearForm bound, boolean isLower) {}

    private final SymbolicDomain domain = new SymbolicDomain();
    private final SymbolicEvaluator evaluator;
    private final Rules rules;
    private final List<Variable> state;

    private BranchFeasibility(Rules rules, PlayTraits traits, Meter meter) {
        evaluator = new SymbolicEvaluator(domain, meter);
        this.rules = rules;
        state = traits.state();
    }

    /** A superset of the feasible branches; empty where the rules have too many paths to follow. */
    static Optional<Set<DecisionPoint.Branch>> branches(Rules rules, PlayTraits traits, Case constants, Meter meter) {
        BranchFeasibility analysis = new BranchFeasibility(rules, traits, meter);
        SymbolicPath path = SymbolicPath.START;
        for (Rules.Definition constant : rules.constants()) {
            Variable name = constant.variable();
            path = path.with(name, analysis.domain.constant(constants.get(name), name.type()));
        }
        try {
            analysis.givens(0, path);
            return Optional.of(analysis.evaluator.taken());
        } catch (SymbolicEvaluator.TooManyPaths | StackOverflowError tooLong) {
            return Optional.empty();
        }
    }

    private void givens(int done, SymbolicPath path) {
        if (done == rules.givens().size()) {
            vars(0, path);
            return;
        }
        Rules.Given given = rules.givens().get(done);
        Variable name = given.variable();
        input(given.input(), name.type(), path).accept(path, (p, value) -> givens(done + 1, p.with(name, value)));
    }

    /** @param scope where the bounds are read: play may since have changed what they name */
    private Choice input(InputType input, Type type, SymbolicPath scope) {
        return input.accept(new InputType.Visitor<Choice>() {
            @Override
            public Choice visit(InputType.Int range) {
                return (path, next) -> within(range.low(), range.high(), scope, path, next);
            }

            @Override
            public Choice visit(InputType.Tuple tuple) {
                List<Choice> fields = new ArrayList<>();
                tuple.elements().forEach(field -> fields.add(input(field, type.at(fields.size()), scope)));
                return (path, next) ->
                        domain.all(fields, path, (p, all) -> next.accept(p, new SymbolicValue.Tuple(all)));
            }

            @Override
            public Choice visit(InputType.Sequence list) {
                return sized(list.length(), input(list.element(), type.at(0), scope), scope);
            }

            @Override
            public Choice visit(InputType.Text text) {
                return sized(text.length(), (path, next) -> domain.any(Type.LETTER, path, next), scope);
            }

            @Override
            public Choice visit(InputType.Structure structure) {
                return (path, next) -> domain.any(type, path, next);
            }

            @Override
            public Choice visit(InputType.Choice choice) {
                return (path, next) -> domain.any(type, path, next);
            }
        });
    }

    private Choice sized(InputType.Length length, Choice element, SymbolicPath scope) {
        return (path, next) -> within(length.low(), length.high(), scope, path, (p, count) -> {
            next.accept(p.ordering(LinearForm.of(0), count.form()), new Items(count.form(), element, null));
        });
    }

    private void within(Expr low, Expr high, SymbolicPath scope, SymbolicPath path, Next next) {
        evaluator.values(
                List.of(low, high),
                path.withValues(scope.values()),
                (p, ends) -> domain.between(ends.get(0).form(), ends.get(1).form(), p.withValues(path.values()), next));
    }

    private void vars(int done, SymbolicPath path) {
        if (done == rules.vars().size()) {
            start(path);
            return;
        }
        Rules.Definition var = rules.vars().get(done);
        evaluator.value(var.value(), path, (p, value) -> vars(done + 1, p.with(var.variable(), value)));
    }

    private void start(SymbolicPath path) {
        Stream.concat(Stream.of(rules.starts()), Stream.ofNullable(rules.played()))
                .forEach(expr -> run(expr, path));
        Rules.Parts parts = rules.parts();
        if (parts == null) {
            play(path);
        } else {
            domain.forget(
                    List.copyOf(Uses.of(parts.source()).globals()),
                    path,
                    p -> run(rules.stuck().value(), p));
            evaluator.bind(List.of(new Clause.For(parts.pattern(), parts.source())), path, this::play);
        }
    }

    private void play(SymbolicPath start) {
        Set<Invariant> invariants = candidates(start);
        invariants.removeIf(invariant -> !holds(invariant, start));
        for (int before = -1; before != invariants.size(); ) {
            before = invariants.size();
            anyPosition(
                    List.copyOf(invariants),
                    start,
                    position -> ends(0, position, after -> invariants.removeIf(invariant -> !holds(invariant, after))));
        }
    }

    private Set<Invariant> candidates(SymbolicPath start) {
        Set<Invariant> candidates = new LinkedHashSet<>();
        for (Variable variable : state) {
            if (variable.type() instanceof Type.TupleOf) {
                continue;
            }
            LinearForm first = measure(start.get(variable));
            candidates.add(new Invariant(variable, false, first, true));
            candidates.add(new Invariant(variable, false, first, false));
            for (LinearForm least : List.of(LinearForm.of(0), LinearForm.of(1))) {
                candidates.add(new Invariant(variable, false, least, true));
                if (variable.type() instanceof Type.Sequence list && list.element() == Type.INT) {
                    candidates.add(new Invariant(variable, true, least, true));
                }
            }
        }
        return candidates;
    }

    private boolean holds(Invariant invariant, SymbolicPath path) {
        boolean[] holds = {true};
        Next test = (p, value) -> holds[0] &= invariant.isLower()
                ? p.proves(invariant.bound(), measure(value))
                : p.proves(measure(value), invariant.bound());
        if (invariant.ofElements()) {
            domain.element(path.get(invariant.variable()), path, test);
        } else {
            test.accept(path, path.get(invariant.variable()));
        }
        return holds[0];
    }

    private void anyPosition(List<Invariant> invariants, SymbolicPath start, Consumer<SymbolicPath> next) {
        domain.forget(state, start, forgotten -> {
            SymbolicPath path = forgotten;
            for (Invariant invariant : invariants) {
                SymbolicValue value = path.get(invariant.variable());
                if (invariant.ofElements() && value instanceof Items list) {
                    Choice bounded = (p, k) -> list.element()
                            .accept(p, (q, each) -> k.accept(q.ordering(invariant.bound(), each.form()), each));
                    path = path.with(invariant.variable(), new Items(list.length(), bounded, null));
                } else if (invariant.isLower()) {
                    path = path.ordering(invariant.bound(), measure(value));
                } else {
                    path = path.ordering(measure(value), invariant.bound());
                }
            }
            next.accept(path);
        });
    }

    private static LinearForm measure(SymbolicValue value) {
        return value instanceof Items list ? list.length() : value.form();
    }

    /** Plays on from a position, and gives {@code next} each position or part that a move leaves. */
    private void ends(int done, SymbolicPath position, Consumer<SymbolicPath> next) {
        if (done < rules.ends().size()) {
            Rules.End end = rules.ends().get(done);
            evaluator.branch(
                    end.condition(), position, p -> run(end.result().value(), p), p -> ends(done + 1, p, next));
            return;
        }
        if (rules.parts() == null) {
            run(rules.stuck().value(), position);
        }
        for (Rules.Move move : rules.moves()) {
            DecisionPoint made = new DecisionPoint(move.span(), DecisionPoint.MOVE);
            evaluator.bind(
                    move.clauses(),
                    position,
                    evaluator.taking(
                            made,
                            true,
                            p -> new SymbolicStatements(domain, evaluator, rules.parts(), next)
                                    .block(move.body(), p, next)));
        }
    }

    private void run(Expr expr, SymbolicPath path) {
        evaluator.value(expr, path, (p, value) -> {});
    }
}
