package whowins.prove;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Ticks;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.Position;
import whowins.explore.CaseSolver;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Terms;
import whowins.prove.ClaimImplication.Theorem;
import whowins.prove.encode.PlayEncoding;
import whowins.prove.encode.PositionSpace;
import whowins.prove.encode.StartEncoding;
import whowins.prove.induction.FailedStep;
import whowins.prove.induction.Induction;
import whowins.prove.induction.Invariant;
import whowins.prove.induction.PositionFormula;
import whowins.prove.induction.ProofStep;
import whowins.prove.smt.Assignment;
import whowins.prove.smt.NotEncodable;
import whowins.prove.smt.Satisfiability;
import whowins.prove.smt.SmtSolver;
import whowins.prove.smt.SmtTerm;
import whowins.prove.smt.TermRange;
import whowins.prove.smt.TermTable;

/**
 * Decides claims about one game. It first proves some formula for every position: the claim's own, a period, or a guess from a
 * {@link FormulaSource}. Whether the claim holds of every case is then a matter of arithmetic. For one thread.
 */
public final class Prover {
    static final Set<Answer> PROVABLE = EnumSet.of(Answer.WINNER, Answer.VALUE, Answer.GRUNDY);

    private static final int MOST_GUESSES = 6;

    /** How much work a claim, and each question to the solver, may take. */
    public enum Effort {
        /** For a proof that nobody has asked for. */
        SMALL(1_200 * Ticks.MILLION, List.of(30 * Ticks.MILLION, 300 * Ticks.MILLION)),
        FULL(12_000 * Ticks.MILLION, List.of(30 * Ticks.MILLION, 300 * Ticks.MILLION, 1_500 * Ticks.MILLION));

        private final long total;

        @SuppressWarnings("ImmutableEnumChecker") // It is from List.of.
        private final List<Long> rounds;

        Effort(long total, List<Long> rounds) {
            this.total = total;
            this.rounds = rounds;
        }
    }

    private final CaseSolver cases;
    private final CompiledGame game;
    private final Meter meter;
    private final long work;
    private final Satisfiability solver;
    private final Map<List<Boolean>, Induction> inductions = new HashMap<>();
    private final Map<Boolean, PositionSpace> spaces = new HashMap<>();
    private @Nullable StartEncoding start;

    /** Under a time limit, a full effort takes its work from that. */
    public Prover(CaseSolver cases, SmtSolver smt, Effort effort) {
        this.cases = cases;
        game = cases.game();
        meter = cases.meter();
        boolean isTimed = effort == Effort.FULL && meter.timeLimitInTicks() != Meter.UNLIMITED;
        work = isTimed ? meter.timeLimitInTicks() : effort.total;
        solver = new Satisfiability(
                smt,
                work > effort.total ? Terms.joined(effort.rounds, List.of(work / 4)) : effort.rounds,
                effort == Effort.FULL);
    }

    public ProofResult prove(Expr claim, FormulaSource source) {
        Attempt attempt = new Attempt(claim, source);
        try {
            ProofResult result = meter.attempt(Allowance.ofWork(work), attempt::run);
            return result != null
                    ? result
                    : Objects.requireNonNullElse(
                            attempt.failure,
                            ProofResult.unknown(ProofStep.Kind.SOLVER, "The work or the time ran out."));
        } catch (NotEncodable beyond) {
            return ProofResult.unknown(ProofStep.Kind.TRANSLATION, beyond.reason());
        } catch (SmtSolver.Unavailable missing) {
            return ProofResult.unknown(ProofStep.Kind.SOLVER, Objects.requireNonNull(missing.getMessage()));
        }
    }

    private StartEncoding start() {
        if (start == null) {
            start = StartEncoding.of(
                    new TermTable(meter),
                    game.rules(),
                    game.traits(),
                    game.format(meter).constants());
        }
        return start;
    }

    private PositionSpace space(boolean eitherStarts) {
        return spaces.computeIfAbsent(eitherStarts, key -> new PositionSpace(start(), key));
    }

    private boolean isValid(Case theCase) {
        return cases.space().isWithinBounds(theCase)
                && Boolean.TRUE.equals(cases.attempt(Allowance.ofWork(Effort.SMALL.total), () -> cases.isValid(theCase))
                        .value());
    }

    /** The search for a theorem that decides one claim. */
    private final class Attempt {
        private final Expr claim;
        private final FormulaSource source;
        private final Answer answer;
        private final boolean eitherStarts;

        /** That of the formula that is nearest to the claim. */
        private @Nullable ProofResult failure;

        Attempt(Expr claim, FormulaSource source) {
            this.claim = claim;
            this.source = source;
            boolean needsGrundy = game.kind().sum() || Uses.of(claim).answers().contains(Answer.GRUNDY);
            answer = needsGrundy ? Answer.GRUNDY : game.kind().isScored() ? Answer.VALUE : Answer.WINNER;
            eitherStarts = Traversal.reachable(List.of(claim)).stream()
                    .anyMatch(node ->
                            node instanceof Expr.Ask ask && ask.replaced().contains(Variable.STARTER));
        }

        ProofResult run() {
            Set<Answer> asked = Uses.of(claim).answers();
            Theorem theorem = null;
            if (!asked.isEmpty() && PROVABLE.containsAll(asked)) {
                space(eitherStarts);
                if (answer == Answer.GRUNDY && !game.kind().hasGrundyValues()) {
                    throw new NotEncodable("`grundy` where " + game.kind().noGrundyBecause());
                }
                // No theorem helps a claim that has no term.
                SmtTerm any = start().table.variable("answer", TermRange.LONG);
                start().encoder().answering((question, values) -> any).term(claim);
                theorem = theorem();
                if (theorem == null) {
                    return Objects.requireNonNullElse(
                            failure,
                            ProofResult.unknown(
                                    ProofStep.Kind.FORMULA, "No formula was found for the positions in play."));
                }
            }
            try {
                return new ClaimImplication(start(), theorem, solver).decide(claim, Prover.this::isValid);
            } catch (FailedStep failed) {
                return ProofResult.unknown(failed.step(), null);
            }
        }

        /** An induction is the easier proof to follow, but a period the easier to find where moves split a heap. */
        private @Nullable Theorem theorem() {
            List<Supplier<@Nullable Theorem>> ways = new ArrayList<>(List.of(this::byClaim, this::byPeriod));
            if (game.rules().moves().stream().anyMatch(move -> Traversal.contains(move.body(), Stmt.Split.class))) {
                Collections.reverse(ways);
            }
            ways.add(this::byLearning);
            for (Supplier<@Nullable Theorem> way : ways) {
                Theorem theorem = way.get();
                if (theorem != null) {
                    return theorem;
                }
            }
            return null;
        }

        private @Nullable Theorem byClaim() {
            return byInduction(reading -> reading.of(claim));
        }

        private @Nullable Theorem byPeriod() {
            return PeriodTheorem.of(space(eitherStarts), cases, solver, Allowance.ofWork(work / 8));
        }

        private @Nullable Theorem byLearning() {
            Theorem theorem = null;
            // Without an invariant, no guess can be proved.
            for (int i = 0;
                    i < MOST_GUESSES && theorem == null && inductions.containsKey(List.of(eitherStarts, false));
                    i++) {
                FormulaSource.Conjecture guess = source.guess(answer);
                if (guess == null) {
                    break;
                }
                theorem = byInduction(reading -> List.of(reading.of(guess)));
            }
            return theorem;
        }

        /** Tries a plain invariant, and then a relational one if that could leave out a position at which a step fails. */
        private @Nullable Theorem byInduction(Function<ClaimReading, List<PositionFormula>> hypotheses) {
            List<ProofResult> failures = new ArrayList<>();
            try {
                for (boolean isRelational : List.of(false, true)) {
                    Induction induction = induction(isRelational);
                    boolean mayGain = false;
                    failures.clear();
                    for (PositionFormula formula : hypotheses.apply(new ClaimReading(induction.play(), answer))) {
                        try {
                            return new Theorem(induction.play().space, formula, induction.prove(formula));
                        } catch (FailedStep failed) {
                            Case suspect = study(induction.play(), failed.model());
                            failures.add(ProofResult.unknown(failed.step(), suspect));
                            mayGain |= suspect == null && !failed.isUndecided();
                        }
                    }
                    if (!mayGain) {
                        break;
                    }
                }
            } catch (FailedStep noInvariant) {
                failures.add(ProofResult.unknown(noInvariant.step(), null));
            } catch (NotEncodable beyond) {
                failures.add(ProofResult.unknown(ProofStep.Kind.TRANSLATION, beyond.reason()));
            } finally {
                failure = failure != null || failures.isEmpty() ? failure : failures.get(0);
            }
            return null;
        }

        private Induction induction(boolean isRelational) {
            return inductions.computeIfAbsent(
                    List.of(eitherStarts, isRelational),
                    key -> new Induction(Invariant.find(space(eitherStarts), isRelational, solver), solver));
        }

        /** Tells the source of a position where a step fails. The result is a valid case that starts in it, if one is at hand. */
        private @Nullable Case study(PlayEncoding play, @Nullable Assignment model) {
            Assignment asStart = model == null ? null : model.with(play.space.asGivens(play.state));
            Case theCase = asStart == null ? null : start().caseOf(asStart);
            if (model == null || asStart == null || theCase == null) {
                return null;
            }
            List<Long> row = play.state.stream()
                    .map(cell -> model.valueOf(cell).longValue())
                    .toList();
            source.study(
                    theCase,
                    new Position(
                            List.of(play.space.layout.piece(row)),
                            model.valueOf(play.mover).intValue()));
            boolean startsThere = play.space.entries().stream()
                    .anyMatch(entry -> asStart.satisfies(entry.guard())
                            && row.equals(entry.cells().stream()
                                    .map(cell -> asStart.valueOf(cell).longValue())
                                    .toList()));
            return startsThere && isValid(theCase) ? theCase : null;
        }
    }
}
