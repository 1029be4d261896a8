package whowins.prove.induction;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import whowins.passes.terms.Terms;
import whowins.prove.encode.MoveFamily;
import whowins.prove.encode.PlayEncoding;
import whowins.prove.induction.WitnessLearner.Witness;
import whowins.prove.smt.Assignment;
import whowins.prove.smt.ModelSampler;
import whowins.prove.smt.Satisfiability;
import whowins.prove.smt.Satisfiability.Finding;
import whowins.prove.smt.SmtOp;
import whowins.prove.smt.SmtTerm;
import whowins.prove.smt.TermTable;

/**
 * Shows that each position with some property has a good move, by counterexample-guided synthesis of Skolem terms: witnesses are
 * added until the solver finds no position that none serves. Failing that, the solver gets the quantifier itself.
 */
final class WitnessSearch {
    private static final int MOST_WITNESSES = 48;
    private static final int SAMPLES = 56;
    private static final int DRAWS = 4_000;
    private static final int MOST_INSTANCES = 64;
    private static final int MOST_SUBTERMS = 14;
    private static final int MOST_CONSTANTS = 8;
    private static final int MOST_SHOWN = 12;

    private final PlayEncoding play;
    private final TermTable table;
    private final Satisfiability solver;
    private final Function<MoveFamily, SmtTerm> isGood;
    private final List<Witness> witnesses = new ArrayList<>();
    private boolean needsOthers;

    /** @param isGood whether a move is good, if it is legal */
    WitnessSearch(PlayEncoding play, Function<MoveFamily, SmtTerm> isGood, Satisfiability solver) {
        this.play = play;
        this.solver = solver;
        this.isGood = move -> move.legal().and(isGood.apply(move));
        table = play.table;
    }

    /**
     * The finding on whether some model of the premise has no good move.
     *
     * @param hints terms whose parts may name a move
     */
    Finding run(SmtTerm premise, List<SmtTerm> hints) {
        List<Assignment> samples = samples(premise, Assignment.ORIGIN);
        WitnessLearner learner = new WitnessLearner(play.moves, isGood, terms(hints), table.meter());
        SmtTerm unserved = premise;
        while (witnesses.size() < MOST_WITNESSES) {
            if (samples.isEmpty()) {
                Finding finding = solver.check(unserved);
                if (finding.isImpossible()) {
                    return finding;
                }
                samples = finding.model() == null
                        ? List.of()
                        : Terms.joined(List.of(finding.model()), samples(unserved, finding.model()));
            }
            for (Assignment sample : samples.stream()
                    .filter(each -> !learner.seesMove(each))
                    .limit(1)
                    .toList()) {
                Finding there = solver.check(pinned(sample)
                        .and(table.any(play.moves.stream().map(isGood).toList())));
                if (there.isImpossible()) {
                    return Finding.satisfied(premise.and(noGoodMove()), sample);
                }
            }
            Witness witness = samples.isEmpty() ? null : learner.fit(samples);
            if (witness == null) {
                break;
            }
            witnesses.add(witness);
            unserved = unserved.and(serves(witness).not());
            samples = samples(unserved, Assignment.ORIGIN);
        }
        needsOthers = true;
        return solver.check(unserved.and(noGoodMove()));
    }

    /** The binders' ranges are taken for granted in a move's terms, and a witness need not keep to them. */
    private SmtTerm serves(Witness witness) {
        SmtTerm serves = isGood.apply(witness.family()).with(witness.binders());
        for (SmtTerm binder : witness.family().variables()) {
            serves = serves.and(binder.with(witness.binders()).within(binder.range()));
        }
        return serves;
    }

    /** What follows "a move" in a sentence that says that there is one. */
    String describe() {
        if (needsOthers || witnesses.isEmpty() || witnesses.size() > MOST_SHOWN) {
            return ".";
        }
        return witnesses.stream()
                .map(WitnessSearch::describe)
                .distinct()
                .collect(Collectors.joining("\n", witnesses.size() == 1 ? ":\n" : ", among these:\n", ""));
    }

    private static String describe(Witness witness) {
        Map<String, SmtTerm> bound = witness.family().bound();
        return witness.family().name()
                + (bound.isEmpty() ? "" : " with ")
                + bound.entrySet().stream()
                        .map(each ->
                                "`" + each.getKey() + " = " + each.getValue().with(witness.binders()) + "`")
                        .collect(Collectors.joining(", "));
    }

    private static List<Assignment> samples(SmtTerm condition, Assignment centre) {
        return new ModelSampler(condition).near(centre, SAMPLES, DRAWS);
    }

    /** That all but the binders have their values in a sample. */
    private SmtTerm pinned(Assignment sample) {
        List<SmtTerm> variables = new ArrayList<>(
                SmtTerm.variables(play.moves.stream().map(isGood).toList()));
        play.moves.forEach(move -> variables.removeAll(move.variables()));
        return table.all(variables.stream()
                .map(each -> each.equalTo(table.number(sample.valueOf(each))))
                .toList());
    }

    /** Few moves are spelt out. The others get variables of their own, since the premise may speak of a move too. */
    private SmtTerm noGoodMove() {
        List<SmtTerm> conditions = new ArrayList<>();
        for (MoveFamily move : play.moves) {
            SmtTerm isBad = isGood.apply(move).not();
            List<Map<SmtTerm, SmtTerm>> instances = move.instances(MOST_INSTANCES);
            if (instances != null) {
                instances.forEach(values -> conditions.add(isBad.with(values)));
            } else {
                List<SmtTerm> bound = move.variables().stream()
                        .map(each -> table.variable(each.toString(), each.range()))
                        .toList();
                conditions.add(table.forAll(bound, isBad.with(SmtTerm.paired(move.variables(), bound))));
            }
        }
        return table.all(conditions);
    }

    private WitnessTerms terms(List<SmtTerm> hints) {
        List<SmtTerm> nodes = SmtTerm.nodes(hints);
        Set<SmtTerm> divisors = new LinkedHashSet<>();
        nodes.stream()
                .filter(node -> node.op() == SmtOp.REMAINDER || node.op() == SmtOp.DIVIDE)
                .limit(3)
                .forEach(node -> divisors.add(node.operand(1)));
        divisors.add(table.number(2));
        Set<SmtTerm> atoms = new LinkedHashSet<>(
                LongStream.of(1, 0, 2, 3).mapToObj(table::number).toList());
        atoms.addAll(SmtTerm.variables(Terms.joined(hints, Terms.joined(play.state, play.space.parameters()))));
        nodes.stream()
                .filter(node -> !node.isBool() && !node.operands().isEmpty() && node.op() != SmtOp.IF)
                .limit(MOST_SUBTERMS)
                .forEach(atoms::add);
        Set<SmtTerm> binders =
                play.moves.stream().flatMap(move -> move.variables().stream()).collect(Collectors.toSet());
        play.moves.stream()
                .flatMap(move -> move.binders().stream())
                .flatMap(binder -> Stream.of(binder.low(), binder.high()))
                .filter(end -> SmtTerm.variables(List.of(end)).stream().noneMatch(binders::contains))
                .distinct()
                .limit(MOST_SUBTERMS)
                .forEach(atoms::add);
        atoms.addAll(divisors);
        Terms.joined(SmtTerm.constants(hints), play.constants()).stream()
                .map(BigInteger::abs)
                .distinct()
                .limit(MOST_CONSTANTS)
                .forEach(constant -> atoms.add(table.number(constant)));
        // Any positions do to tell terms apart, and the premise might make some agree by chance.
        SmtTerm anywhere = table.all(SmtTerm.variables(atoms).stream()
                .map(each -> each.plus(1).differsFrom(each))
                .toList());
        return new WitnessTerms(
                List.copyOf(atoms),
                List.copyOf(divisors),
                nodes.stream().anyMatch(node -> node.op() == SmtOp.BIT_XOR),
                Terms.joined(List.of(Assignment.ORIGIN), samples(anywhere, Assignment.ORIGIN)),
                table.meter());
    }
}
