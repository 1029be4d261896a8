package whowins.engine.game;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import whowins.base.Mistake;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.InputType;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Values;

/** The letters that a position can hold: those that the input allows, and those that the rules spell out. */
final class PlayAlphabet {
    private final BitSet letters = new BitSet();

    /** Whether the rules compute letters, so that any may occur. */
    private boolean isOpen;

    PlayAlphabet(Rules rules, Case constants) {
        List<Expr> roots = new ArrayList<>(Traversal.ofPlay(rules));

        rules.constants()
                .forEach(each -> lettersOf(
                                constants.get(each.variable()), each.variable().type())
                        .forEach(letters::set));
        for (Rules.Given given : rules.givens()) {
            roots.addAll(Traversal.expressions(given.input()));
            for (InputType input : Traversal.inputTypes(given.input())) {
                if (input instanceof InputType.Choice choice) {
                    choice.words().stream().flatMapToInt(String::codePoints).forEach(letters::set);
                }
            }
        }
        Traversal.reachable(roots).forEach(this::add);
    }

    /** Throws a {@link Mistake} for a letter that play cannot have put there, such as an O for a 0. */
    void require(String name, Object value, Type type) {
        lettersOf(value, type)
                .filter(letter -> !isOpen && !letters.get(letter))
                .findFirst()
                .ifPresent(letter -> {
                    throw Mistake.inInput("`" + name + "` has the letter "
                            + ValueText.literal((long) letter, Type.LETTER)
                            + ", which these rules never use; expected letters of "
                            + ValueText.abridged(letters.stream().asLongStream().toArray(), Type.WORD));
                });
    }

    private void add(Expr node) {
        if (node instanceof Expr.Literal literal) {
            lettersOf(literal.value(), literal.type()).forEach(letters::set);
        } else if (node instanceof Expr.Range range && range.type().equals(Type.WORD)) {
            if (range.low() instanceof Expr.Literal low && range.high() instanceof Expr.Literal high) {
                IntStream.rangeClosed(((Long) low.value()).intValue(), ((Long) high.value()).intValue())
                        .forEach(letters::set);
            } else {
                isOpen = true;
            }
        } else if (node instanceof Expr.Library call) {
            isOpen |= call.builtin() == Builtin.LETTER
                    || call.builtin() == Builtin.JOIN
                    || call.builtin() == Builtin.DECIMAL;
        } else {
            isOpen |= node instanceof Expr.Format;
        }
    }

    private static IntStream lettersOf(Object value, Type type) {
        if (type instanceof Type.Atom) {
            return type == Type.LETTER ? IntStream.of(((Long) value).intValue()) : IntStream.empty();
        }
        return IntStream.range(0, Values.length(value)).flatMap(i -> lettersOf(Values.element(value, i), type.at(i)));
    }
}
