package whowins.formula.learn;

import java.util.Collection;
import java.util.List;

/**
 * A piece of the rules language, written out only when it is wanted. In a template, a mark and a digit stand for an
 * argument: {@code @0} as it is, {@code #0} as a left operand, {@code $0} as a right one, {@code !0} in brackets unless
 * it is an atom, and {@code ~0} as the one argument of a call. {@code _x}, {@code _y} and {@code _i} are bound names.
 */
record Phrase(Level level, String template, List<Phrase> arguments) {
    /** How tightly a phrase binds, loosest first. */
    enum Level {
        IFF,
        CONDITIONAL,
        OR,
        AND,
        COMPARISON,
        BITS,
        SUM,
        PRODUCT,
        COMPREHENSION,
        ATOM
    }

    static Phrase of(Level level, String template, Phrase... arguments) {
        return new Phrase(level, template, List.of(arguments));
    }

    static Phrase atom(String template, Phrase... arguments) {
        return of(Level.ATOM, template, arguments);
    }

    static Phrase number(long value) {
        return of(value < 0 ? Level.SUM : Level.ATOM, Long.toString(value));
    }

    static Phrase numbers(Collection<Long> values) {
        return atom(values.toString());
    }

    String text() {
        StringBuilder text = new StringBuilder();
        int at = 0;
        while (at < template.length()) {
            char mark = template.charAt(at++);
            if (!arguments.isEmpty() && "@#$!~".indexOf(mark) >= 0 && Character.isDigit(template.charAt(at))) {
                text.append(placed(mark, arguments.get(template.charAt(at++) - '0')));
            } else {
                text.append(mark);
            }
        }
        return text.toString();
    }

    private String placed(char mark, Phrase argument) {
        String text = argument.text();
        if (mark == '~' && argument.level == Level.COMPREHENSION) {
            return text.substring(1, text.length() - 1);
        }
        boolean bracketed = switch (mark) {
            case '#' -> argument.level.compareTo(level) < 0;
            case '$' -> argument.level.compareTo(level) <= 0;
            case '!' -> argument.level.compareTo(Level.COMPREHENSION) < 0;
            default -> false;
        };
        return bracketed ? "(" + text + ")" : text;
    }
}
