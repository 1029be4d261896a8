package whowins.formula.terms;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongBinaryOperator;
import whowins.base.Meter;
import whowins.formula.terms.IntOperations.Operation;
import whowins.lang.ir.Case;

/** Bottom-up enumeration: builds the lists and ints of each cost from cheaper ones, for as long as the budget lasts. */
public final class TermEnumerator {
    private static final int DEAREST = 12;

    /** Dearer lists get only the common reductions. */
    private static final int DEAREST_FOR_RARE = 3;

    private static final int MOST_SPELT = 3;
    private static final int LISTS_PER_SCAN = 4;

    /**
     * How many terms to build. Every list is reduced in a dozen ways besides.
     *
     * @param ints of those that are made of other ints
     */
    public record Breadth(int lists, int ints) {}

    private final TermPool pool;
    private final List<Operation> unary;
    private final Quota ofOne;
    private final Quota ofTwo;
    private final Quota scans;
    private final List<ListFolds.Step> steps;

    private TermEnumerator(TermPool pool, Set<Long> constants, Breadth breadth) {
        this.pool = pool;
        unary = IntOperations.unary(constants);
        ofOne = new Quota(breadth.ints() / 2);
        ofTwo = new Quota(breadth.ints() / 2);
        scans = new Quota(breadth.lists() / LISTS_PER_SCAN);
        steps = breadth.lists() < 100 * LISTS_PER_SCAN ? List.of() : ListFolds.steps();
    }

    public static TermPool run(Vocabulary vocabulary, List<Case> examples, Breadth breadth, Meter meter) {
        return run(vocabulary, examples, breadth, DEAREST, meter);
    }

    /** The same with only the plainest ints, which is far quicker. */
    public static TermPool listsOnly(Vocabulary vocabulary, List<Case> examples, Breadth breadth, Meter meter) {
        return run(vocabulary, examples, breadth, 2, meter);
    }

    private static TermPool run(
            Vocabulary vocabulary, List<Case> examples, Breadth breadth, int dearestInt, Meter meter) {
        TermPool pool = new TermPool(examples.size(), vocabulary.names(), meter);
        Atoms atoms = new Atoms(vocabulary.inputs(), examples);
        atoms.trees.stream().limit(1).forEach(tree -> tree.addTo(atoms, meter));
        boolean hasLists = atoms.hasLists();
        atoms.scalars.stream()
                .limit(MOST_SPELT)
                .forEach(number -> atoms.lists.addAll(ListEnumerator.ofNumber(number, hasLists ? 4 : 2)));
        atoms.facts.forEach(pool::add);
        // Without a list among the inputs, arithmetic is the likelier.
        Breadth shared = hasLists ? breadth : new Breadth(breadth.lists() / 8, 3 * breadth.ints());
        ListEnumerator lists = new ListEnumerator(pool, vocabulary.constants(), shared.lists());
        TermEnumerator ints = new TermEnumerator(pool, vocabulary.constants(), shared);
        for (int level = 1; level <= DEAREST; level++) {
            int cost = level;
            atoms.ints.stream().filter(atom -> atom.cost() == cost).forEach(pool::add);
            atoms.lists.stream().filter(atom -> atom.cost == cost).forEach(pool::add);
            lists.build(cost);
            if (cost <= dearestInt) {
                ints.build(cost);
            }
        }
        return pool;
    }

    private void build(int cost) {
        for (IntTerm place : cost > 1 && cost <= DEAREST_FOR_RARE ? pool.intsCosting(1) : List.<IntTerm>of()) {
            pool.listsCosting(cost).stream()
                    .map(list -> list.at(place))
                    .filter(Objects::nonNull)
                    .forEach(pool::add);
        }
        for (int listCost = cost - 1; listCost >= 1; listCost--) {
            for (ListTerm list : pool.listsCosting(listCost)) {
                for (ListOperations.Reduction reduction : ListOperations.reductions(list)) {
                    if (listCost + reduction.cost() == cost
                            && (reduction.cost() == 1 || listCost <= DEAREST_FOR_RARE)) {
                        pool.add(reduction.of(list), list);
                    }
                }
            }
        }
        for (ListFolds.Step step : steps) {
            for (ListTerm list :
                    cost - step.cost() <= 2 ? pool.listsCosting(cost - step.cost()) : List.<ListTerm>of()) {
                if (scans.isOpen()) {
                    scans.count(pool.add(step.over(list), list));
                }
            }
        }
        // Each pair of costs gets every operation before the next does, from the most even split on.
        for (int operationCost = 1; operationCost <= 2; operationCost++) {
            int both = cost - operationCost;
            for (int cheaper = both / 2; cheaper >= 1; cheaper--) {
                combine(pool.intsCosting(both - cheaper), pool.intsCosting(cheaper), operationCost, cost);
            }
        }
        for (Operation operation : unary) {
            for (IntTerm term : pool.intsCosting(cost - operation.cost())) {
                if (ofOne.isOpen()) {
                    ofOne.count(apply(operation, term, term, cost));
                }
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // A pool holds each term once.
    private void combine(List<IntTerm> lefts, List<IntTerm> rights, int operationCost, int cost) {
        for (IntTerm left : lefts) {
            for (IntTerm right : rights) {
                if (!ofTwo.isOpen()) {
                    return;
                } else if (left == right) {
                    break;
                }
                for (Operation operation : IntOperations.COMMUTATIVE) {
                    if (operation.cost() == operationCost) {
                        ofTwo.count(apply(operation, right, left, cost));
                    }
                }
                for (Operation operation : IntOperations.BINARY) {
                    if (operation.cost() == operationCost) {
                        ofTwo.count(apply(operation, left, right, cost));
                        ofTwo.count(apply(operation, right, left, cost));
                    }
                }
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // As above.
    private boolean apply(Operation operation, IntTerm left, IntTerm right, int cost) {
        LongBinaryOperator function = operation.function();
        long[] xs = left.values();
        long[] ys = right.values();
        long[] values = new long[xs.length];
        for (int row = 0; row < values.length; row++) {
            values[row] = function.applyAsLong(xs[row], ys[row]);
            if (values[row] == IntTerm.UNDEFINED) {
                return false;
            }
        }
        Phrase words = left == right ? operation.of(left.phrase()) : operation.of(left.phrase(), right.phrase());
        return pool.add(new IntTerm(words, cost, values));
    }
}
