package whowins.formula.terms;

import static whowins.formula.terms.IntTerm.tabulate;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import whowins.compile.runtime.NumberTheory;
import whowins.formula.terms.IntOperations.Operation;
import whowins.formula.terms.Phrase.Level;

/**
 * Builds the lists of each cost from cheaper terms. The productions have a share of the budget each, so that the many lists that
 * take two terms do not crowd out the deep ones that take one.
 */
final class ListEnumerator {
    private static final int DEAREST_SOURCE = 2;

    private final TermPool pool;
    private final List<Operation> unary;
    private final List<Operation> tests;
    private final long[] noParameters;
    private final Quota ofOne;
    private final Quota withParameter;
    private final Quota ofTwo;

    ListEnumerator(TermPool pool, Set<Long> constants, int budget) {
        this.pool = pool;
        unary = IntOperations.unary(constants);
        tests = IntOperations.tests(constants);
        noParameters = new long[pool.rows()];
        ofOne = new Quota(budget * 3 / 5);
        withParameter = new Quota(budget / 4);
        ofTwo = new Quota(budget / 6);
    }

    void build(int cost) {
        for (ListOperations.Rearrangement operation : ListOperations.REARRANGEMENTS) {
            forLists(cost - operation.cost(), ofOne, list -> {
                if (list.isMarks() || !operation.needsMarks()) {
                    ofOne.count(pool.add(operation.of(list)));
                }
            });
            // The commonest operations on elements come before the rarer ones on lists.
            if (operation.equals(ListOperations.REARRANGEMENTS.get(ListOperations.COMMON))) {
                onElements(cost);
            }
        }
        withParameters(cost);
        for (int other = 1; other <= cost / 2; other++) {
            pairs(cost, other);
        }
    }

    /** The lists that a number is written or made of. */
    static List<ListTerm> ofNumber(IntTerm number, int cost) {
        if (Arrays.stream(number.values()).anyMatch(value -> value < 0)) {
            return List.of();
        }
        String positive = Arrays.stream(number.values()).allMatch(value -> value > 0) ? "@0" : "max(@0, 1)";
        return List.of(
                spelt(number, "factors(" + positive + ")", cost, x -> NumberTheory.factors(Math.max(x, 1), 0)),
                spelt(number, "_bits(@0)", cost, x -> tabulate((int) NumberTheory.bitlength(x), i -> x >> i & 1)),
                spelt(number, "digits(@0)", cost, x -> NumberTheory.digits(x, 0)),
                spelt(number, "divisors(" + positive + ")", cost + 1, x -> NumberTheory.divisors(Math.max(x, 1), 0)));
    }

    private static ListTerm spelt(IntTerm number, String template, int cost, LongFunction<long[]> function) {
        return new ListTerm(
                Phrase.atom(template, number.phrase()),
                cost,
                Arrays.stream(number.values()).mapToObj(function).toArray(long[][]::new));
    }

    private void onElements(int cost) {
        for (Operation test : tests) {
            forLists(cost - test.costOnElements(), ofOne, list -> {
                if (!list.isMarks()) {
                    filterAndMark(list, test, test.of(Phrase.X), cost, noParameters, ofOne);
                }
            });
        }
        for (Operation map : unary) {
            forLists(cost - map.costOnElements(), ofOne, list -> {
                if (!list.isMarks()) {
                    ofOne.count(pool.add(list.map(map.of(Phrase.X), cost, map.function(), noParameters)));
                }
            });
        }
    }

    /** A parameter that is a variable costs nothing. */
    private void withParameters(int cost) {
        for (int own = 1; own <= Math.min(DEAREST_SOURCE, cost - 1); own++) {
            int listCost = own;
            forParameters(cost - listCost, listCost, (list, parameter) -> {
                if (parameter.cost() == 1) {
                    withParameter.count(pool.add(list.cut("_take(@0, @1)", parameter, cost, true)));
                    withParameter.count(pool.add(list.cut("_drop(@0, @1)", parameter, cost, false)));
                }
            });

            for (Operation map : IntOperations.BINARY) {
                forParameters(
                        cost - listCost - map.costOnElements() + 1,
                        listCost,
                        (list, parameter) -> withParameter.count(pool.add(list.map(
                                map.of(Phrase.X, named(parameter)), cost, map.function(), parameter.values()))));
            }
            for (Operation test : IntOperations.COMPARISONS) {
                forParameters(
                        cost - listCost - test.costOnElements() + 1,
                        listCost,
                        (list, parameter) -> filterAndMark(
                                list,
                                test,
                                test.of(Phrase.X, named(parameter)),
                                cost,
                                parameter.values(),
                                withParameter));
            }
        }
    }

    private static Phrase named(IntTerm parameter) {
        return Phrase.atom("?0", parameter.phrase());
    }

    private void forParameters(int parameterCost, int listCost, BiConsumer<ListTerm, IntTerm> action) {
        for (IntTerm parameter : pool.intsCosting(parameterCost)) {
            forLists(listCost, withParameter, list -> {
                if ((!list.isMarks() || list.cost == 1) && (list.cost == 1 || parameterCost == 1)) {
                    action.accept(list, parameter);
                }
            });
        }
    }

    private void filterAndMark(
            ListTerm list, Operation test, Phrase condition, int cost, long[] parameters, Quota quota) {
        quota.count(pool.add(list.filter(condition, cost, test.function(), parameters)));
        if (quota == ofOne || cost <= DEAREST_SOURCE) {
            Phrase mark = Phrase.of(Level.CONDITIONAL, "1 if @0 else 0", condition);
            quota.count(pool.add(list.map(mark, cost, test.function(), parameters)));
        }
    }

    /** Combines two lists that are equally long, place by place. */
    private void pairs(int cost, int cheaper) {
        for (int extra = 0; extra <= 1; extra++) {
            int operationCost = extra + 1;
            for (ListTerm left : pool.listsCosting(cheaper)) {
                forLists(cost - cheaper - extra, ofTwo, right -> {
                    if (right.shape == left.shape && right.cost >= left.cost && !right.equals(left)) {
                        zip(left, right, operationCost, cost);
                    }
                });
            }
        }
    }

    private void zip(ListTerm left, ListTerm right, int operationCost, int cost) {
        for (Operation map : Stream.concat(IntOperations.COMMUTATIVE.stream(), Stream.of(IntOperations.MINUS))
                .toList()) {
            if (map.costOnElements() == operationCost) {
                zip(
                        left,
                        "[@2 for (_x, _y) in zip(@0, @1)]",
                        right,
                        map.of(Phrase.X, Phrase.Y),
                        cost,
                        (xs, ys) -> tabulate(xs.length, i -> map.function().applyAsLong(xs[i], ys[i])));
            }
        }
        if (operationCost == 1) {
            return;
        } else if (right.isMarks()) {
            zip(
                    left,
                    "[@2 for (_x, _y) in zip(@0, @1) if _y == 1]",
                    right,
                    Phrase.X,
                    cost,
                    (xs, ys) -> ListOperations.keep(xs, i -> ys[i] == 1));
        }
        zip(
                left,
                "[@2 for (_y, _x) in reverse(sorted(zip(@1, @0)))]",
                right,
                Phrase.X,
                cost,
                ListEnumerator::byFallingKey);
    }

    private void zip(
            ListTerm left, String template, ListTerm right, Phrase element, int cost, BinaryOperator<long[]> function) {
        Phrase words = Phrase.of(Level.COMPREHENSION, template, left.phrase, right.phrase, element);
        ofTwo.count(pool.add(left.combine(words, cost, right, function)));
    }

    private static long[] byFallingKey(long[] values, long[] keys) {
        return IntStream.range(0, values.length)
                .boxed()
                .sorted(Comparator.<Integer>comparingLong(i -> keys[i])
                        .thenComparingLong(i -> values[i])
                        .reversed())
                .mapToLong(i -> values[i])
                .toArray();
    }

    private void forLists(int cost, Quota quota, Consumer<ListTerm> action) {
        List<ListTerm> lists = pool.listsCosting(cost);
        for (int i = 0; i < lists.size() && quota.isOpen(); i++) {
            if (lists.get(i).longest > 1) {
                action.accept(lists.get(i));
            }
        }
    }
}
