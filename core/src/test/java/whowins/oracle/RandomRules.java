package whowins.oracle;

import java.util.List;
import whowins.lang.ir.Type;
import whowins.oracle.RulesDraft.Course;

/** Seeded, well-typed rules files, as text. Their givens allow only small cases, and each game prints its answers. */
public final class RandomRules {
    private RandomRules() {}

    /** Rules that only print expressions of their givens. */
    public static String formulas(long seed) {
        RulesDraft rules = new RulesDraft(seed, 60);
        rules.preamble();
        List.of("p", "q", "r").forEach(rules::given);
        for (int i = 0; i < 6; i++) {
            rules.line("print " + rules.values.of(rules.dice.pick(RandomExpressions.TYPES), 3));
        }
        String each = rules.values.loop(1) + rules.filled(" if $b: ");
        rules.line("print " + each + rules.filled(rules.dice.pick("$u", "any of [$u] + $U")));
        return rules.text();
    }

    /** One move, full of draws. It gains a hash of what it did, so the value tells if any draw is repeated or lost. */
    public static String draws(long seed) {
        RulesDraft rules = new RulesDraft(seed, 300);
        rules.chance = true;
        rules.course = Course.FUELLED;
        rules.preamble();
        List.of("p", "q").forEach(rules::given);
        rules.line("var fuel = 1");
        rules.line("def hash(w) = sum(ord(w[i]) * (i + 3) ** 2 for i in indices(w)) % 1009");
        List<String> body = rules.block(1);
        Type type = rules.dice.pick(RandomExpressions.TYPES);
        body.add("let made = " + rules.values.drawing(3, () -> rules.values.of(type, 3)));
        body.add("gain chance([hash(\"{made} {p} {q}\")]); fuel = 0");
        rules.line(rules.withBody("move if fuel > 0", body));
        rules.line("print value");
        return rules.text();
    }

    /** A game of turns without chance, which repeats only if it is not scored. */
    public static String game(long seed) {
        RandomTurnGame game = new RandomTurnGame(seed, 300);
        game.scored = game.course != Course.WANDERING && game.dice.oneIn(3);
        return game.write();
    }

    /** A scored game whose positions may repeat. Its gains mostly leave it a value. */
    public static String repeatingScores(long seed) {
        RandomTurnGame game = new RandomTurnGame(seed, 1000);
        game.course = Course.WANDERING;
        game.scored = true;
        return game.write();
    }

    /** A game whose scores are words or lists. */
    public static String ordinalScores(long seed) {
        RandomTurnGame game = new RandomTurnGame(seed, 300);
        game.scored = true;
        game.ordinal = game.dice.pick(List.of(Type.WORD, RandomExpressions.INTS, RandomExpressions.PAIRS));
        return game.write();
    }

    /** A game of turns with chance. */
    public static String chanceGame(long seed) {
        RandomTurnGame game = new RandomTurnGame(seed, 1000);
        game.course = game.dice.oneIn(3) ? Course.WANDERING : game.course;
        game.scored = game.dice.oneIn(2);
        game.chance = true;
        return game.write();
    }

    /** A {@code both} game, perhaps with chance. */
    public static String simultaneousGame(long seed) {
        return new RandomBothGame(seed).write();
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
}
