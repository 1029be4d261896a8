package whowins.oracle;

import java.util.ArrayList;
import java.util.List;
import whowins.lang.ir.Type;
import whowins.oracle.RandomStatements.Named;

/** A random rules file as it is being written: its text, and the position that it has declared so far. */
class RulesDraft {
    /** What keeps the positions few. */
    enum Course {
        /** Every move makes a piece smaller. */
        SHRINKING,
        /** Moves do anything, but each burns fuel. */
        FUELLED,
        /** Positions may repeat. */
        WANDERING
    }

    final Dice dice;
    final RandomExpressions values;
    final List<Named> state = new ArrayList<>();
    /** What a question may replace, in terms of {@code i}. */
    final List<String> replacements = new ArrayList<>(List.of("setting = i"));

    Course course = Course.SHRINKING;
    boolean chance;
    boolean bindsOneInt = true;

    private final StringBuilder text = new StringBuilder(RandomExpressions.FUNCTIONS);
    private boolean hasSide;

    RulesDraft(long seed, int safePerRisky) {
        dice = new Dice(seed);
        values = new RandomExpressions(dice, safePerRisky);
    }

    final String text() {
        return text.toString();
    }

    final void line(String line) {
        text.append(line).append('\n');
    }

    /** The constants, how the cases are counted, and a small int called {@code setting}. */
    final void preamble() {
        if (chance) {
            text.append(RandomExpressions.DRAWING_FUNCTIONS);
        }
        for (int i = dice.between(0, 2); i > 0; i--) {
            definition("const", dice.pick(RandomExpressions.TYPES));
        }
        line(dice.pick(
                "cases eof\ngiven setting: 0..2",
                "cases eof\ngiven setting: 0..2",
                "cases count: 1..9\ngiven setting: 0..2\noverall setting <= 18",
                "header t: 1..9, setting: 0..2\ncases t"));
        values.offer("setting", Type.INT);
    }

    private String definition(String keyword, Type type) {
        String value = values.of(type, 2);
        String name = values.declare(type);
        line(keyword + " " + name + " = " + value);
        return name;
    }

    final void given(String name) {
        NaivePiece piece = dice.pick(dice.oneIn(8) ? NaivePiece.STRUCTURES : NaivePiece.ALL);
        line("given " + name + ": " + piece.input());
        offer(name, piece);
    }

    final void offer(String name, NaivePiece piece) {
        state.add(new Named(name, piece));
        values.offer(piece.readings().contains("@") || !piece.type().isScalar() ? name : "0", piece.type());
        for (String reading : piece.readings()) {
            values.offer(values.fill(reading, Type.INT, 0).replace("@", name), Type.INT);
        }
    }

    /** Declares a position that is no sum. */
    final void wholePosition() {
        given("p");
        if (dice.oneIn(3)) {
            given("q");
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
        hasSide = dice.oneIn(5);
        if (hasSide) {
            // Every move turns it over and nothing else reads it, so turning it over is a symmetry.
            line("var side = 0\nsymmetry turn: side ^= 1");
        }
        line("def view(x) = "
                + values.scoped(() -> {
                    values.offer("x", Type.INT);
                    return values.of(Type.INT, 2);
                }));
        values.offer("view(1)", Type.INT);
    }

    /** An int that depends on the position. */
    final String reading() {
        Named source = dice.pick(state);
        return values.fill(dice.pick(source.piece().readings()), Type.INT, 0).replace("@", source.name());
    }

    /** The head and the statements of a move that makes this piece smaller. */
    final String[] shrinking(Named target) {
        return dice.pick(target.piece().shrinking()).replace("@", target.name()).split(": ", 2);
    }

    final List<String> block(int depth) {
        RandomStatements statements = new RandomStatements(dice, values, state, course == Course.FUELLED);
        return values.drawing(chance ? 2 : 0, () -> statements.block(depth));
    }

    final String withBody(String head, List<String> body) {
        return head + ":\n    " + String.join("\n    ", body) + (hasSide ? "\n    side ^= 1" : "");
    }

    final String filled(String template) {
        return values.fill(template, Type.INT, dice.between(1, 2));
    }

    /** The same for a statement, which may draw. */
    final String drawing(String template) {
        return values.drawing(chance ? 1 : 0, () -> filled(template));
    }
}
