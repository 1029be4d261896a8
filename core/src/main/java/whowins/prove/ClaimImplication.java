package whowins.prove;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Terms;
import whowins.prove.encode.Encoded;
import whowins.prove.encode.ExprEncoder;
import whowins.prove.encode.FoldVariables.Abstracted;
import whowins.prove.encode.PathState;
import whowins.prove.encode.PlayEncoding;
import whowins.prove.encode.PositionSpace;
import whowins.prove.encode.StartEncoding;
import whowins.prove.induction.FailedStep;
import whowins.prove.induction.PositionFormula;
import whowins.prove.induction.ProofStep;
import whowins.prove.smt.Assignment;
import whowins.prove.smt.NotEncodable;
import whowins.prove.smt.Satisfiability;
import whowins.prove.smt.Satisfiability.Finding;
import whowins.prove.smt.SmtOp;
import whowins.prove.smt.SmtTerm;
import whowins.prove.smt.TermRange;
import whowins.prove.smt.TermTable;

/** Decides a claim in every case, given a proved formula for the answers. Only this step can refute one. */
final class ClaimImplication {
    private static final int MOST_SHRUNK = 12;

    /** A formula that is proved in every position of a space. */
    record Theorem(PositionSpace space, PositionFormula formula, List<ProofStep> steps) {}

    private final StartEncoding start;
    private final TermTable table;
    private final Satisfiability solver;
    private final @Nullable Theorem theorem;
    private final ExprEncoder exprs;
    private final Map<Expr.Ask, SmtTerm> ownAnswers = new LinkedHashMap<>();
    private final List<Finding> obligations = new ArrayList<>();

    /** @param theorem null for a claim that names no answer */
    ClaimImplication(StartEncoding start, @Nullable Theorem theorem, Satisfiability solver) {
        this.start = start;
        this.theorem = theorem;
        this.solver = solver;
        table = start.table;
        exprs = start.encoder();
    }

    ProofResult decide(Expr claim, Predicate<Case> isValid) {
        SmtTerm holds = exprs.answering((question, values) -> answer(claim, question, values))
                .term(claim);
        List<PathState.Fault> faults = Terms.joined(start.faults(), exprs.path().takeFaults());
        SmtTerm fails = PathState.any(table, faults);
        SmtTerm isFalse = start.allowed().and(fails.not()).and(holds.not()).and(lemmas());
        Finding finding = solver.check(isFalse);
        ProofResult refutation = finding.model() == null ? null : refutation(isFalse, isValid);
        if (refutation != null) {
            return refutation;
        }
        obligations.add(
                FailedStep.unless(
                        finding,
                        ProofStep.Kind.CLAIM,
                        "the claim follows from the formula",
                        model ->
                                "The claim does not follow from what the prover knows of the givens, but no case was found that breaks it."));
        obligations.add(FailedStep.unless(
                solver.check(start.allowed().and(fails)),
                ProofStep.Kind.CLAIM,
                "the claim can fail to evaluate",
                model -> "The claim may have no value in some case: "
                        + PathState.first(faults, model).describe() + "."));
        String text = theorem == null
                ? "It follows from the bounds of the givens."
                : conclusion() + ", and the claim follows.";
        return ProofResult.proved(steps(new ProofStep(ProofStep.Kind.CLAIM, text, obligations)));
    }

    private String conclusion() {
        return start.rules.parts() == null
                ? "So the formula gives the answer at each start"
                : "By the Sprague-Grundy theorem, a sum has the xor of its parts' values";
    }

    private List<ProofStep> steps(ProofStep last) {
        return Terms.joined(theorem == null ? List.of() : theorem.steps, List.of(last));
    }

    private SmtTerm answer(Expr claim, Expr.Ask question, List<Encoded> values) {
        if (theorem == null || !Prover.PROVABLE.contains(question.answer())) {
            // One answer that is beyond the prover leaves all the others without a theorem.
            Expr.Ask beyond = Traversal.reachable(List.of(claim)).stream()
                    .filter(Expr.Ask.class::isInstance)
                    .map(Expr.Ask.class::cast)
                    .filter(ask -> !Prover.PROVABLE.contains(ask.answer()))
                    .findFirst()
                    .orElse(question);
            throw new NotEncodable("`" + name(beyond) + "`").at(beyond.span());
        }
        Map<SmtTerm, SmtTerm> replaced = new HashMap<>();
        SmtTerm starter = null;
        for (int i = 0; i < values.size(); i++) {
            Variable name = question.replaced().get(i);
            Encoded own = start.bindings().find(name);
            if (name == Variable.STARTER) {
                starter = values.get(i).term();
                exprs.path().require(starter.equalTo(Values.NOBODY).not(), "lets nobody start");
            } else if (name.kind() == Variable.Kind.GIVEN && own instanceof Encoded.Scalar && start.isExact()) {
                replaced.put(own.term(), values.get(i).term());
                exprs.path()
                        .require(
                                values.get(i).term().within(own.term().range()),
                                "asks about a case that the givens do not allow");
            } else {
                throw new NotEncodable("a question that replaces `" + name + "`");
            }
        }
        if (!replaced.isEmpty()) {
            exprs.path().require(start.allowed().with(replaced), "asks about a case that the givens do not allow");
        }
        // The starter that a question names is of this case, and so must not undergo its replacements.
        SmtTerm mover = table.variable("starts", TermRange.BIT);
        replaced.put(mover, starter != null ? starter : start.starter().with(replaced));
        SmtTerm term = answer(
                        question.answer(),
                        theorem,
                        start.rules.parts() == null ? mover : table.number(Values.FIRST),
                        mover)
                .with(replaced);
        if (values.isEmpty()) {
            ownAnswers.put(question, term);
        }
        return term;
    }

    /** @param inRow the mover that the formula sees; a Grundy value does not depend on it */
    private SmtTerm answer(Answer asked, Theorem known, SmtTerm inRow, SmtTerm mover) {
        SmtTerm value = known.space.atStart(known.formula::at, inRow);
        if (asked == Answer.GRUNDY) {
            return value;
        }
        SmtTerm worth = known.formula.isGrundy() ? value.equalTo(0).choose(table.number(-1), table.number(1)) : value;
        SmtTerm other = table.number(1).minus(mover);
        return asked == Answer.VALUE
                ? PlayEncoding.forPlayer(worth, mover)
                : worth.equalTo(0)
                        .choose(table.number(Values.NOBODY), worth.atLeast(1).choose(mover, other));
    }

    /** A sum of zeros is 0; two folds of one list are equal if their terms are; and sums and xors have one parity if their terms do. */
    private SmtTerm lemmas() {
        List<SmtTerm> lemmas = new ArrayList<>();
        List<Map.Entry<Abstracted, SmtTerm>> folds =
                List.copyOf(start.folds.all().entrySet());
        for (int i = 0; i < folds.size(); i++) {
            Abstracted fold = folds.get(i).getKey();
            if (fold.op() == SmtOp.ADD && holdsOfEach(fold, fold.term().equalTo(0))) {
                lemmas.add(folds.get(i).getValue().equalTo(0));
            }
            for (Map.Entry<Abstracted, SmtTerm> other : folds.subList(0, i)) {
                Abstracted a = folds.get(i).getKey();
                Abstracted b = other.getKey();
                SmtTerm x = folds.get(i).getValue();
                SmtTerm y = other.getValue();
                if (!a.length().equals(b.length())) {
                    continue;
                }
                if (a.op() == b.op() && holdsOfEach(a, a.term().equalTo(b.term()))) {
                    lemmas.add(a.length().atLeast(1).implies(x.equalTo(y)));
                } else if (List.of(SmtOp.ADD, SmtOp.BIT_XOR).containsAll(List.of(a.op(), b.op()))
                        && holdsOfEach(a, agreeInParity(a.term(), b.term()))) {
                    lemmas.add(agreeInParity(x, y));
                }
            }
        }
        return table.all(lemmas);
    }

    private static SmtTerm agreeInParity(SmtTerm a, SmtTerm b) {
        return a.apply(SmtOp.REMAINDER, 2).equalTo(b.apply(SmtOp.REMAINDER, 2));
    }

    private boolean holdsOfEach(Abstracted fold, SmtTerm fact) {
        Finding finding =
                solver.check(start.allowed().and(fold.length().atLeast(1)).and(fact.not()));
        if (finding.isImpossible()) {
            obligations.add(finding);
        }
        return finding.isImpossible();
    }

    /** In lists of equal elements each fold is known, so a model is a case. Null if there is none such. */
    private @Nullable ProofResult refutation(SmtTerm isFalse, Predicate<Case> isValid) {
        SmtTerm condition = isFalse;
        for (Map.Entry<Abstracted, SmtTerm> fold : start.folds.all().entrySet()) {
            condition = condition.and(fold.getValue().equalTo(fold.getKey().whenUniform()));
        }
        Finding finding = solver.check(condition);
        for (SmtTerm given : start.variables().stream()
                .limit(finding.model() == null ? 0 : MOST_SHRUNK)
                .toList()) {
            Finding smaller = solver.check(
                    finding.condition().and(given.equalTo(table.number(Assignment.ORIGIN.valueOf(given)))));
            finding = smaller.model() != null ? smaller : finding;
        }
        Assignment model = finding.model();
        Case theCase = model == null ? null : start.caseOf(model);
        if (model == null || theCase == null || !isValid.test(theCase)) {
            return null;
        }
        Map<String, String> truth = new LinkedHashMap<>();
        ownAnswers.forEach((question, term) ->
                truth.put(name(question), ValueText.literal(model.valueOf(term).longValue(), question.type())));
        String text = theorem == null
                ? "It is false of this case."
                : conclusion() + ". In this case the claim contradicts that.";
        return new ProofResult(
                ProofResult.Status.REFUTED,
                steps(new ProofStep(ProofStep.Kind.CLAIM, text, List.of(finding))),
                theCase,
                truth);
    }

    private static String name(Expr.Ask question) {
        return question.answer().name().toLowerCase(Locale.ROOT);
    }
}
