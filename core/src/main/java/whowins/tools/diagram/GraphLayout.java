package whowins.tools.diagram;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.engine.game.Referee;
import whowins.lang.ir.InputType;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Rules;
import whowins.lang.ir.StructureKind;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/**
 * The graph that a game is played on, and what each variable of the position means on it. A given counts as a graph if its input
 * type is one. Any other list of pairs, or adjacency list, counts if some int moves along its edges.
 */
final class GraphLayout {
    private static final int MOST_VERTICES = 60;
    private static final int MOST_EDGES = 300;

    private enum Role {
        /** An int, or a list of them, that moves along edges. */
        TOKENS,
        /** A list with an element for each vertex. */
        LABELS,
        /** A list of the vertices that are left. */
        VERTICES,
        /** The list of edges itself. */
        EDGES
    }

    private final Referee referee;
    private final Variable source;
    private final int first;
    private final int count;

    /** Each has its two vertices, and perhaps a label. */
    private final List<List<Object>> edges;

    private final boolean isDirected;
    private final Map<Integer, Role> roles = new TreeMap<>();

    private GraphLayout(
            Referee referee, Variable source, long first, long count, List<List<Object>> edges, boolean isDirected) {
        this.referee = referee;
        this.source = source;
        this.first = (int) first;
        this.count = (int) count;
        this.edges = edges;
        this.isDirected = isDirected;
    }

    /** Null if there is none, or it is too large to draw. */
    static @Nullable GraphLayout find(Referee referee, List<Ply> sample, Meter meter) {
        for (Variable variable : referee.game().rules().globals()) {
            Object value = referee.theCase().find(variable);
            if (value == null
                    || !(variable.type() instanceof Type.Sequence)
                    || Values.scalars(value) > 3 * MOST_EDGES) {
                continue;
            }
            GraphLayout declared = declared(referee, variable, value, meter);
            GraphLayout layout = declared != null ? declared : guessed(referee, variable, value);
            if (layout != null) {
                layout.assignRoles(sample);
                if (declared != null ? !layout.roles.isEmpty() : layout.roles.containsValue(Role.TOKENS)) {
                    return layout;
                }
            }
        }
        return null;
    }

    /** Whether the variable at this index of a piece is drawn on the graph. */
    boolean draws(int variable) {
        return roles.containsKey(variable);
    }

    Figure draw(List<Piece> pieces) {
        List<Variable> state = referee.game().traits().state();
        List<StringJoiner> contents =
                Stream.generate(() -> new StringJoiner(" ")).limit(count).toList();
        List<String> labels = edges.stream().map(this::label).collect(Collectors.toCollection(ArrayList::new));
        for (Piece piece : pieces) {
            roles.forEach((index, role) -> {
                Variable variable = state.get(index);
                List<Object> values = elements(piece.get(index));
                switch (role) {
                    case TOKENS ->
                        values.stream()
                                .filter(this::isVertex)
                                .forEach(at -> contents.get(indexOf(at))
                                        .add(variable.type().isScalar() ? variable.name() : "●"));
                    case LABELS ->
                        IntStream.range(Math.max(0, count - values.size()), count)
                                .forEach(i -> contents.get(i)
                                        .add(FigureLayout.text(
                                                values.get(values.size() - count + i),
                                                variable.type().at(0),
                                                referee)));
                    case VERTICES ->
                        IntStream.range(0, count)
                                .filter(i -> !values.contains((long) first + i))
                                .forEach(i -> contents.get(i).add(Figure.ABSENT));
                    case EDGES -> {
                        List<List<Object>> left =
                                values.stream().map(Values::elements).collect(Collectors.toCollection(ArrayList::new));
                        IntStream.range(0, edges.size())
                                .filter(i -> !left.remove(edges.get(i)))
                                .forEach(i -> labels.set(i, Figure.ABSENT));
                    }
                }
            });
        }
        List<List<Integer>> ends = edges.stream()
                .map(edge -> List.of(indexOf(edge.get(0)), indexOf(edge.get(1))))
                .toList();
        List<List<String>> rows =
                List.of(contents.stream().map(StringJoiner::toString).toList(), labels);
        return new Figure(Figure.Kind.GRAPH, source.name(), rows, false, new Figure.Graph(first, ends, isDirected));
    }

    private String label(List<Object> edge) {
        return edge.size() < 3
                ? ""
                : FigureLayout.text(edge.get(2), source.type().at(0).at(2), referee);
    }

    private static @Nullable GraphLayout declared(Referee referee, Variable variable, Object value, Meter meter) {
        for (Rules.Given given : referee.game().rules().givens()) {
            if (given.variable().equals(variable)
                    && given.input() instanceof InputType.Structure structure
                    && structure.kind() != StructureKind.PERMUTATION) {
                List<Object> listed = Values.elements(value);
                List<List<Object>> edges = IntStream.range(0, listed.size())
                        .mapToObj(i -> structure.kind().hasEdges()
                                ? Values.elements(listed.get(i))
                                : List.<Object>of(listed.get(i), i + 2L))
                        .toList();
                long stated = (Long)
                        referee.game().expressions().evaluator(meter).evaluate(structure.vertices(), referee.theCase());
                boolean isDirected = structure.kind() == StructureKind.DIGRAPH || structure.kind() == StructureKind.DAG;
                return spanning(referee, variable, 1, stated, edges, isDirected);
            }
        }
        return null;
    }

    private static @Nullable GraphLayout guessed(Referee referee, Variable variable, Object value) {
        Type element = variable.type().at(0);
        List<List<Object>> rows = element.isScalar()
                ? List.of()
                : Values.elements(value).stream().map(Values::elements).toList();
        if (element instanceof Type.TupleOf tuple
                && tuple.elements().size() <= 3
                && tuple.at(0) == Type.INT
                && tuple.at(1) == Type.INT) {
            return spanning(referee, variable, 1, 1, rows, true);
        } else if (!(element instanceof Type.Sequence neighbours)
                || neighbours.element() != Type.INT
                || rows.size() > MOST_VERTICES) {
            return null;
        }
        List<List<Object>> arcs = new ArrayList<>();
        for (int from = 0; from < rows.size(); from++) {
            for (Object to : rows.get(from)) {
                arcs.add(List.of((long) from, to));
            }
        }
        boolean isDirected = !arcs.stream().allMatch(arc -> arcs.contains(List.of(arc.get(1), arc.get(0))));
        arcs.removeIf(arc -> !isDirected && (Long) arc.get(0) > (Long) arc.get(1));
        return spanning(referee, variable, 1, rows.size() - 1, arcs, isDirected);
    }

    /** On the vertices from {@code low} to {@code high}, and any further ones that an edge names. */
    private static @Nullable GraphLayout spanning(
            Referee referee, Variable source, long low, long high, List<List<Object>> edges, boolean isDirected) {
        LongSummaryStatistics ends = edges.stream()
                .flatMap(edge -> edge.stream().limit(2))
                .mapToLong(Long.class::cast)
                .summaryStatistics();
        long first = Math.min(low, ends.getMin());
        long last = Math.max(high, ends.getMax());
        boolean fits = first >= 0 && last <= MOST_VERTICES && edges.size() <= MOST_EDGES;
        return fits ? new GraphLayout(referee, source, first, last - first + 1, edges, isDirected) : null;
    }

    private void assignRoles(List<Ply> sample) {
        List<Variable> state = referee.game().traits().state();
        for (int i = 0; i < state.size(); i++) {
            int index = i;
            List<List<Object>> changes =
                    sample.stream().flatMap(ply -> ply.changes(index)).toList();
            Role role = changes.isEmpty() ? null : roleOf(state.get(i), changes);
            if (role != null) {
                roles.put(i, role);
            }
        }
    }

    private @Nullable Role roleOf(Variable variable, List<List<Object>> changes) {
        Type type = variable.type();
        boolean onlyLoses = changes.stream().allMatch(change -> added(change).isEmpty());
        if (variable.equals(source)) {
            return onlyLoses && type.at(0) instanceof Type.TupleOf ? Role.EDGES : null;
        } else if (FigureLayout.holdsInts(type) && changes.stream().allMatch(this::followsEdges)) {
            return Role.TOKENS;
        } else if (referee.game().kind().sum() || !(type instanceof Type.Sequence) || !type.isFlat()) {
            return null;
        } else if (type instanceof Type.ListOf
                && changes.stream()
                        .allMatch(change -> Values.length(change.get(0)) == Values.length(change.get(1))
                                && hasOneForEachVertex(change.get(0)))) {
            return Role.LABELS;
        }
        boolean holdsVertices = FigureLayout.holdsInts(type)
                && changes.stream()
                        .flatMap(change -> elements(change.get(0)).stream())
                        .allMatch(this::isVertex);
        return onlyLoses && holdsVertices ? Role.VERTICES : null;
    }

    private boolean hasOneForEachVertex(Object list) {
        return Values.length(list) == count || Values.length(list) == first + count;
    }

    private boolean followsEdges(List<Object> change) {
        List<Object> left = added(List.of(change.get(1), change.get(0)));
        List<Object> reached = added(change);
        return left.size() == 1
                && reached.size() == 1
                && elements(change.get(0)).stream().allMatch(this::isVertex)
                && edges.stream()
                        .map(edge -> edge.subList(0, 2))
                        .anyMatch(ends -> ends.equals(List.of(left.get(0), reached.get(0)))
                                || ends.equals(List.of(reached.get(0), left.get(0))));
    }

    /** The elements of a change's new value that its old one lacks. */
    private static List<Object> added(List<Object> change) {
        List<Object> added = new ArrayList<>(comparable(change.get(1)));
        comparable(change.get(0)).forEach(added::remove);
        return added;
    }

    private static List<Object> comparable(Object value) {
        return elements(value).stream()
                .map(each -> each instanceof Long ? each : Piece.of(new Object[] {each}))
                .toList();
    }

    private static List<Object> elements(Object value) {
        return value instanceof Long ? List.of(value) : Values.elements(value);
    }

    private boolean isVertex(Object value) {
        return value instanceof Long vertex && vertex >= first && vertex < first + count;
    }

    private int indexOf(Object vertex) {
        return ((Long) vertex).intValue() - first;
    }
}
