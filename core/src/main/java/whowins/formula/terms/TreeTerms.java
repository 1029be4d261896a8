package whowins.formula.terms;

import static whowins.formula.terms.IntTerm.tabulate;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.StepCounter;
import whowins.compile.runtime.GraphOps;
import whowins.formula.terms.IntOperations.Operation;
import whowins.formula.terms.Phrase.Level;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;

/**
 * The terms of an input that is a tree on {@code 1..n} in every example: degrees, depths, and bottom-up folds. A fold values a
 * vertex by reducing its children's values, each changed by one operation, which may read the child's weight.
 */
final class TreeTerms {
    private static final int MOST_ROOTS = 3;
    private static final int MOST_WEIGHTS = 2;
    private static final long TICKS_PER_VERTEX = 40;

    private static final List<Operation> STEPS = List.of(
            new Operation(Level.SUM, "#0 + 1", 0, 0, (x, y) -> x + 1),
            new Operation(Level.ATOM, "@0", 1, 0, (x, y) -> x),
            new Operation(Level.SUM, "1 - $0", 1, 0, (x, y) -> 1 - x),
            new Operation(Level.CONDITIONAL, "1 if #0 == 0 else 0", 1, 0, (x, y) -> x == 0 ? 1 : 0),
            new Operation(Level.ATOM, "max(@0, 1)", 1, 0, (x, y) -> Math.max(x, 1)),
            new Operation(Level.BITS, "!0 ^ 1", 1, 0, (x, y) -> x ^ 1),
            new Operation(Level.PRODUCT, "(#0 + 1) % 2", 2, 0, (x, y) -> (x + 1) & 1));

    private static final ListOperations.Reduction LEAST = new ListOperations.Reduction(
            "_head(sorted(~0))",
            "_head(sorted(~0))",
            1,
            xs -> xs.length == 0 ? 0 : ListOperations.fold(xs, xs[0], Math::min));

    private static final ListOperations.Reduction GREATEST = new ListOperations.Reduction(
            "last([0] + sorted(~0))", "last([0] + sorted(~0))", 1, ListOperations.MAX.function());

    private final Phrase adjacent;
    private final int cost;
    private final Object[][] adjacency;

    private TreeTerms(Phrase adjacent, int cost, Object[][] adjacency) {
        this.adjacent = adjacent;
        this.cost = cost;
        this.adjacency = adjacency;
    }

    /** None unless each list holds the parents of {@code 2..n}. */
    static List<TreeTerms> ofParents(ListTerm parents) {
        Object[] edges = Arrays.stream(parents.rows)
                .map(row -> IntStream.range(0, row.length)
                        .mapToObj(i -> new long[] {row[i], i + 2})
                        .toArray())
                .toArray();
        return of(Phrase.atom("neighbours(len(?0) + 1, zip(?0, 2..len(?0) + 1))", parents.phrase), parents.cost, edges);
    }

    /** None unless each list holds the edges of a tree. */
    static List<TreeTerms> ofEdges(Phrase name, int cost, Type.TupleOf edge, Object[] lists) {
        if (!edge.isFlat() || edge.at(0) != Type.INT || edge.at(1) != Type.INT) {
            return List.of();
        }
        String pairs = edge.elements().size() == 2 ? "?0" : "[(_x[0], _x[1]) for _x in ?0]";
        return of(Phrase.atom("neighbours(len(?0) + 1, " + pairs + ")", name), cost, lists);
    }

    private static List<TreeTerms> of(Phrase adjacent, int cost, Object[] lists) {
        Object[][] adjacency = new Object[lists.length][];
        for (int row = 0; row < lists.length; row++) {
            Object[] edges = (Object[]) lists[row];
            for (Object edge : edges) {
                long[] ends = (long[]) edge;
                if (Math.min(ends[0], ends[1]) < 1 || Math.max(ends[0], ends[1]) > edges.length + 1) {
                    return List.of();
                }
            }
            adjacency[row] = GraphOps.neighbours(edges.length + 1L, edges, false, 0, StepCounter.unlimited());
            if (Arrays.stream(depths(adjacency[row], 1)).anyMatch(depth -> depth < 0)) {
                return List.of();
            }
        }
        return List.of(new TreeTerms(adjacent, cost, adjacency));
    }

    /** Adds the terms for the root 1, and for each int that is always a vertex. */
    void addTo(Atoms atoms, Meter meter) {
        ListTerm degrees = new ListTerm(
                Phrase.of(Level.COMPREHENSION, "[len(_x) for _x in !0[1..]]", adjacent),
                cost,
                byRow(row -> tabulate(adjacency[row].length - 1, i -> Values.length(adjacency[row][i + 1]))));
        List<ListTerm> weights = atoms.lists.stream()
                .filter(list -> list.cost == 1 && list.shape == degrees.shape)
                .limit(MOST_WEIGHTS)
                .toList();
        List<IntTerm> roots = Stream.concat(
                        atoms.scalars.stream().filter(this::isVertex).limit(MOST_ROOTS - 1),
                        Stream.of(new IntTerm(Phrase.number(1), 0, tabulate(adjacency.length, row -> 1))))
                .toList();
        atoms.lists.add(degrees);
        Phrase farthest = Phrase.atom("max(zip(distances(?0, 1), indices(?0)))[1]", adjacent);
        atoms.lists.add(depthsFrom(farthest, tabulate(adjacency.length, this::farthest)));
        for (IntTerm root : roots) {
            ListTerm depths = depthsFrom(root.phrase(), root.values());
            atoms.lists.add(depths);
            for (ListOperations.Reduction fold :
                    List.of(ListOperations.SUM, ListOperations.XOR, GREATEST, LEAST, ListOperations.MEX)) {
                STEPS.forEach(step -> fold(root, fold, step, null, atoms));
                for (ListTerm weight : weights) {
                    Stream.of(IntOperations.MINUS, IntOperations.PLUS, IntOperations.MIN, IntOperations.MAX)
                            .forEach(step -> fold(root, fold, step, weight, atoms));
                }
                meter.spend(TICKS_PER_VERTEX * degrees.elements * (STEPS.size() + 4L * weights.size()));
            }
            for (IntTerm vertex : roots) {
                atoms.ints.add(new IntTerm(
                        Phrase.atom("distances(@0, @1)[@2]", adjacent, root.phrase(), vertex.phrase()),
                        cost + 1,
                        tabulate(adjacency.length, row -> depths.rows[row][(int) vertex.values()[row] - 1])));
            }
        }
    }

    /** Adds the list of the root's children, each with its changed value. The grammar's reductions finish the fold. */
    private void fold(
            IntTerm root, ListOperations.Reduction fold, Operation step, @Nullable ListTerm weight, Atoms atoms) {
        String weights = weight == null ? "" : ", _ys";
        Phrase below = fold.words(Phrase.atom("_self(_xs" + weights + ", _w, _v)"), true);
        Phrase.Definition children = new Phrase.Definition(
                "children",
                "_xs" + weights + ", _v, _parent",
                Phrase.of(
                        Level.COMPREHENSION,
                        "[@0 for _w in _xs[_v] if _w != _parent]",
                        step.of(below, Phrase.atom("_ys[_w - 1]"))));
        Phrase words = weight == null
                ? children.call("_self(@0, @1, 0)", adjacent, root.phrase())
                : children.call("_self(@0, @2, @1, 0)", adjacent, root.phrase(), weight.phrase);
        atoms.lists.add(new ListTerm(
                words,
                cost + 1 + step.cost(),
                byRow(row -> children(
                        adjacency[row], root.values()[row], 0, fold, step, weight == null ? null : weight.rows[row]))));
    }

    private static long[] children(
            Object[] tree,
            long vertex,
            long parent,
            ListOperations.Reduction fold,
            Operation step,
            long @Nullable [] weights) {
        long[] around = (long[]) tree[(int) vertex];
        long[] values = ListOperations.keep(around, i -> around[i] != parent);
        for (int i = 0; i < values.length; i++) {
            long below = fold.function().applyAsLong(children(tree, values[i], vertex, fold, step, weights));
            values[i] = step.function().applyAsLong(below, weights == null ? 0 : weights[(int) values[i] - 1]);
        }
        return values;
    }

    private ListTerm depthsFrom(Phrase root, long[] roots) {
        return new ListTerm(
                Phrase.atom("distances(@0, @1)[1..]", adjacent, root),
                cost + 1,
                byRow(row -> depths(adjacency[row], roots[row])));
    }

    private long farthest(int row) {
        long[] depths = depths(adjacency[row], 1);
        return 1L + IntStream.range(0, depths.length).reduce(0, (a, b) -> depths[b] >= depths[a] ? b : a);
    }

    /** An int that is always the last vertex only counts them. */
    private boolean isVertex(IntTerm term) {
        long[] values = term.values();
        return IntStream.range(0, values.length)
                        .allMatch(row -> values[row] >= 1 && values[row] < adjacency[row].length)
                && IntStream.range(0, values.length).anyMatch(row -> values[row] != adjacency[row].length - 1);
    }

    private long[][] byRow(IntFunction<long[]> function) {
        return IntStream.range(0, adjacency.length).mapToObj(function).toArray(long[][]::new);
    }

    /** Of the vertices from 1 on. */
    private static long[] depths(Object[] tree, long root) {
        return Arrays.copyOfRange(GraphOps.distances(tree, root, 0, StepCounter.unlimited()), 1, tree.length);
    }
}
