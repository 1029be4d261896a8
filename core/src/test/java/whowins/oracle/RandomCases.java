package whowins.oracle;

import java.util.ArrayList;
import java.util.List;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.InputType;
import whowins.lang.ir.Rules;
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

    /** One case on each line. */
    public static String input(Rules rules, long seed, int count) {
        RandomCases cases = new RandomCases(rules, seed);
        return Dice.repeated(count, "", () -> {
            cases.tokens.clear();
            rules.givens().forEach(given -> cases.write(given.input()));
            return String.join(" ", cases.tokens) + "\n";
        });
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
        } else {
            InputType.Text word = (InputType.Text) input;
            String[] letters = Values.text((long[]) value(word.alphabet())).split("");
            int length = (int) between(word.length().low(), word.length().high());
            tokens.add(Dice.repeated(length, "", () -> dice.pick(letters)));
        }
    }

    private long between(Expr low, Expr high) {
        long least = (Long) value(low);
        return least + dice.between(0, (int) ((Long) value(high) - least));
    }

    private Object value(Expr expr) {
        return oracle.evaluate(expr, Case.of());
    }
}
