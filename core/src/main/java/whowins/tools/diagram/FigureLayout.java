package whowins.tools.diagram;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Phrases;
import whowins.base.SideNames;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Type;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.tools.diagram.Figure.Cell;

/**
 * How one game's positions are drawn: by its {@code show}, or else each variable by its type and by what a sample of moves does
 * to it. The figures of a position are those of the whole, if any, and then the same number for each piece.
 */
final class FigureLayout {
    private static final int LONGEST_TILE = 24;

    /** A word of three small letters beside a space, which no board is likely to hold. */
    private static final Pattern PROSE = Pattern.compile("\\p{Ll}{3} | \\p{Ll}{3}");

    private final Referee referee;
    private final List<Variable> state;
    private final @Nullable Expr show;
    private final boolean showsPieces;
    private final @Nullable GraphLayout graph;
    private final BitSet heaps = new BitSet();

    FigureLayout(Referee referee, List<Ply> sample, Meter meter) {
        this.referee = referee;
        state = referee.game().traits().state();
        show = referee.game().rules().show();
        showsPieces = referee.showsPieces();
        graph = show == null ? GraphLayout.find(referee, sample, meter) : null;
        for (int i = 0; i < state.size() && !showsPieces; i++) {
            int index = i;

            heaps.set(
                    i,
                    holdsInts(state.get(i).type())
                            && sample.stream()
                                    .flatMap(ply -> ply.changes(index))
                                    .anyMatch(FigureLayout::takesStones));
        }
    }

    List<Figure> draw(Position position) {
        List<Figure> figures = new ArrayList<>(ofWhole(position));
        for (int part = 0; part < position.pieces().size(); part++) {
            figures.addAll(ofPiece(
                    position.pieces().get(part),
                    position.mover(),
                    position.pieces().size() > 1 ? "part " + part : ""));
        }
        return figures;
    }

    /** The cells of {@code figures}, which draw the position before the move, that the move changes. */
    Set<Cell> changes(List<Figure> figures, Ply ply, int twin) {
        Set<Cell> cells = new LinkedHashSet<>();
        List<Figure> whole = ofWhole(ply.from().after(ply.move()));
        for (int i = 0; i < whole.size(); i++) {
            cells.addAll(CellChanges.of(figures.get(i), i, List.of(whole.get(i)), twin));
        }
        List<List<Figure>> leaves = ply.move().leaves().stream()
                .map(leaf -> ofPiece(leaf, ply.move().nextMover(), ""))
                .toList();
        int each = (figures.size() - whole.size()) / ply.from().pieces().size();
        for (int i = 0; i < each; i++) {
            int index = whole.size() + each * ply.move().part() + i;
            int variable = i;
            cells.addAll(CellChanges.of(
                    figures.get(index),
                    index,
                    leaves.stream().map(leaf -> leaf.get(variable)).toList(),
                    twin));
        }
        return cells;
    }

    /** The index of a part's first figure. Past the last part, the count of figures. */
    int firstOfPart(List<Figure> figures, Position position, int part) {
        int whole = ofWhole(position).size();
        return part == 0
                ? whole
                : whole + part * (figures.size() - whole) / position.pieces().size();
    }

    static boolean holdsInts(Type type) {
        return type == Type.INT || (type instanceof Type.Sequence list && list.element() == Type.INT);
    }

    static String text(Object value, Type type, Referee referee) {
        List<String> players = referee.game().rules().players();
        String text = type == Type.PLAYER && (Long) value != Values.NOBODY
                ? SideNames.of(players).get(((Long) value).intValue())
                : type == Type.LETTER
                        ? Phrases.printable(ValueText.printed(value, type, players))
                        : ValueText.abridged(value, type);
        return text.length() > LONGEST_TILE ? text.substring(0, LONGEST_TILE) + "…" : text;
    }

    private List<Figure> ofWhole(Position position) {
        if (show != null && !showsPieces) {
            return List.of(grid("", referee.shown(Piece.of(), position.mover()), show.type()));
        }
        return graph == null ? List.of() : List.of(graph.draw(position.pieces()));
    }

    private List<Figure> ofPiece(Piece piece, int mover, String part) {
        if (show != null && showsPieces) {
            return List.of(grid(part, referee.shown(piece, mover), show.type()));
        }
        List<Figure> figures = new ArrayList<>();
        for (int i = 0; i < state.size(); i++) {
            Variable variable = state.get(i);
            String label = part.isEmpty() ? variable.name() : state.size() == 1 ? part : part + ": " + variable.name();
            if (graph == null || !graph.draws(i)) {
                figures.add(
                        heaps.get(i)
                                ? heaps(label, piece.get(i), variable.type())
                                : grid(label, piece.get(i), variable.type()));
            }
        }
        return figures;
    }

    private static Figure heaps(String label, Object value, Type type) {
        List<List<String>> rows =
                ints(value).stream().map(size -> List.of(size.toString())).toList();
        return new Figure(Figure.Kind.HEAPS, label, rows, type instanceof Type.BagOf, null);
    }

    private Figure grid(String label, Object value, Type type) {
        boolean hasRows = type instanceof Type.Sequence list && list.element() instanceof Type.Sequence;
        Type row = hasRows ? type.at(0) : type;
        List<Object> rows = hasRows ? Values.elements(value) : List.of(value);
        if (row.equals(Type.WORD)) {
            List<String> lines = rows.stream()
                    .flatMap(word -> Stream.of(Values.text((long[]) word).split("\n", -1)))
                    .map(Phrases::printable)
                    .toList();
            Figure.Kind kind =
                    show != null && lines.stream().anyMatch(PROSE.asPredicate()) ? Figure.Kind.TEXT : Figure.Kind.BOARD;
            return new Figure(
                    kind,
                    label,
                    lines.stream()
                            .map(line -> line.codePoints()
                                    .mapToObj(Character::toString)
                                    .toList())
                            .toList(),
                    false,
                    null);
        }
        List<List<String>> cells = rows.stream()
                .map(each -> row instanceof Type.Sequence list
                        ? Values.elements(each).stream()
                                .map(element -> text(element, list.element(), referee))
                                .toList()
                        : List.of(text(each, row, referee)))
                .toList();
        return new Figure(Figure.Kind.TILES, label, cells, !hasRows && type instanceof Type.BagOf, null);
    }

    /** Whether some number above 1 has become a smaller one that is not negative. A list of 0 and 1 is rather a row of coins. */
    private static boolean takesStones(List<Object> change) {
        List<Long> added = new ArrayList<>(ints(change.get(1)));
        long largestGone = Long.MIN_VALUE;
        for (Long old : ints(change.get(0))) {
            largestGone = added.remove(old) ? largestGone : Math.max(largestGone, old);
        }
        long gone = largestGone;
        return (gone > 1 || change.get(0) instanceof Long) && added.stream().anyMatch(now -> now >= 0 && now < gone);
    }

    private static List<Long> ints(Object value) {
        return value instanceof Long number
                ? List.of(number)
                : Arrays.stream((long[]) value).boxed().toList();
    }
}
