package whowins.oracle;

import java.util.ArrayList;
import java.util.List;
import whowins.lang.ir.Type;

/**
 * Random blocks of statements that change the position, as lines of text.
 *
 * @param mayGrow whether they may take it anywhere, and not just among a few values
 */
record RandomStatements(Dice dice, RandomExpressions values, List<Named> state, boolean mayGrow) {
    record Named(String name, NaivePiece piece) {}

    List<String> block(int depth) {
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
        int kind = depth == 0 ? 0 : dice.between(0, 8);
        if (kind == 5) {
            Type type = dice.pick(RandomExpressions.TYPES);
            String value = values.of(type, 2);
            String name = values.declare(type);
            lines.add("let " + name + " = " + value);
            lines.add("if " + condition() + ": " + name + " = " + values.of(type, 1));
            statement(lines, depth - 1);
        } else if (kind == 6) {
            nest(lines, "if " + condition(), depth);
            while (dice.oneIn(3)) {
                nest(lines, "elif " + condition(), depth);
            }
            if (dice.oneIn(2)) {
                nest(lines, "else", depth);
            }
        } else if (kind == 7) {
            values.scoped(() -> nest(lines, values.loop(1), depth));
        } else if (kind == 8) {
            whileLoop(lines, depth);
        } else {
            Named target = dice.pick(state);
            List<String> choices = mayGrow && dice.oneIn(2) ? target.piece.wild() : target.piece.wandering();
            lines.add(values.fill(dice.pick(choices), target.piece.type(), 1).replace("@", target.name));
        }
    }

    /** Now and then its counter goes round, so that only the rest of the condition can end it. */
    private void whileLoop(List<String> lines, int depth) {
        String start = values.fill("$i % 3", Type.INT, 1);
        String counter = values.declare(Type.INT);
        lines.add("let " + counter + " = " + start);
        nest(lines, "while " + counter + " > 0" + (dice.oneIn(2) ? " and " + condition() : ""), depth);
        lines.add("    " + counter + (!mayGrow && dice.oneIn(12) ? " ^= 3" : " -= 1"));
    }

    private String nest(List<String> lines, String head, int depth) {
        lines.add(head + ":");
        block(depth - 1).forEach(line -> lines.add("    " + line));
        return head;
    }

    private String condition() {
        return values.of(Type.BOOL, dice.between(1, 2));
    }
}
