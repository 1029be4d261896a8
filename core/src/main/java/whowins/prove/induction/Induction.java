package whowins.prove.induction;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Values;
import whowins.passes.analysis.GameKind;
import whowins.prove.encode.MoveFamily;
import whowins.prove.encode.PlayEncoding;
import whowins.prove.induction.ProofStep.Kind;
import whowins.prove.smt.Satisfiability;
import whowins.prove.smt.Satisfiability.Finding;
import whowins.prove.smt.SmtTerm;
import whowins.prove.smt.TermRange;
import whowins.prove.smt.TermTable;

/**
 * Proves that a formula is the value of every position within an invariant: it agrees with the ends, no move is better than it says,
 * and some move is as good. Under the mex rule, no move keeps a Grundy value and each lower one is reached.
 */
public final class Induction {
    /** So that either player's view of them fits 64 bits. */
    private static final TermRange POINTS = TermRange.of(-Long.MAX_VALUE, Long.MAX_VALUE);

    private static final int MOST_MEASURES = 12;
    private static final int MOST_QUESTIONS = 48;
    private static final int MOST_SLACK = 3;
    private static final int MOST_STRATEGIES = 4;

    private final Invariant invariant;
    private final PlayEncoding play;
    private final TermTable table;
    private final Rules rules;
    private final Satisfiability solver;

    /** The steps that do not depend on the formula, once they are tried. */
    private @Nullable ProofStep safety;

    private @Nullable ProofStep termination;
    private @Nullable FailedStep endless;

    public Induction(Invariant invariant, Satisfiability solver) {
        this.invariant = invariant;
        this.solver = solver;
        play = invariant.play();
        table = play.table;
        rules = play.space.start.rules;
    }

    public PlayEncoding play() {
        return play;
    }

    /** The steps of the proof; or it throws {@link FailedStep}. Those at which a wrong formula fails are tried first. */
    public List<ProofStep> prove(PositionFormula formula) {
        Map<MoveFamily, SmtTerm> after = new LinkedHashMap<>();
        Function<MoveFamily, SmtTerm> outcome = move -> after.computeIfAbsent(move, formula::after);
        InductionWording words = new InductionWording(formula, rules);
        safety = safety != null ? safety : invariant.safety(solver);
        ProofStep ends = ends(formula, words);
        ProofStep bound = bound(formula, outcome, words);
        List<ProofStep> steps = new ArrayList<>(List.of(new ProofStep(Kind.FORMULA, formula.text()), invariant.step()));
        ProofStep witness = formula.isGrundy()
                ? mex(formula, outcome, words)
                : attained(
                        formula,
                        move -> formula.term().atMost(outcome.apply(move)),
                        play.moves.stream()
                                .allMatch(move -> play.stuckWorth
                                        .atMost(outcome.apply(move))
                                        .isTrue()),
                        words);
        steps.add(safety);
        FailedStep noRank = findRank();
        if (noRank == null) {
            steps.addAll(List.of(Objects.requireNonNull(termination), ends, bound, witness));
        } else {
            List<ProofStep> strategy = progress(formula, outcome, words, noRank);
            steps.addAll(List.of(strategy.get(0), ends, bound, strategy.get(1)));
        }
        return steps;
    }

    private @Nullable FailedStep findRank() {
        if (termination == null && endless == null) {
            try {
                termination = new RankingSearch(invariant).prove(solver);
            } catch (FailedStep failed) {
                endless = failed;
            }
        }
        return endless;
    }

    private Finding never(SmtTerm condition, Kind kind, String goal, String failure) {
        return FailedStep.unless(
                solver.check(invariant.holds().and(condition)),
                kind,
                goal,
                model -> "At " + play.describe(model) + ", " + failure + ".");
    }

    private ProofStep ends(PositionFormula formula, InductionWording words) {
        SmtTerm value = formula.term();
        TermRange possible =
                formula.isGrundy() ? TermRange.of(0, Long.MAX_VALUE) : rules.scored() ? POINTS : TermRange.of(-1, 1);
        return new ProofStep(
                Kind.ENDS,
                words.ends(),
                List.of(
                        never(
                                play.ended.and(value.differsFrom(formula.isGrundy() ? table.number(0) : play.endWorth)),
                                Kind.ENDS,
                                "the formula agrees with each `end`",
                                "an `end` holds, and the formula gives another result"),
                        never(
                                value.within(possible).not(),
                                Kind.ENDS,
                                "the formula stays in range",
                                "the formula gives a value that no position can have")));
    }

    private ProofStep bound(PositionFormula formula, Function<MoveFamily, SmtTerm> outcome, InductionWording words) {
        List<Finding> findings = new ArrayList<>();
        // A question for each family is far easier than one for all, but each has a fixed cost.
        int batch = 1 + play.moves.size() / MOST_QUESTIONS;
        for (int i = 0; i < play.moves.size(); i += batch) {
            List<MoveFamily> moves = play.moves.subList(i, Math.min(play.moves.size(), i + batch));
            String name = batch == 1 ? moves.get(0).name() : "a move";
            findings.add(never(
                    some(
                            moves,
                            move -> formula.isGrundy()
                                    ? outcome.apply(move).equalTo(formula.term())
                                    : formula.term().below(outcome.apply(move))),
                    Kind.BOUND,
                    name + " ever " + words.breaksBound(),
                    name + " " + words.breaksBound()));
            if (rules.scored()) {
                findings.add(never(
                        some(moves, move -> outcome.apply(move).within(POINTS).not()),
                        Kind.BOUND,
                        "the points can overflow",
                        "the points after " + name + " overflow"));
            }
        }
        return new ProofStep(Kind.BOUND, words.bound(), findings);
    }

    private SmtTerm some(List<MoveFamily> moves, Function<MoveFamily, SmtTerm> condition) {
        return table.any(moves.stream()
                .map(move -> move.legal().and(condition.apply(move)))
                .toList());
    }

    private ProofStep mex(PositionFormula formula, Function<MoveFamily, SmtTerm> outcome, InductionWording words) {
        BigInteger most = formula.term().range().high().subtract(BigInteger.ONE);
        SmtTerm lower = table.variable(
                words.lowerValue(),
                new TermRange(BigInteger.ZERO, TermRange.of(0, Long.MAX_VALUE).clamp(most)));
        return witnessed(
                play.ended.not().and(lower.below(formula.term())),
                move -> outcome.apply(move).equalTo(lower),
                List.of(formula.term(), lower),
                words);
    }

    /**
     * A position to which the formula gives the result of {@code stuck} needs a good move only if it has a bad one.
     *
     * @param isStuckWorst whether it can have none
     */
    private ProofStep attained(
            PositionFormula formula,
            Function<MoveFamily, SmtTerm> isGood,
            boolean isStuckWorst,
            InductionWording words) {
        SmtTerm needsMove = play.stuckFails
                .or(formula.term().differsFrom(play.stuckWorth))
                .or(
                        isStuckWorst
                                ? table.truth(false)
                                : some(play.moves, move -> isGood.apply(move).not()));
        return witnessed(play.ended.not().and(needsMove), isGood, List.of(formula.term()), words);
    }

    private ProofStep witnessed(
            SmtTerm premise, Function<MoveFamily, SmtTerm> isGood, List<SmtTerm> hints, InductionWording words) {
        WitnessSearch search = new WitnessSearch(play, isGood, solver);
        Finding finding = FailedStep.unless(
                search.run(invariant.holds().and(premise), hints),
                Kind.WITNESS,
                "some position " + words.lacksWitness(),
                model -> "The position " + play.describe(model) + " " + words.lacksWitness() + ".");
        return new ProofStep(Kind.WITNESS, words.witness() + search.describe(), List.of(finding));
    }

    /**
     * Where play can be endless, a player for whom the formula promises more than endless play gives must also force an end. That
     * player's move lowers a measure by more than the slack, and a reply that keeps the value raises it by no more. A reply that does
     * not keep it raises the value, which can happen only twice.
     */
    private List<ProofStep> progress(
            PositionFormula formula, Function<MoveFamily, SmtTerm> outcome, InductionWording words, FailedStep noRank) {
        if (formula.isGrundy()
                || rules.scored()
                || play.space.start.traits.kind().dynamics() != GameKind.Dynamics.ALTERNATING) {
            throw noRank;
        }
        SmtTerm value = formula.term();
        SmtTerm forever = PlayEncoding.worthOfWin(table.number(rules.forever()), play.mover);
        int tried = 0;
        for (SmtTerm measure :
                RankingSearch.measures(play).stream().limit(MOST_MEASURES).toList()) {
            Function<MoveFamily, SmtTerm> rise =
                    move -> play.at(measure, move.leaves().get(0).cells()).minus(measure);
            for (int slack = 0; slack <= MOST_SLACK && tried < MOST_STRATEGIES; slack++) {
                long most = slack;
                Finding delays = solver.check(invariant
                        .holds()
                        .and(value.below(forever))
                        .and(some(
                                play.moves,
                                move -> outcome.apply(move)
                                        .equalTo(value)
                                        .and(rise.apply(move).atLeast(most + 1)))));
                if (!delays.isImpossible()) {
                    continue;
                }
                tried++;
                try {
                    ProofStep witness = attained(
                            formula,
                            move -> value.atMost(outcome.apply(move))
                                    .and(forever.below(value)
                                            .implies(rise.apply(move)
                                                    .atLeast(-most)
                                                    .not())),
                            false,
                            words);
                    String text = InductionWording.progress(measure, slack, rules.forever() == Values.NOBODY);
                    return List.of(new ProofStep(Kind.TERMINATION, text, List.of(delays)), witness);
                } catch (FailedStep noStrategy) {
                    break;
                }
            }
        }
        throw new FailedStep(
                new ProofStep(
                        Kind.TERMINATION,
                        "Play may be endless, and no way was found for the supposed winner to end it."),
                null);
    }
}
