package whowins.oracle;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import whowins.lang.ir.Type;

/** Seeded, well-typed rules files, as text. Their givens allow only small cases. */
public final class RandomRules {
    private enum Course {
        /** Every move makes a piece smaller. */
        SHRINKING,
        /** Moves do anything, but each burns fuel. */
        FUELLED,
        /** Positions may repeat. */
        WANDERING
    }

    private record Named(String name, NaivePiece piece) {}

    private final Dice dice;
    private final RandomExpressions values;
    private final StringBuilder text = new StringBuilder("cases eof\n" + RandomExpressions.FUNCTIONS);
    private final List<Named> state = new ArrayList<>();
    private Course course = Course.SHRINKING;
    private boolean hasParts;
    private boolean scored;
    private boolean partisan;
    private boolean bindsOneInt = true;

    private RandomRules(long seed, int safePerRisky) {
        dice = new Dice(seed);
        values = new RandomExpressions(dice, safePerRisky);
    }

    /** Rules that only print expressions of their givens. */
    public static String formulas(long seed) {
        RandomRules rules = new RandomRules(seed, 60);
        rules.constants();
        for (String name : List.of("p", "q", "r")) {
            rules.given(name, rules.dice.pick(NaivePiece.ALL));
        }
        for (int i = 0; i < 6; i++) {
            rules.line("print " + rules.values.of(rules.dice.pick(RandomExpressions.TYPES), 3));
        }
        return rules.text.toString();
    }

    /** A small game of alternating moves, which prints its answers. */
    public static String game(long seed) {
        return new RandomRules(seed, 300).game();
    }

    /** A small {@code both} game, which prints its answers. */
    public static String simultaneousGame(long seed) {
        return new RandomRules(seed, 100).simultaneousGame();
    }

    /** The game of alternating moves with wider bounds and more fuel, so that it has thousands of positions or more. */
    public static String largeGame(long seed) {
        return game(seed)
                .replace(" 0..7\n", " 20..300\n")
                .replace("(3) of 0..", "(5) of 1..1")
                .replace("(0..4) of ", "(7..9) of ")
                .replace("(1..3) of (0..2", "(4..6) of (2..5")
                .replace("(0..3, 1..3)", "(30..90, 30..90)")
                .replace("word(2..4)", "word(9..14)")
                .replace("var fuel = ", "var fuel = 1");
    }

    private String game() {
        course = dice.pick(
                List.of(Course.SHRINKING, Course.SHRINKING, Course.FUELLED, Course.FUELLED, Course.WANDERING));
        hasParts = dice.oneIn(3);
        scored = course != Course.WANDERING && dice.oneIn(3);
        partisan = dice.oneIn(3);
        if (dice.oneIn(3)) {
            line("players Ann, \"Bo b\", Tie");
        }
        constants();
        line("given setting: 0..2");
        values.offer("setting", Type.INT);
        if (dice.oneIn(4)) {
            line(filled("starts first if $b else second"));
        }
        boolean normal = hasParts ? play(this::parts) : play(this::wholePosition);
        if (course == Course.WANDERING && dice.oneIn(2)) {
            line("forever: " + dice.pick("first wins", "second wins", "draw"));
        }
        prints(normal);
        return text.toString();
    }

    private String simultaneousGame() {
        course = dice.oneIn(8) ? Course.WANDERING : dice.pick(List.of(Course.SHRINKING, Course.FUELLED));
        scored = dice.oneIn(2);
        constants();
        line("given setting: 0..2");
        values.offer("setting", Type.INT);
        line("var lead = 0");
        values.scoped(() -> {
            wholePosition();
            line(values.scoped(this::both));
            if (dice.oneIn(3)) {
                line("end if " + filled("$i == $i % 3 and $b") + ": "
                        + filled(scored ? "score $i % 9 - 4" : "$p wins"));
            }
            if (!scored) {
                line("stuck: [nobody, first, second][lead] wins");
            } else if (dice.oneIn(2)) {
                line(filled("stuck: score $i % 9 - 4"));
            }
            return "";
        });
        if (bindsOneInt && dice.oneIn(4)) {
            line("played [(1, 2)] * setting");
            line("print points");
        }
        line("print " + dice.pick("winner", "value", "value", "\"{case}: {winner} {value}\""));
        if (dice.oneIn(3)) {
            line("print [value < 0, value == 0, 1 >= value, value > value(setting = 1)]");
        }
        return text.toString();
    }

    /** The payoff depends on both choices and wraps around, so that pure strategies are often not optimal. */
    private String both() {
        String rows = "k in " + dice.pick("0..1", "0..2", "[2, 1, 2]", "0..setting");
        List<String> body = new ArrayList<>();
        if (course == Course.SHRINKING) {
            Named target = dice.pick(state);
            String[] shrinking = dice.pick(target.piece.shrinking())
                    .replace("@", target.name)
                    .split(": ", 2);
            bindsOneInt = !shrinking[0].contains("for j");
            String choice = bindsOneInt ? "k" : "(k, j)";
            rows = choice + " in [" + choice + " " + shrinking[0] + "]";
            body.add(shrinking[1]);
        }
        String head = "both m for " + rows + " for h in " + dice.pick("1..2", "0..2", "0..3", "setting..2");
        if (course == Course.FUELLED) {
            head += " if fuel > 0";
        } else if (dice.oneIn(3)) {
            head += filled(" if $b or $i % 2 == 0");
        }
        values.offer("k", Type.INT);
        values.offer("h", Type.INT);
        body.add(0, filled(scored ? "gain (k * 3 + h * 2 + $i) % 5, $i % 2" : "lead = (lead + k * h + h + $i) % 3"));
        if (dice.oneIn(6)) {
            // It fails in one cell of some positions.
            body.add("if h == setting + 1: lead /= abs(k - 1)");
        }
        if (course != Course.SHRINKING) {
            body.addAll(block(1));
        }
        if (course == Course.FUELLED) {
            body.add("fuel -= 1");
        }
        return head + ":\n    " + String.join("\n    ", body);
    }

    private void constants() {
        for (int i = dice.between(0, 2); i > 0; i--) {
            definition("const", dice.pick(RandomExpressions.TYPES));
        }
    }

    private void definition(String keyword, Type type) {
        String value = values.of(type, 2);
        line(keyword + " " + values.declare(type) + " = " + value);
    }

    private void given(String name, NaivePiece piece) {
        line("given " + name + ": " + piece.input());
        offer(name, piece);
    }

    private void offer(String name, NaivePiece piece) {
        state.add(new Named(name, piece));
        values.offer(piece.readings().contains("@") || !piece.type().isScalar() ? name : "0", piece.type());
        for (String reading : piece.readings()) {
            values.offer(values.fill(reading, Type.INT, 0).replace("@", name), Type.INT);
        }
    }

    private void wholePosition() {
        given("p", dice.pick(NaivePiece.ALL));
        if (dice.oneIn(3)) {
            given("q", dice.pick(NaivePiece.ALL));
        }
        if (dice.oneIn(3)) {
            definition("var", dice.pick(RandomExpressions.TYPES));
        }
        if (course == Course.FUELLED) {
            line("var fuel = " + dice.between(2, 4));
            values.offer("fuel", Type.INT);
        }
        line("def view(x) = "
                + values.scoped(() -> {
                    values.offer("x", Type.INT);
                    return values.of(Type.INT, 2);
                }));
        values.offer("view(1)", Type.INT);
    }

    private void parts() {
        NaivePiece piece = dice.oneIn(2) ? NaivePiece.HEAP : dice.pick(NaivePiece.ALL);
        line("given pieces: " + dice.pick("list", "bag") + "(1..2) of " + piece.input());
        line(course == Course.FUELLED ? "parts (p, fuel) in [(x, 2) for x in pieces]" : "parts p in pieces");
        offer("p", piece);
    }

    /** Writes the position, the moves and the endings, and tells whether the game is impartial and in normal play. */
    private boolean play(Runnable position) {
        List<String> endings = new ArrayList<>();
        values.scoped(() -> {
            position.run();
            if (partisan) {
                values.offer("me", Type.PLAYER);
                values.offer("[1, 2][other]", Type.INT);
            }
            for (int i = dice.between(1, 3); i > 0; i--) {
                line(values.scoped(this::move));
            }
            while (dice.oneIn(4)) {
                endings.add("end if " + filled("$i == $i % 3 and $b") + ": " + result(!hasParts));
            }
            if (dice.oneIn(3)) {
                endings.add("stuck: " + result(!hasParts));
            }
            return "";
        });
        endings.forEach(this::line);
        return !partisan && !scored && endings.isEmpty() && course != Course.WANDERING;
    }

    private String result(boolean mayRead) {
        if (scored) {
            return dice.oneIn(4) ? "draw" : "score " + (mayRead ? filled("$i % 9 - 4") : dice.between(-3, 3));
        }
        return mayRead && dice.oneIn(4)
                ? filled("$p wins")
                : dice.pick("me wins", "me wins", "other wins", "other wins", "first wins", "second wins", "draw");
    }

    private String move() {
        Named target = dice.pick(state);
        String[] shrinking =
                dice.pick(target.piece.shrinking()).replace("@", target.name).split(": ", 2);
        boolean shrinks = course == Course.SHRINKING || (course == Course.WANDERING && dice.oneIn(2));
        String head = shrinks ? shrinking[0] : "for k in " + dice.pick("0..1", "1..2", "[2, 0, 2]", "1..setting");
        bindsOneInt &= !head.contains("for j");
        values.offer("k", Type.INT);
        if (course == Course.FUELLED) {
            head = "if fuel > 0 " + head;
        }
        if (dice.oneIn(3)) {
            head += filled(partisan && dice.oneIn(2) ? " if me == first or $b" : " if $b or $i % 2 == 0");
        }
        List<String> body = new ArrayList<>();
        if (shrinks) {
            body.add(shrinking[1]);
        } else {
            body.addAll(block(2));
        }
        if (course == Course.FUELLED) {
            body.add("fuel -= 1");
        }
        extras(body, target);
        return "move m " + head + ":\n    " + String.join("\n    ", body);
    }

    private void extras(List<String> body, Named target) {
        if (scored) {
            body.add(dice.oneIn(2) ? 0 : body.size(), dice.pick("gain k", "gain 1", "gain k % 2 - setting"));
            if (dice.oneIn(2)) {
                body.add(filled("gain $i % 7 - 2"));
            }
        }
        if (partisan && dice.oneIn(3)) {
            body.add(filled("if $b: again"));
        }
        if (hasParts && course != Course.WANDERING && dice.oneIn(2)) {
            String part = course == Course.FUELLED ? "(p, fuel)" : "p";
            String pieces = NaivePiece.HEAP.equals(target.piece) && course == Course.SHRINKING
                    ? dice.pick("[p / 2, p - p / 2]", "[p / 2] * (k % 3)", "[x for x in [p - 1, 1] if 0 < x <= p]")
                    : dice.pick("[]", "[@]", course == Course.FUELLED ? "[@, @]" : "bag([@])")
                            .replace("@", part);
            body.add((dice.oneIn(2) ? filled("if $b: ") : "") + "split " + pieces);
        }
    }

    private List<String> block(int depth) {
        List<String> lines = new ArrayList<>();
        values.scoped(() -> {
            for (int i = dice.between(1, 2); i > 0; i--) {
                statement(lines, depth);
            }
            return "";
        });
        return lines;
    }

    private void statement(List<String> lines, int depth) {
        int kind = depth == 0 ? 0 : dice.between(0, 7);
        if (kind == 5) {
            Type type = dice.pick(RandomExpressions.TYPES);
            String value = values.of(type, 2);
            String name = values.declare(type);
            lines.add("let " + name + " = " + value);
            lines.add("if " + filled("$b") + ": " + name + " = " + values.of(type, 1));
            statement(lines, depth - 1);
        } else if (kind == 6) {
            nest(lines, filled("if $b"), depth);
            if (dice.oneIn(2)) {
                nest(lines, "else", depth);
            }
        } else if (kind == 7) {
            values.scoped(() -> nest(lines, values.loop(1), depth));
        } else {
            Named target = dice.pick(state);
            Function<NaivePiece, List<String>> choices =
                    course == Course.FUELLED && dice.oneIn(2) ? NaivePiece::wild : NaivePiece::wandering;
            lines.add(values.fill(dice.pick(choices.apply(target.piece)), target.piece.type(), 1)
                    .replace("@", target.name));
        }
    }

    private String nest(List<String> lines, String head, int depth) {
        lines.add(head + ":");
        block(depth - 1).forEach(line -> lines.add("    " + line));
        return head;
    }

    private void prints(boolean normal) {
        if (bindsOneInt && dice.oneIn(5)) {
            line(hasParts ? "played [(0, 1)] * (setting % 2)" : "played [1] * setting");
            line("print points");
        }
        // Which answers are named decides which solver runs, so they vary.
        line("print " + dice.pick("winner", "winner", "value", "\"{case}: {winner} {value}\""));
        if (bindsOneInt && dice.oneIn(2)) {
            line(dice.pick("print best", "print if winner != nobody: best"));
        }
        if (normal && dice.oneIn(2)) {
            line("print grundy");
        }
        if (dice.oneIn(6)) {
            line("print [" + (normal ? "grundy" : dice.pick("winner", "value")) + "(setting = i) for i in 0..2]");
        }
    }

    private String filled(String template) {
        return values.fill(template, Type.INT, dice.between(1, 2));
    }

    private void line(String line) {
        text.append(line).append('\n');
    }
}
