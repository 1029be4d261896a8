package whowins.prove.induction;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import whowins.passes.terms.Terms;
import whowins.prove.encode.MoveFamily.Row;
import whowins.prove.encode.PlayEncoding;
import whowins.prove.encode.PositionSpace;
import whowins.prove.smt.Assignment;
import whowins.prove.smt.SmtOp;
import whowins.prove.smt.SmtTerm;
import whowins.prove.smt.TermRange;

/** Facts that may hold in every position. One that a position breaks is dropped; a bound is first widened to the next threshold. */
final class InvariantCandidates {
    private static final int MOST_CONSTANTS = 16;
    private static final int MOST_STEPS = 5;
    private static final int MOST_PAIRED = 6;

    private final class Bound {
        final SmtTerm form;
        final boolean isUpper;

        @Nullable
        BigInteger limit;

        Bound(SmtTerm form, boolean isUpper) {
            this.form = form;
            this.isUpper = isUpper;
            limit = isUpper ? thresholds.first() : thresholds.last();
        }

        SmtTerm fact() {
            return limit == null
                    ? play.table.truth(true)
                    : isUpper
                            ? form.atMost(play.table.number(limit))
                            : play.table.number(limit).atMost(form);
        }

        void admit(BigInteger value) {
            if (limit != null && (isUpper ? value.compareTo(limit) > 0 : value.compareTo(limit) < 0)) {
                limit = isUpper ? thresholds.ceiling(value) : thresholds.floor(value);
            }
        }
    }

    private final PlayEncoding play;
    private final NavigableSet<BigInteger> thresholds = new TreeSet<>();
    private final List<Bound> bounds = new ArrayList<>();
    private final List<SmtTerm> others = new ArrayList<>();

    /** @param isRelational whether to relate the numbers in pairs too, and to try parities */
    InvariantCandidates(PlayEncoding play, boolean isRelational) {
        this.play = play;
        PositionSpace space = play.space;
        List<SmtTerm> numbers = play.state.subList(0, space.layout.cells().size());
        SmtTerm sum = play.table.sum(numbers);
        List<SmtTerm> forms = new ArrayList<>(play.state);
        if (isRelational) {
            forms.add(sum);
            List<SmtTerm> paired = Terms.joined(numbers, space.fixed()).stream()
                    .filter(term -> !term.isBool())
                    .distinct()
                    .limit(MOST_PAIRED)
                    .toList();
            for (int i = 0; i < Math.min(numbers.size(), paired.size()); i++) {
                for (SmtTerm other : paired.subList(i + 1, paired.size())) {
                    forms.addAll(
                            List.of(paired.get(i).minus(other), paired.get(i).plus(other)));
                    others.add(paired.get(i).differsFrom(other));
                }
            }
            for (SmtTerm form : forms) {
                for (SmtTerm odd : List.of(form, form.plus(play.mover))) {
                    others.addAll(List.of(
                            odd.apply(SmtOp.REMAINDER, 2).equalTo(0),
                            odd.apply(SmtOp.REMAINDER, 2).equalTo(1)));
                }
            }
        }
        chooseThresholds(Terms.joined(forms, List.of(sum)));
        forms.stream()
                .distinct()
                .forEach(form -> bounds.addAll(List.of(new Bound(form, false), new Bound(form, true))));
        if (!forms.contains(sum)) {
            bounds.add(new Bound(sum, true));
        }
        addConditionsOfGivens();
    }

    List<SmtTerm> facts() {
        return Terms.joined(others, bounds.stream().map(Bound::fact).toList());
    }

    /** Weakens the facts until they hold of this position. */
    void admit(Assignment position) {
        bounds.forEach(bound -> bound.admit(position.valueOf(bound.form)));
        others.removeIf(fact -> !position.satisfies(fact));
    }

    /** What the facts say of each cell alone. Where they allow no position, any range will do. */
    List<TermRange> ranges() {
        List<TermRange> ranges = new ArrayList<>();
        for (SmtTerm cell : play.state) {
            TermRange range = cell.range();
            for (Bound bound : bounds) {
                if (bound.form.equals(cell) && bound.limit != null) {
                    range = range.intersection(
                            bound.isUpper
                                    ? new TermRange(range.low(), bound.limit)
                                    : new TermRange(bound.limit, range.high()));
                }
            }
            ranges.add(range.isEmpty() ? TermRange.BIT : range);
        }
        return ranges;
    }

    /** The numbers of the rules, and the extremes at the start, with what a move or two may add to them. */
    private void chooseThresholds(List<SmtTerm> forms) {
        List<BigInteger> ofPlay = play.constants();
        Set<BigInteger> steps = new HashSet<>(List.of(BigInteger.ZERO, BigInteger.ONE, BigInteger.TWO));
        steps.addAll(ofPlay.subList(Math.max(0, ofPlay.size() - MOST_STEPS), ofPlay.size()));
        Set<BigInteger> bases = new HashSet<>(List.of(BigInteger.ZERO));
        for (List<BigInteger> written : List.of(ofPlay, SmtTerm.constants(List.of(play.space.start.allowed())))) {
            bases.addAll(written.subList(Math.max(0, written.size() - MOST_CONSTANTS), written.size()));
        }
        List<SmtTerm> extremes = new ArrayList<>(play.space.fixed());
        for (Row entry : play.space.entries()) {
            forms.forEach(form -> extremes.add(play.at(form, entry.cells())));
        }
        extremes.forEach(
                term -> bases.addAll(List.of(term.range().low(), term.range().high())));
        for (BigInteger base : bases) {
            steps.forEach(step -> thresholds.addAll(List.of(base.add(step), base.subtract(step))));
        }
    }

    /** What the rules demand of a case, said of a position instead. */
    private void addConditionsOfGivens() {
        Map<SmtTerm, SmtTerm> renaming = play.space.asGivens(play.state);
        Set<SmtTerm> known = new HashSet<>(Terms.joined(play.state, play.space.parameters()));
        for (SmtTerm condition : play.space.start.allowed().conjuncts()) {
            SmtTerm fact = condition.with(renaming);
            if (!fact.equals(condition) && known.containsAll(SmtTerm.variables(List.of(fact)))) {
                others.add(fact);
            }
        }
    }
}
