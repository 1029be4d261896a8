package whowins.formula.terms;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import whowins.formula.terms.Phrase.Definition;
import whowins.formula.terms.Phrase.Level;

/** Writes a phrase as one line of rules text: the expression, and then each {@code def} that it needs. */
public final class ProgramText {
    /** A term that is written twice gets a name if its text is longer than this. */
    private static final int LONGEST_REPEATED = 24;

    /** What a use inside a loop counts for. */
    private static final int IN_LOOP = 1000;

    private final FreeNames names;
    private final Map<Definition, String> functions = new HashMap<>();
    private final Set<String> used = new HashSet<>();
    private final List<String> declarations = new ArrayList<>();
    private Map<Phrase, String> shared = Map.of();
    private String self = "";

    private record Written(String text, Level level) {}

    private ProgramText(FreeNames names) {
        this.names = names;
    }

    public static String of(Phrase phrase, FreeNames names) {
        ProgramText program = new ProgramText(names);
        String expression = program.scope(phrase).text();
        program.declarations.add(0, expression);
        return String.join("; ", program.declarations);
    }

    private Written scope(Phrase phrase) {
        Map<Phrase, Integer> uses = new LinkedHashMap<>();
        count(phrase, 1, uses);
        Map<Phrase, String> outer = shared;
        shared = new HashMap<>();
        StringJoiner bindings = new StringJoiner(", ", " where ", "").setEmptyValue("");
        uses.forEach((term, count) -> {
            Written value = count > 1 && !isOpen(term) ? write(term) : null;
            boolean isPlain = value == null || value.text().matches("-?\\w+");
            if (value != null && !isPlain && (count >= IN_LOOP || value.text().length() > LONGEST_REPEATED)) {
                String name = unused("t", 1);
                bindings.add(name + " = " + bracketed(value, value.level() == Level.WHERE));
                shared.put(term, name);
            }
        });
        Written body = write(phrase);
        shared = outer;
        return bindings.length() == 0
                ? body
                : new Written(bracketed(body, body.level() == Level.WHERE) + bindings, Level.WHERE);
    }

    /** Counts the uses of each part, inner ones first. */
    private static void count(Phrase phrase, int weight, Map<Phrase, Integer> uses) {
        if (!uses.containsKey(phrase) && phrase.kind() == Phrase.Kind.TEMPLATE) {
            for (int i = 0; i < phrase.arguments().size(); i++) {
                count(phrase.arguments().get(i), phrase.template().contains("?" + i) ? IN_LOOP : 1, uses);
            }
        }
        if (phrase.kind() != Phrase.Kind.SCOPE
                && (phrase.kind() == Phrase.Kind.TEMPLATE || weight > 1 || phrase.level() == Level.COMPREHENSION)) {
            uses.merge(phrase, weight, Integer::sum);
        }
    }

    /** Whether it reads a variable that a loop around it binds. */
    private static boolean isOpen(Phrase phrase) {
        return phrase.kind() == Phrase.Kind.TEMPLATE
                && (phrase.arguments().isEmpty()
                        || (!phrase.template().contains(" for ")
                                && phrase.arguments().stream().anyMatch(ProgramText::isOpen)));
    }

    private Written write(Phrase phrase) {
        String name = shared.get(phrase);
        if (name != null) {
            return new Written(name, Level.ATOM);
        }
        return switch (phrase.kind()) {
            case VERBATIM -> new Written(phrase.template(), phrase.level());
            case SCOPE -> scope(phrase.arguments().get(0));
            case TEMPLATE -> new Written(filled(phrase), phrase.level());
        };
    }

    private String filled(Phrase phrase) {
        String template = phrase.template();
        StringBuilder text = new StringBuilder();
        int at = 0;
        while (at < template.length()) {
            char mark = template.charAt(at++);
            if ("@#$!~?".indexOf(mark) >= 0 && Character.isDigit(template.charAt(at))) {
                Phrase argument = phrase.arguments().get(template.charAt(at++) - '0');
                text.append(placed(mark, write(argument), phrase.level()));
            } else if (mark == '_') {
                int from = at;
                while (at < template.length()
                        && Character.isJavaIdentifierPart(template.charAt(at))
                        && template.charAt(at) != '$') {
                    at++;
                }
                text.append(name(template.substring(from, at), phrase.callee()));
            } else {
                text.append(mark);
            }
        }
        return text.toString();
    }

    private static String placed(char mark, Written argument, Level around) {
        if (mark == '~' && argument.level() == Level.COMPREHENSION) {
            return argument.text().substring(1, argument.text().length() - 1);
        }
        return bracketed(
                argument,
                argument.level() == Level.WHERE
                        || switch (mark) {
                            case '#' -> argument.level().compareTo(around) < 0;
                            case '$' -> argument.level().compareTo(around) <= 0;
                            case '!', '?' -> argument.level().compareTo(Level.COMPREHENSION) < 0;
                            default -> false;
                        });
    }

    private static String bracketed(Written written, boolean needsBrackets) {
        return needsBrackets ? "(" + written.text() + ")" : written.text();
    }

    private String name(String word, @Nullable Definition callee) {
        Definition function = word.equals("self") ? callee : HelperFunctions.named(word);
        return function != null ? define(function) : word.equals("self") ? self : names.fresh(word);
    }

    private String define(Definition function) {
        String name = functions.get(function);
        if (name == null) {
            name = unused(function.name(), 0);
            functions.put(function, name);
            String outer = self;
            self = name;
            String parameters = write(function.parameters()).text();
            String body = scope(function.body()).text();
            declarations.add("def " + name + "(" + parameters + ") = " + body);
            self = outer;
        }
        return name;
    }

    /** @param from the first number to put after the stem, where 0 is none */
    private String unused(String stem, int from) {
        for (int i = from; ; i++) {
            String name = i == 0 ? stem : stem + i;
            if (names.fresh(name).equals(name) && used.add(name)) {
                return name;
            }
        }
    }
}
