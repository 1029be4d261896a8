package whowins.engine;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.SideNames;
import whowins.base.Source;
import whowins.engine.game.CaseSetup;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.ResumedCase;
import whowins.lang.ir.Case;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/** Reads a position as whowins shows it: {@code Bob to move: n = 12, counter = 3}, or {@code k = 2, parts 3, 4}. */
final class ShownPosition {
    private static final Pattern MOVER =
            Pattern.compile("\\s*+(?:Position:\\s*+)?(?:([\\p{L}\\p{N}]++)\\s++to move|Both move at once)"
                    + "(?:,\\s*+points\\s++(-?[0-9]++)\\s++to\\s++(-?[0-9]++))?:");

    /** No position is cut short before this many characters. */
    private static final int SHORTEST_CUT = 200;

    private static final Pattern PARTS =
            Pattern.compile("(?:^|,)\\s*+(?:no parts$|parts? (?!\\s*+=)(.*))", Pattern.DOTALL);

    private final CompiledGame game;
    private final Rules rules;

    /** Empty where both move at once, and null where nobody is named. */
    private final @Nullable String mover;

    private final @Nullable String parts;
    private final List<String> bindings;
    private final long[] points;
    private final boolean seemsCutShort;

    ShownPosition(CompiledGame game, List<String> words) {
        this.game = game;
        rules = game.rules();
        String text = String.join(" ", words).strip();
        // Messages quote a position.
        text = text.matches("(?s)`.+`") ? text.substring(1, text.length() - 1) : text;

        Matcher named = MOVER.matcher(text);
        boolean isNamed = named.lookingAt() && game.kind().isSequential() == (named.group(1) != null);
        mover = isNamed ? Objects.requireNonNullElse(named.group(1), "") : null;
        text = text.substring(mover == null ? 0 : named.end()).strip();
        points = isNamed && named.group(2) != null ? points(rules, named.group(2), named.group(3)) : new long[2];
        seemsCutShort = text.startsWith("..., ") || (text.endsWith("...") && text.length() >= SHORTEST_CUT);
        if (isNamed && seemsCutShort) {
            throw cutShort();
        }
        Matcher listed = PARTS.matcher(text);
        parts = game.kind().sum() && listed.find() ? Objects.requireNonNullElse(listed.group(1), "") : null;
        bindings = ShellWords.split(parts == null ? text : text.substring(0, listed.start()));
    }

    private static long[] points(Rules rules, String first, String second) {
        if (!rules.scored() || rules.hasOrdinalScores()) {
            throw Mistake.inInput("this position states points, but nobody gains any in this game");
        }
        try {
            return new long[] {Long.parseLong(first), Long.parseLong(second)};
        } catch (NumberFormatException tooLong) {
            throw Mistake.inInput("the points of this position do not fit in 64 bits");
        }
    }

    private static Mistake cutShort() {
        return Mistake.inInput("this position was cut short at `...`, as it is too long to show")
                .withNote("`solve --json` gives it whole, as `fullPosition`.");
    }

    /** The mistake to report for one that reading has met. */
    Mistake explained(Mistake mistake) {
        return seemsCutShort
                        && (parts != null
                                || bindings.stream()
                                        .anyMatch(word ->
                                                !CaseArguments.nameOf(word).isEmpty()))
                ? cutShort()
                : mistake;
    }

    boolean namesMover() {
        return mover != null;
    }

    /** Parts, or a var. */
    boolean namesWhatNoInputHas() {
        return parts != null
                || rules.vars().stream().map(Rules.Definition::variable).anyMatch(this::names);
    }

    /** Play may take a given out of its bounds, so where they are all there, a position may have been meant. */
    Mistake withHint(Mistake inInput) {
        List<Variable> state = game.traits().state();
        String side = SideNames.of(rules.players()).get(0);
        return !state.isEmpty() && state.stream().allMatch(this::names)
                ? inInput.withNote("If this is from the middle of a game, say so before it, as in `"
                        + (game.kind().isSequential() ? side + " to move" : "Both move at once") + ":`.")
                : inInput;
    }

    private boolean names(Variable variable) {
        return bindings.stream().map(CaseArguments::nameOf).anyMatch(variable.name()::equals);
    }

    CaseSetup setUp(Meter meter) {
        Case values = game.format(meter).constants();
        Set<Variable> named = new HashSet<>();
        for (String word : bindings) {
            Variable variable = rules.vars().stream()
                    .map(Rules.Definition::variable)
                    .filter(each -> each.name().equals(CaseArguments.nameOf(word)))
                    .findAny()
                    .orElseGet(() -> CaseArguments.given(rules, word));
            named.add(variable);
            values = CaseArguments.bind(game, values, variable, word, meter);
        }
        return new ResumedCase(game, values, named, meter)
                .setUp(side(), game.kind().sum() ? pieces(values, meter) : null, points);
    }

    private @Nullable Integer side() {
        List<String> names = SideNames.of(rules.players());
        if (mover == null || mover.isEmpty()) {
            return mover == null ? null : 0;
        }
        int side = (names.contains(mover) ? names : List.of("first", "second")).indexOf(mover);
        if (side < 0 && mover.equals(SideNames.EITHER) && !game.kind().partisan()) {
            return 0;
        } else if (side < 0) {
            throw Mistake.inInput(
                    "expected " + names.get(0) + " or " + names.get(1) + " to move, but found `" + mover + "`");
        }
        return side;
    }

    private List<Piece> pieces(Case values, Meter meter) {
        if (parts == null) {
            throw Mistake.inInput(
                    "in the middle of this game a position ends with its parts, as in `parts 3, 4` or `no parts`");
        }
        List<Type> types = game.traits().state().stream().map(Variable::type).toList();
        Type part = types.size() == 1 ? types.get(0) : new Type.TupleOf(types);
        Object list =
                game.valueOf(new Source("parts", "[" + parts + "]"), new Type.ListOf(part), List.of(), values, meter);
        return Values.elements(list).stream()
                .map(each -> types.size() == 1
                        ? Piece.of(new Object[] {each})
                        : Piece.of(Values.elements(each).toArray()))
                .toList();
    }
}
