package whowins.oracle;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.InputType;
import whowins.lang.ir.Rules;
import whowins.lang.ir.StructureKind;
import whowins.lang.ir.Values;

/** Seeded inputs for {@link RandomRules}, whose bounds read no name. */
public final class RandomCases {
    private final Dice dice;
    private final Oracle oracle;
    private final List<String> tokens = new ArrayList<>();

    private RandomCases(Rules rules, long seed) {
        dice = new Dice(seed);
        oracle = new Oracle(rules, 0);
    }

    /** The header or the count, if there is one, and then one case on each line. */
    public static String input(Rules rules, long seed, int count) {
        RandomCases cases = new RandomCases(rules, seed);
        String header = rules.cases().count() == Rules.Count.COUNTED ? count + "\n" : cases.line(rules, true, count);
        return header + Dice.repeated(count, "", () -> cases.line(rules, false, count));
    }

    private String line(Rules rules, boolean isHeader, int count) {
        tokens.clear();
        for (Rules.Given given : rules.givens()) {
            if (given.inHeader() == isHeader
                    && given.variable().equals(rules.cases().counter())) {
                tokens.add(Integer.toString(count));
            } else if (given.inHeader() == isHeader) {
                write(given.input());
            }
        }
        return tokens.isEmpty() ? "" : String.join(" ", tokens) + "\n";
    }

    private void write(InputType input) {
        if (input instanceof InputType.Int bounds) {
            tokens.add(Long.toString(between(bounds.low(), bounds.high())));
        } else if (input instanceof InputType.Tuple tuple) {
            tuple.elements().forEach(this::write);
        } else if (input instanceof InputType.Sequence sequence) {
            long length = between(sequence.length().low(), sequence.length().high());
            if (sequence.length().isRange()) {
                tokens.add(Long.toString(length));
            }
            for (long i = 0; i < length; i++) {
                write(sequence.element());
            }
        } else if (input instanceof InputType.Structure structure) {
            write(structure, ((Long) value(structure.vertices())).intValue());
        } else {
            InputType.Text word = (InputType.Text) input;
            String[] letters = Values.text((long[]) value(word.alphabet())).split("");
            int length = (int) between(word.length().low(), word.length().high());
            tokens.add(Dice.repeated(length, "", () -> dice.pick(letters)));
        }
    }

    private void write(InputType.Structure structure, int n) {
        List<Integer> names = shuffled(IntStream.rangeClosed(1, n).boxed().toList());
        StructureKind kind = structure.kind();
        if (!kind.hasEdges()) {
            IntStream.range(kind == StructureKind.PARENTS ? 1 : 0, n)
                    .map(i -> kind == StructureKind.PARENTS ? dice.between(1, i) : names.get(i))
                    .forEach(vertex -> tokens.add(Integer.toString(vertex)));
            return;
        }
        List<String> edges = new ArrayList<>();
        for (int to = 0; to < n; to++) {
            int parent = dice.between(0, Math.max(0, to - 1));
            for (int from = 0; from < (kind == StructureKind.DIGRAPH ? n : to); from++) {
                if (kind == StructureKind.TREE ? from == parent : from != to) {
                    edges.add(names.get(from) + " " + names.get(to));
                }
            }
        }
        int count = kind.countsEdges() ? ((Long) value(structure.edges())).intValue() : n - 1;
        for (String edge : shuffled(edges).subList(0, count)) {
            tokens.add(edge);
            if (structure.label() != null) {
                write(structure.label());
            }
        }
    }

    private <T> List<T> shuffled(List<T> elements) {
        List<T> shuffled = new ArrayList<>();
        elements.forEach(each -> shuffled.add(dice.between(0, shuffled.size()), each));
        return shuffled;
    }

    private long between(Expr low, Expr high) {
        long least = (Long) value(low);
        return least + dice.between(0, (int) ((Long) value(high) - least));
    }

    private Object value(Expr expr) {
        return oracle.evaluate(expr, Case.of());
    }
}
