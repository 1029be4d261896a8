package whowins.formula.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Ticks;
import whowins.engine.CaseAnalysis;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.method.GameValue;
import whowins.formula.CompiledFormula;
import whowins.formula.FormulaContext;
import whowins.formula.SolvedCases;
import whowins.formula.Target;
import whowins.formula.learn.Example;
import whowins.formula.learn.FittedFormula;
import whowins.formula.learn.Learner;
import whowins.formula.learn.LearningTask;
import whowins.formula.learn.Stage;
import whowins.formula.terms.ProgramText;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Terms;
import whowins.prove.FormulaSource;

/** Learns an answer in the positions, or the parts, that play reaches from small cases: an induction hypothesis for the prover. */
public final class PositionLearner implements FormulaSource {
    private static final List<Stage> STAGES = List.of(Stage.FIRST, Stage.SECOND, Stage.SLICED, Stage.TALL, Stage.WIDE);
    private static final int LISTED = 400;
    private static final int SCATTERED = 400;
    private static final long GATHERING_WORK = 80 * Ticks.MILLION;
    private static final int POSITIONS_EACH = 24;
    private static final int MOVES_EACH = 60;
    private static final Allowance EACH_CASE = new Allowance(300_000, 100 * Ticks.MILLION);

    /** A position of some case, in which a guess has failed. */
    private record Suspect(Case theCase, Position position) {}

    private final FormulaContext context;

    /** Stand-ins for the names that play changes, which hide the rules' own; then those that it only reads. */
    private final List<Variable> state;

    private final List<Variable> variables;
    private final List<Map<Piece, Example>> byMover = new ArrayList<>();
    private final List<Learner> learners = new ArrayList<>();
    private final List<Suspect> suspects = new ArrayList<>();
    private final Set<String> guessed = new HashSet<>();
    private int stage;

    public PositionLearner(FormulaContext context) {
        this.context = context;
        state = context.game.traits().state().stream().map(Variable::asGiven).toList();
        variables = Terms.joined(
                state,
                context.game.traits().fixed().stream()
                        .filter(each -> each.kind() != Variable.Kind.CONST)
                        .toList());
    }

    @Override
    public @Nullable Conjecture guess(Answer answer) {
        Target.OfAnswer target = new Target.OfAnswer(answer);
        if (learners.isEmpty()) {
            begin(target);
        }
        suspects.forEach(each -> explore(each.theCase, each.position, answer));
        suspects.clear();
        for (; stage < STAGES.size(); stage++) {
            Conjecture found = fit(target, STAGES.get(stage));
            if (found != null && guessed.add(found.text())) {
                return found;
            }
        }
        return null;
    }

    @Override
    public void study(Case theCase, Position position) {
        suspects.add(new Suspect(theCase, position));
    }

    private void begin(Target.OfAnswer target) {
        Map<Variable, Expr> restated = new HashMap<>();
        for (int i = 0; i < state.size(); i++) {
            restated.put(context.game.traits().state().get(i), state.get(i).read());
        }
        LearningTask task = new LearningTask(
                variables,
                context.vocabulary(variables, restated, List.of()),
                target.type(),
                0,
                null,
                CompiledFormula.compiler(context, state));
        boolean moversDiffer = context.game.kind().partisan() && target.answer() != Answer.GRUNDY;
        for (int mover = 0; mover < (moversDiffer ? 2 : 1); mover++) {
            learners.add(new Learner(task, context.meter));
            byMover.add(new LinkedHashMap<>());
        }
        SolvedCases solved = new SolvedCases(context, target, 1);
        solved.list(LISTED, GATHERING_WORK);
        solved.scatter(SCATTERED, context.meter.quota(GATHERING_WORK));
        BooleanSupplier mayGoOn = context.meter.quota(4 * GATHERING_WORK);
        solved.examples().stream()
                .takeWhile(example -> mayGoOn.getAsBoolean())
                .forEach(example -> explore(example.values(), null, target.answer()));
    }

    private @Nullable Conjecture fit(Target.OfAnswer target, Stage effort) {
        List<Expr> formulas = new ArrayList<>();
        List<String> claims = new ArrayList<>();
        for (int mover = 0; mover < learners.size(); mover++) {
            List<Example> examples = List.copyOf(byMover.get(mover).values());
            FittedFormula guess =
                    examples.isEmpty() ? null : learners.get(mover).fit(examples, effort);
            if (guess == null) {
                return null;
            }
            formulas.add(new CompiledFormula(context, guess.value(), state).expr());
            claims.add("`" + ProgramText.of(guess.claim(target.subject()), context.names) + "`");
        }
        String text = claims.size() == 2
                ? "With first to move, " + claims.get(0) + "; with second, " + claims.get(1) + "."
                : (context.rules.parts() != null
                                ? "One part has "
                                : target.answer() == Answer.GRUNDY ? "Each position has " : "With first to move, ")
                        + claims.get(0) + ".";
        return new Conjecture(formulas, text);
    }

    /** Solves a few new positions, breadth first, from this one or else from the start. */
    private void explore(Case theCase, @Nullable Position from, Answer answer) {
        CaseAnalysis analysis = context.open(theCase);
        if (analysis == null) {
            return;
        }
        context.attempt(EACH_CASE.positions(), EACH_CASE.work(), () -> {
            Deque<Position> open = new ArrayDeque<>(alone(Objects.requireNonNullElse(from, analysis.position())));
            int added = 0;
            for (boolean isRoot = true;
                    !open.isEmpty() && added < (from == null ? POSITIONS_EACH : MOVES_EACH);
                    isRoot = false) {
                Position position = open.remove();
                boolean isNew = add(analysis, position, answer);
                added += isNew ? 1 : 0;
                for (Move move : isNew || isRoot ? analysis.referee().moves(position, MOVES_EACH) : List.<Move>of()) {
                    open.addAll(alone(position.after(move)));
                }
            }
            return true;
        });
    }

    /** Each part as a position of its own. */
    private static List<Position> alone(Position position) {
        return position.pieces().stream()
                .map(piece -> new Position(List.of(piece), position.mover()))
                .toList();
    }

    private boolean add(CaseAnalysis analysis, Position position, Answer answer) {
        int mover = byMover.size() == 1 ? 0 : position.mover();
        Case values = analysis.theCase().with(state, position.pieces().get(0));
        Piece key = values.select(variables);
        context.meter.spend(Ticks.VALUE * variables.size());
        if (byMover.get(mover).containsKey(key)) {
            return false;
        }
        long value = answer == Answer.GRUNDY
                ? analysis.valuation().grundy(position, context.rules.starts().span())
                : analysis.valuation().value(position).asLong();
        long forFirst = mover == Values.FIRST ? value : -value;
        byMover.get(mover)
                .put(
                        key,
                        new Example(
                                values,
                                answer == Answer.WINNER ? GameValue.winner(forFirst, 0) : forFirst,
                                size(key.values())));
        return true;
    }

    private static long size(Object value) {
        return value instanceof Long number
                ? Math.min(Math.abs(number / 2), Integer.MAX_VALUE) * 2 + (number & 1)
                : Values.elements(value).stream()
                        .mapToLong(PositionLearner::size)
                        .sum();
    }
}
