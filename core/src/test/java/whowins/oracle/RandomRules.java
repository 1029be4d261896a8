package whowins.oracle;

import java.util.ArrayList;
import java.util.List;
import whowins.lang.ir.Type;
import whowins.oracle.RandomStatements.Named;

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

    private final Dice dice;
    private final RandomExpressions values;
    private final StringBuilder text = new StringBuilder("cases eof\n" + RandomExpressions.FUNCTIONS);
    private final List<Named> state = new ArrayList<>();
    private final List<String> replacements = new ArrayList<>(List.of("setting = i"));
    private Course course = Course.SHRINKING;
    private boolean hasParts;
    private boolean scored;
    private boolean partisan;
    private boolean chance;
    private boolean hasSide;
    private boolean hasDrawn;
    /** The type of a score that is a word or a list. */
    private Type ordinal;
    /** Who wins endless play: 1 for first, and -1 for second. */
    private int endlessSign;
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
        String each = rules.values.loop(1) + rules.filled(" if $b: ");
        rules.line("print " + each + rules.filled(rules.dice.pick("$u", "any of [$u] + $U")));
        return rules.text.toString();
    }

    /** A small game of turns without chance, whose values are ints. It prints its answers, as do the games below. */
    public static String game(long seed) {
        RandomRules rules = new RandomRules(seed, 300);
        rules.course = rules.anyCourse();
        rules.scored = rules.course != Course.WANDERING && rules.dice.oneIn(3);
        return rules.gameOfTurns();
    }

    /** A scored game whose positions may repeat. Its gains mostly leave it a value. */
    public static String repeatingScores(long seed) {
        RandomRules rules = new RandomRules(seed, 1000);
        rules.course = Course.WANDERING;
        rules.scored = true;
        return rules.gameOfTurns();
    }

    /** A game whose scores are words or lists. */
    public static String ordinalScores(long seed) {
        RandomRules rules = new RandomRules(seed, 300);
        rules.course = rules.anyCourse();
        rules.scored = true;
        rules.ordinal = rules.dice.pick(List.of(Type.WORD, RandomExpressions.INTS, RandomExpressions.PAIRS));
        return rules.gameOfTurns();
    }

    /** A game of turns with chance. */
    public static String chanceGame(long seed) {
        RandomRules rules = new RandomRules(seed, 1000);
        rules.course = rules.dice.oneIn(3) ? Course.WANDERING : rules.anyCourse();
        rules.scored = rules.dice.oneIn(2);
        rules.chance = true;
        return rules.gameOfTurns();
    }

    /** A small {@code both} game, perhaps with chance. */
    public static String simultaneousGame(long seed) {
        return new RandomRules(seed, 100).simultaneousGame();
    }

    /** A game of turns with wider bounds and more fuel, so that it has thousands of positions or more. */
    public static String enlarged(String game) {
        return game.replace(" 0..7\n", " 20..300\n")
                .replace("(3) of 0..", "(5) of 1..1")
                .replace("(0..4) of ", "(7..9) of ")
                .replace("(1..3) of (0..2", "(4..6) of (2..5")
                .replace("(0..3, 1..3)", "(30..90, 30..90)")
                .replace("word(2..4)", "word(9..14)")
                .replace("var fuel = ", "var fuel = 1");
    }

    private Course anyCourse() {
        return dice.pick(List.of(Course.SHRINKING, Course.SHRINKING, Course.FUELLED, Course.FUELLED, Course.WANDERING));
    }

    private String gameOfTurns() {
        hasParts = dice.oneIn(course == Course.WANDERING ? 5 : 3);
        endlessSign = ordinal == null && (course == Course.WANDERING || dice.oneIn(4)) ? dice.between(-1, 1) : 0;
        replacements.add("starts = [first, second][i % 2]");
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
        if (endlessSign != 0 || dice.oneIn(8)) {
            line("forever: " + List.of("second wins", "draw", "first wins").get(endlessSign + 1));
        }
        prints(normal);
        return text.toString();
    }

    private String simultaneousGame() {
        course = dice.oneIn(8) ? Course.WANDERING : dice.pick(List.of(Course.SHRINKING, Course.FUELLED));
        scored = dice.oneIn(2);
        chance = dice.oneIn(2);
        replacements.add("lead = i");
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
        if (bindsOneInt && !chance && dice.oneIn(4)) {
            line("played [(1, 2)] * setting");
            line("print points");
        }
        RandomPrints prints = new RandomPrints(dice, values, replacements);
        prints.ofExpectations();
        prints.lines.forEach(this::line);
        return text.toString();
    }

    /** The payoff depends on both choices and wraps around, so that pure strategies are often not optimal. */
    private String both() {
        String rows = "k in " + dice.pick("0..1", "0..2", "[2, 1, 2]", "0..setting");
        List<String> body = new ArrayList<>();
        if (course == Course.SHRINKING) {
            Named target = dice.pick(state);
            String[] shrinking = dice.pick(target.piece().shrinking())
                    .replace("@", target.name())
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
        if (chance) {
            body.add(dice.pick("if k != h: ", "") + (scored ? "gain chance(0..h), 0" : "lead = (lead + chance(0..h)) % 3"));
        }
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
        return withBody(head, body);
    }

    private void constants() {
        if (chance) {
            text.append(RandomExpressions.DRAWING_FUNCTIONS);
        }
        for (int i = dice.between(0, 2); i > 0; i--) {
            definition("const", dice.pick(RandomExpressions.TYPES));
        }
    }

    private String definition(String keyword, Type type) {
        String value = values.of(type, 2);
        String name = values.declare(type);
        line(keyword + " " + name + " = " + value);
        return name;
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
            replacements.add(definition("var", Type.INT) + " = i");
        }
        if (dice.oneIn(3)) {
            definition("var", dice.pick(RandomExpressions.TYPES));
        }
        if (course == Course.FUELLED) {
            line("var fuel = " + dice.between(2, 4));
            values.offer("fuel", Type.INT);
            replacements.add("fuel = i");
        }
        if (dice.oneIn(4)) {
            // Every move turns it over and no rule reads it, so turning it over is a symmetry.
            line("var side = 0");
            line("symmetry turn: side ^= 1");
            hasSide = true;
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
        if (dice.oneIn(4)) {
            line("symmetry none: p = same(p)");
        }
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
            if (dice.oneIn(4)) {
                line(filled(dice.pick("show $w", "show [$w, $w]")));
            }
            boolean needsEnds = course == Course.WANDERING && (scored || chance);
            while (dice.oneIn(4) || (needsEnds && endings.isEmpty())) {
                endings.add("end if " + (needsEnds ? reading() + " % 3 == " + dice.between(0, 2) + filled(" and $b") : filled("$i == $i % 3 and $b")) + ": " + result(!hasParts));
            }
            if (scored && (needsEnds || ordinal != null)) {
                endings.add("stuck: " + score(!hasParts));
            } else if (dice.oneIn(3)) {
                endings.add("stuck: " + result(!hasParts));
            }
            return "";
        });
        endings.forEach(this::line);
        return !partisan && !scored && !chance && endings.isEmpty() && course != Course.WANDERING;
    }

    private String result(boolean mayRead) {
        if (scored) {
            return dice.oneIn(4) ? "draw" : score(mayRead);
        }
        return mayRead && dice.oneIn(4)
                ? filled("$p wins")
                : dice.pick("me wins", "me wins", "other wins", "other wins", "first wins", "second wins", "draw");
    }

    private String score(boolean mayRead) {
        if (ordinal == null) {
            return "score " + (mayRead ? "(" + reading() + filled(" + $i) % 9 - 4") : dice.between(-3, 3));
        }
        String number = mayRead ? reading() : dice.pick("1", "setting", "[0, 2][me]");
        String start = ordinal.equals(Type.WORD) ? "\"{@}\"" : ordinal.isFlat() ? "[@]" : "[(@, 0)]";
        return "score " + start.replace("@", number) + (mayRead ? " + " + values.of(ordinal, 1) : "");
    }

    /** An int that depends on the position. */
    private String reading() {
        Named source = dice.pick(state);
        return values.fill(dice.pick(source.piece().readings()), Type.INT, 0).replace("@", source.name());
    }

    private String move() {
        Named target = dice.pick(state);
        String[] shrinking =
                dice.pick(target.piece().shrinking()).replace("@", target.name()).split(": ", 2);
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
        if (chance && (!hasDrawn || dice.oneIn(2))) {
            hasDrawn = true;
            body.replaceAll(line -> "    " + line);
            body.add(0, "if " + dice.pick("chance(0..2) > 0", "chance(0..abs(k) % 3) == 0", "heads(2) == 1") + ":");
            if (course == Course.WANDERING && dice.oneIn(2)) {
                body.add("else: " + dice.pick("again", block(0).get(0).replaceFirst("^if [^:]*: .*", "again")));
            }
        }
        if (course == Course.FUELLED) {
            body.add("fuel -= 1");
        }
        extras(body, target);
        return withBody("move m " + head, body);
    }

    private String withBody(String head, List<String> body) {
        return head + ":\n    " + String.join("\n    ", body) + (hasSide ? "\n    side ^= 1" : "");
    }

    private void extras(List<String> body, Named target) {
        if (scored && ordinal == null && course == Course.WANDERING && !dice.oneIn(chance ? 3 : 10)) {
            if (endlessSign != 0 && !dice.oneIn(3)) {
                String points = dice.pick("1", "abs(k) % 2", reading() + " % 3", chance ? "chance(0..1)" : "setting");
                body.add("gain " + points + " * [" + endlessSign + ", " + -endlessSign + "][me]");
            }
        } else if (scored && ordinal == null) {
            body.add(dice.oneIn(2) ? 0 : body.size(), dice.pick("gain k", "gain 1", "gain k % 2 - setting"));
            if (dice.oneIn(2)) {
                body.add(drawing("gain $i % 7 - 2"));
            }
        }
        if ((partisan || chance) && dice.oneIn(3)) {
            body.add(drawing("if $b: again"));
        }
        if (hasParts && course != Course.WANDERING && dice.oneIn(2)) {
            String part = course == Course.FUELLED ? "(p, fuel)" : "p";
            String pieces = NaivePiece.HEAP.equals(target.piece()) && course == Course.SHRINKING
                    ? dice.pick("[p / 2, p - p / 2]", "[p / 2] * (k % 3)", "[x for x in [p - 1, 1] if 0 < x <= p]")
                    : dice.pick("[]", "[@]", course == Course.FUELLED ? "[@, @]" : "bag([@])")
                            .replace("@", part);
            body.add((dice.oneIn(2) ? drawing("if $b: ") : "") + "split " + pieces);
        }
    }

    private List<String> block(int depth) {
        RandomStatements statements = new RandomStatements(dice, values, state, course == Course.FUELLED);
        return values.drawing(chance ? 2 : 0, () -> statements.block(depth));
    }

    private String drawing(String template) {
        return values.drawing(chance ? 1 : 0, () -> filled(template));
    }

    private void prints(boolean normal) {
        if (bindsOneInt && !chance && dice.oneIn(5)) {
            line(hasParts ? "played [(0, 1)] * (setting % 2)" : "played [1] * setting");
            line("print points");
        }
        RandomPrints prints = new RandomPrints(dice, values, replacements);
        if (chance) {
            prints.ofExpectations();
        } else if (ordinal != null) {
            prints.ofWords();
        } else if (scored) {
            prints.ofPoints();
        } else {
            prints.ofWins(normal);
        }
        if (bindsOneInt) {
            prints.best();
        }
        prints.lines.forEach(this::line);
    }

    private String filled(String template) {
        return values.fill(template, Type.INT, dice.between(1, 2));
    }

    private void line(String line) {
        text.append(line).append('\n');
    }
}
