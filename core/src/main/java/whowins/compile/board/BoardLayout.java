package whowins.compile.board;

import static whowins.compile.circuit.Circuit.FALSE;
import static whowins.compile.circuit.Circuit.TRUE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.compile.circuit.Circuit;
import whowins.compile.circuit.NoCircuit;
import whowins.compile.circuit.Symbolic.Known;
import whowins.compile.circuit.ValueAlgebra;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.lang.ir.WordWriter;

/**
 * A position as cells with a few values each, and those as bit planes in a few words. Every value of a cell but the
 * commonest has a bit, so neighbouring cells are neighbouring bits of one plane:
 *
 * <pre>
 *   X O .      | ... | O: 0 1 0 0 0 0 | X: 1 0 0 0 1 0 | mover |
 *   . X .
 * </pre>
 *
 * The mover's bit is there only if the rules tell the players apart.
 */
public final class BoardLayout {

    /**
     * @param place the cells of one place share their values and their planes
     * @param coordinates its indices in the lists around it, and then the element that it counts in a bag
     */
    record Cell(CellSurvey place, int values, List<Long> coordinates) {}

    final List<Cell> cells = new ArrayList<>();
    public final boolean hasMoverBit;

    private final List<CellSurvey> surveys;
    private final Piece first;

    private final int mostCells;
    private final List<CellShape> shapes = new ArrayList<>();
    /** Of each variable. */
    private final List<Integer> firstCells = new ArrayList<>();

    /** By cell and value; index 0 is unused. */
    private final int[][] bits;

    /** How many bits of each word are taken. */
    private final List<Integer> filled = new ArrayList<>();

    /** @param first the position that the surveys compare with */
    BoardLayout(List<CellSurvey> surveys, Piece first, boolean hasMoverBit, int mostCells) {
        this.surveys = surveys;
        this.first = first;
        this.hasMoverBit = hasMoverBit;
        this.mostCells = mostCells;
        for (int i = 0; i < surveys.size(); i++) {
            firstCells.add(cells.size());
            shapes.add(shape(surveys.get(i), first.get(i), List.of()));
        }
        bits = new int[cells.size()][];
        Map<CellSurvey, List<Integer>> places = new LinkedHashMap<>();
        for (int cell = 0; cell < bits.length; cell++) {
            bits[cell] = new int[cells.get(cell).values];
            places.computeIfAbsent(cells.get(cell).place, absent -> new ArrayList<>())
                    .add(cell);
        }
        filled.add(hasMoverBit ? 1 : 0);
        for (List<Integer> plane : places.values()) {
            for (int value = 1; value < bits[plane.get(0)].length; value++) {
                for (int from = 0; from < plane.size(); from += Long.SIZE) {
                    place(plane.subList(from, Math.min(plane.size(), from + Long.SIZE)), value);
                }
            }
        }
    }

    public int words() {
        return filled.size();
    }

    /** Writes what {@link BoardSurvey#read} takes. The surveys must be as they were when this layout was made. */
    public void write(WordWriter out) {
        out.piece(first);
        surveys.forEach(survey -> survey.write(out));
    }

    /** How many bits are in use. With one word, they are its lowest. */
    public int bitCount() {
        return filled.stream().mapToInt(Integer::intValue).sum();
    }

    /** In a few words for the user. */
    public String describe() {
        return "a board of " + bitCount() + " bits";
    }

    /** How many cells have from two to so many values. */
    public int cellsWithAtMost(int values) {
        return (int) cells.stream()
                .filter(cell -> cell.values > 1 && cell.values <= values)
                .count();
    }

    /** The position's words; null if it does not fit. */
    public long @Nullable [] encode(Piece piece, int mover, Meter meter) {
        long[] words = new long[words()];
        words[0] = hasMoverBit ? mover : 0;
        boolean[] fits = {true};
        CellShape.Writer writer = new CellShape.Writer() {
            @Override
            public void cell(int cell, int[] signals) {
                for (int value = 1; value < signals.length; value++) {
                    words[bits[cell][value] / Long.SIZE] |= signals[value] == TRUE ? 1L << bits[cell][value] : 0;
                }
            }

            @Override
            public void overflow(int signal, Runnable widening) {
                fits[0] &= signal == FALSE;
            }

            @Override
            public boolean wasEmpty(int cell) {
                return true;
            }
        };
        ValueAlgebra algebra = new ValueAlgebra(newCircuit(meter));
        for (int i = 0; i < shapes.size(); i++) {
            shapes.get(i).write(algebra, new Known(piece.get(i)), writer);
        }
        return fits[0] ? words : null;
    }

    /** The number of each cell's value; null if the piece does not fit. */
    public int @Nullable [] cellValues(Piece piece, Meter meter) {
        long[] words = encode(piece, 0, meter);
        return words == null
                ? null
                : IntStream.range(0, bits.length)
                        .map(cell -> valueOf(cell, words))
                        .toArray();
    }

    /** Whether some list changes its length. */
    public boolean hasStack() {
        return cells.stream().anyMatch(cell -> cell.place.varies && cell.place.type instanceof Type.ListOf);
    }

    /** A cell as the rules would name it, such as {@code board[2][0]}. In a bag, the indices are the element's values. */
    public String place(int cell, List<Variable> state) {
        int variable = (int) firstCells.stream().filter(first -> first <= cell).count() - 1;
        return cells.get(cell).coordinates.stream()
                .map(index -> "[" + index + "]")
                .collect(Collectors.joining("", state.get(variable).name(), ""));
    }

    public Piece decode(long[] words, Meter meter) {
        ValueAlgebra algebra = new ValueAlgebra(newCircuit(meter));
        Circuit.AtomMap atoms = (cell, set) -> Circuit.constant((set >>> valueOf(cell, words) & 1) != 0);
        return new Piece(shapes.stream()
                .map(shape -> ((Known) shape.read(algebra, atoms)).value())
                .toArray());
    }

    /** A circuit whose inputs are the cells, and after them the same cells once a move is made. */
    Circuit newCircuit(Meter meter) {
        return new Circuit(cell -> bits[cell % bits.length].length, meter);
    }

    /** The shape of each variable. */
    List<CellShape> shapes() {
        return shapes;
    }

    int bit(int cell, int value) {
        return bits[cell][value];
    }

    private int valueOf(int cell, long[] words) {
        int value = bits[cell].length - 1;
        while (value > 0 && (words[bits[cell][value] / Long.SIZE] >>> bits[cell][value] & 1) == 0) {
            value--;
        }
        return value;
    }

    /** First fit, so that no plane straddles two words. */
    private void place(List<Integer> plane, int value) {
        int word = 0;
        while (word < filled.size() && filled.get(word) + plane.size() > Long.SIZE) {
            word++;
        }
        if (word == filled.size()) {
            filled.add(0);
        }
        for (int i = 0; i < plane.size(); i++) {
            bits[plane.get(i)][value] = word * Long.SIZE + filled.get(word) + i;
        }
        filled.set(word, filled.get(word) + plane.size());
    }

    private CellShape shape(CellSurvey survey, Object first, List<Long> coordinates) {
        int firstCell = cells.size();
        if (firstCell > mostCells) {
            throw new NoCircuit("too many cells");
        }
        if (survey.type instanceof Type.TupleOf || (survey.type instanceof Type.ListOf && !survey.varies)) {
            List<CellShape> elements = new ArrayList<>();
            for (int i = 0; i < Values.length(first); i++) {
                List<Long> inner = survey.type instanceof Type.ListOf ? extended(coordinates, i) : coordinates;
                elements.add(shape(survey.at(i), Values.element(first, i), inner));
            }
            return new CellShape.Fixed(survey, elements);
        }
        survey.requireFew();
        List<Object> values = new ArrayList<>(survey.values.keySet());
        if (survey.type.isScalar()) {
            values.sort(Comparator.comparing(value -> -survey.values.getOrDefault(value, 0)));
            cells.add(new Cell(survey, values.size(), coordinates));
            return new CellShape.Single(survey, firstCell, values);
        } else if (survey.type instanceof Type.BagOf) {
            for (Object element : values) {
                long[] own = element instanceof Long scalar
                        ? new long[] {scalar}
                        : survey.type.at(0) instanceof Type.TupleOf && element instanceof long[] tuple
                                ? tuple
                                : new long[] {cells.size() - firstCell};
                cells.add(new Cell(survey, survey.most + 1, extended(coordinates, own)));
            }
            return new CellShape.Counts(survey, firstCell, survey.most, values);
        }
        int longest = values.isEmpty() ? 0 : survey.most;
        for (int i = 0; i < longest; i++) {
            cells.add(new Cell(survey, values.size() + 1, extended(coordinates, i)));
        }
        return new CellShape.Stack(survey, firstCell, longest, values);
    }

    private static List<Long> extended(List<Long> coordinates, long... more) {
        return Stream.concat(coordinates.stream(), Arrays.stream(more).boxed()).toList();
    }
}
