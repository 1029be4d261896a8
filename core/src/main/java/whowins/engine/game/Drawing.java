package whowins.engine.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import whowins.base.Mistake;
import whowins.base.Phrases;
import whowins.base.StepCounter;
import whowins.compile.expr.CompiledExpressions;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/**
 * Draws a position as lines of text: by the rules' {@code show}, or else each list of equally long words in it as a grid. An
 * empty line separates two pictures, such as those of two parts. A large picture is cut.
 */
record Drawing(CompiledGame game, Case theCase, StepCounter work) {
    private static final int MOST_LINES = 200;
    private static final Type GRID = new Type.ListOf(Type.WORD);

    List<String> of(Position position) {
        try {
            return lines(position);
        } catch (Mistake mistake) {
            throw mistake.withNote(
                    "in drawing the position " + new Referee(game, theCase, work, null).quoted(position));
        }
    }

    static boolean showsPieces(CompiledGame game) {
        Expr show = game.rules().show();
        return show != null && (!game.kind().sum() || Uses.of(show).reads(Variable.Kind.PART));
    }

    Object shown(Piece piece, int mover) {
        Case values = piece.size() == 0 ? theCase : theCase.with(game.traits().state(), piece);
        return game.expressions()
                .evaluate(
                        Objects.requireNonNull(game.rules().show()),
                        new CompiledExpressions.Scope(values, mover, null, work.meter()));
    }

    private List<String> lines(Position position) {
        Expr show = game.rules().show();
        List<Variable> state = game.traits().state();
        boolean isOfWhole = show != null && !showsPieces(game);
        List<String> lines = new ArrayList<>();
        for (Piece piece : isOfWhole ? List.of(Piece.of()) : position.pieces()) {
            if (lines.size() > MOST_LINES) {
                break;
            } else if (show != null) {
                add(shown(piece, position.mover()), show.type(), lines);
            }
            for (int i = 0; show == null && i < state.size(); i++) {
                if (state.get(i).type().equals(GRID) && isRectangle((Object[]) piece.get(i))) {
                    add(piece.get(i), GRID, lines);
                }
            }
        }
        if (lines.size() > MOST_LINES) {
            lines.subList(MOST_LINES, lines.size()).clear();
            lines.add("...");
        }
        return lines.stream().allMatch(String::isBlank) ? List.of() : lines;
    }

    private static boolean isRectangle(Object[] rows) {
        return rows.length > 0
                && Values.length(rows[0]) > 0
                && Arrays.stream(rows).allMatch(row -> Values.length(row) == Values.length(rows[0]));
    }

    /** A list of words or of lists takes a line for each; any other value is one line, as it prints. */
    private void add(Object value, Type type, List<String> lines) {
        boolean hasRows = type instanceof Type.Sequence list && list.element() instanceof Type.Sequence;
        if (!lines.isEmpty()) {
            lines.add("");
        }
        (hasRows ? Values.elements(value) : List.of(value))
                .stream()
                        .flatMap(row -> Stream.of(ValueText.printed(
                                        row,
                                        hasRows ? type.at(0) : type,
                                        game.rules().players(),
                                        work)
                                .split("\n", -1)))
                        .limit(MOST_LINES + 1L)
                        .forEach(line -> lines.add(Phrases.printable(ValueText.abridged(line))));
    }
}
