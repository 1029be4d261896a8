package whowins.formula.terms;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongBinaryOperator;
import java.util.stream.Stream;
import whowins.formula.terms.IntOperations.Operation;
import whowins.formula.terms.Phrase.Level;

/** Scans of a list with one int of state, which starts at 0. A step is one or two operations on the state and the element. */
public final class ListFolds {
    private static final long[] SAMPLES = {0, 1, 2, 3, 5, -2, 8};

    /** Its words read the state {@code _s} and the element {@code _x}. */
    record Step(Phrase words, int cost, LongBinaryOperator function) {
        IntTerm over(ListTerm list) {
            Phrase.Definition scan = scan(words);
            return list.reduce(
                    scan.call("_self(0, @0)", list.phrase),
                    list.cost + cost,
                    xs -> ListOperations.fold(xs, 0, function));
        }
    }

    private ListFolds() {}

    /** The left fold of a step over a list, which halves the list so that its recursion stays shallow. */
    public static Phrase.Definition scan(Phrase step) {
        return new Phrase.Definition(
                "scan",
                "_s, _xs",
                Phrase.of(
                        Level.CONDITIONAL,
                        "_s if len(_xs) == 0 else (@0 where _x = _xs[0]) if len(_xs) == 1"
                                + " else _self(_self(_s, _front(_xs)), _back(_xs))",
                        step));
    }

    /** Cheapest first, and no two alike. */
    static List<Step> steps() {
        Step state = new Step(Phrase.atom("_s"), 0, (s, x) -> s);
        Step element = new Step(Phrase.X, 0, (s, x) -> x);
        List<Step> operands = List.of(
                state, element, new Step(Phrase.number(0), 0, (s, x) -> 0), new Step(Phrase.number(1), 0, (s, x) -> 1));
        List<Step> simple = new ArrayList<>();
        operands.forEach(other -> combine(state, other, 2, simple));
        List<Step> all = new ArrayList<>(simple);
        simple.forEach(inner -> operands.forEach(other -> combine(inner, other, 4, all)));
        Set<List<Long>> seen = new HashSet<>();
        all.removeIf(step -> !seen.add(Arrays.stream(SAMPLES)
                .boxed()
                .flatMap(s ->
                        Arrays.stream(SAMPLES).mapToObj(x -> step.function().applyAsLong(s, x)))
                .toList()));
        return all;
    }

    private static void combine(Step one, Step other, int cost, List<Step> steps) {
        Operation minus = IntOperations.MINUS;
        steps.add(applied(minus, one, other, cost));
        steps.add(applied(minus, other, one, cost));
        Stream.of(IntOperations.PLUS, IntOperations.MIN, IntOperations.MAX, IntOperations.DISTANCE)
                .forEach(operation -> steps.add(applied(operation, one, other, cost)));
    }

    private static Step applied(Operation operation, Step left, Step right, int cost) {
        return new Step(
                operation.of(left.words(), right.words()),
                cost,
                (s, x) -> operation
                        .function()
                        .applyAsLong(
                                left.function().applyAsLong(s, x),
                                right.function().applyAsLong(s, x)));
    }
}
