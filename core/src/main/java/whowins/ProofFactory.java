package whowins;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Phrases;
import whowins.base.Source;
import whowins.base.Ticks;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.Query;
import whowins.explore.CaseSolver;
import whowins.formula.FormulaContext;
import whowins.formula.infer.FormulaPortfolio;
import whowins.formula.model.PositionLearner;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Type;
import whowins.prove.FormulaSource;
import whowins.prove.ProofResult;
import whowins.prove.Prover;
import whowins.prove.induction.ProofStep;
import whowins.prove.smt.SmtSolver;
import whowins.tools.check.ClaimCheck;
import whowins.tools.check.SearchPlan;
import whowins.tools.check.SearchResult;

/** Decides claims by search and by the prover together, and puts what they find in the public types. */
final class ProofFactory {
    private static final long SHORT_SEARCH = 100 * Ticks.MILLION;
    private static final Allowance ONE_CASE = new Allowance(4_000_000, 1_000 * Ticks.MILLION);

    private final CompiledGame game;
    private final List<Query> claims;
    private final Meter meter;
    private final SmtSolver smt;

    private ProofFactory(CompiledGame game, List<Query> claims, Meter meter, SmtSolver smt) {
        this.smt = smt;
        this.game = game;
        this.claims = claims;
        this.meter = meter;
    }

    /**
     * A short search comes first, since its counterexamples are the smallest; a full one comes last, since it may cover every case.
     *
     * @param text null for the rules' own claims, or without any for the formula that fits the answers
     */
    static Proof prove(CompiledGame game, @Nullable String text, Meter meter, SmtSolver smt, SearchPlan plan) {
        String claim = text != null || !game.claims().isEmpty()
                ? text
                : FormulaPortfolio.find(game, meter, plan.seed(), smt).claim();
        List<Query> claims = claim == null ? game.claims() : List.of(game.query(new Source("claim", claim), Type.BOOL));
        if (claims.isEmpty()) {
            String reason = "No claim is given, and no formula was found; `whowins pattern` shows what was seen.";
            return new Proof(null, ProofResult.unknown(ProofStep.Kind.FORMULA, reason), null);
        }
        ProofFactory factory = new ProofFactory(game, claims, meter, smt);
        Proof proof = factory.bySearch(new SearchPlan(SHORT_SEARCH, false, -1, plan.seed(), plan.maxPositions()));
        if (proof != null) {
            return proof;
        }
        try (FormulaContext context = new FormulaContext(game, meter, smt)) {
            proof = factory.byProver(Prover.Effort.FULL, new PositionLearner(context), plan);
        }
        return proof.status() != Proof.Status.UNKNOWN
                ? proof
                : Objects.requireNonNullElse(factory.bySearch(plan), proof);
    }

    /** A search for a counterexample; and where that leaves the claims open, a small attempt at a proof. */
    static Verdict check(CompiledGame game, List<String> texts, Meter meter, SmtSolver smt, SearchPlan plan) {
        List<Query> claims = VerdictFactory.claims(game, texts);
        Verdict verdict = VerdictFactory.ofClaims(game, claims, meter, plan);
        if (!verdict.holds() || verdict.proved() || meter.isOver()) {
            return verdict;
        }
        Proof proof =
                new ProofFactory(game, claims, meter, smt).byProver(Prover.Effort.SMALL, FormulaSource.NONE, plan);
        return proof.status() == Proof.Status.UNKNOWN
                ? verdict
                : new Verdict(verdict.coverage(), proof.counterexample(), Optional.of(proof));
    }

    /** Null where it decides nothing. */
    private @Nullable Proof bySearch(SearchPlan plan) {
        Verdict verdict = meter.isOver()
                ? null
                : meter.attempt(Allowance.UNLIMITED, () -> VerdictFactory.ofClaims(game, claims, meter, plan));
        if (verdict == null || (verdict.holds() && !verdict.proved())) {
            return null;
        }
        return verdict.holds()
                ? bySearch(
                        ProofResult.Status.PROVED,
                        "It holds in every case there is ("
                                + Phrases.number(verdict.coverage().cases()) + ").",
                        null)
                : refutedBySearch(verdict.counterexample().orElseThrow());
    }

    private Proof refutedBySearch(Verdict.Counterexample found) {
        return bySearch(ProofResult.Status.REFUTED, "Search solves a case of which it is false.", found);
    }

    private Proof bySearch(ProofResult.Status status, String text, Verdict.@Nullable Counterexample found) {
        return new Proof(text(), ProofResult.of(status, ProofStep.Kind.SEARCH, text), found);
    }

    private Proof byProver(Prover.Effort effort, FormulaSource source, SearchPlan plan) {
        Expr all = claims.stream()
                .map(Query::expr)
                .reduce((a, b) -> new Expr.Logic(true, a, b, Type.BOOL, a.span()))
                .orElseThrow();
        try (CaseSolver solver = new CaseSolver(game, meter, plan.maxPositions())) {
            ProofResult result = new Prover(solver, smt, effort).prove(all, source);
            Case theCase = result.theCase();
            if (theCase == null) {
                return new Proof(text(), result, null);
            }
            SearchResult.Failure failure =
                    new SearchResult.Failure(List.of(theCase), solver.space().size(theCase), false);
            ClaimCheck check = new ClaimCheck(solver, claims);
            // Null where the case is beyond search.
            Boolean fails = meter.attempt(
                    Allowance.UNLIMITED,
                    () -> solver.attempt(
                                    ONE_CASE,
                                    () -> check.fails(solver.inputs()
                                            .complete(List.of(theCase))
                                            .get(0)))
                            .value());
            if (result.status() != ProofResult.Status.REFUTED) {
                return Boolean.TRUE.equals(fails)
                        ? refutedBySearch(VerdictFactory.ofFalseClaim(solver, check, plan, failure))
                        : new Proof(text(), result, null);
            } else if (Boolean.FALSE.equals(fails)) {
                return new Proof(
                        text(),
                        ProofResult.unknown(
                                ProofStep.Kind.SEARCH, "Search does not bear out the prover's counterexample."),
                        null);
            }
            Verdict.Cause cause =
                    new Verdict.FalseClaim(text(), List.of(), VerdictFactory.facts(result.truth()), List.of());
            return new Proof(text(), result, VerdictFactory.counterexample(solver, failure, cause, Optional.empty()));
        }
    }

    private String text() {
        return claims.size() == 1
                ? claims.get(0).text()
                : claims.stream().map(Query::text).collect(Collectors.joining(") and (", "(", ")"));
    }
}
