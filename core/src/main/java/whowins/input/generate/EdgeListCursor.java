package whowins.input.generate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import whowins.input.shape.Edges;
import whowins.input.shape.StructureFault;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.StructureKind;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;

/**
 * Enumerates the trees or graphs of one size as they can be written: each set of edges with every choice of labels, in
 * every order and direction. Those that differ come before other ways of writing the same ones.
 */
final class EdgeListCursor extends ValueCursor {
    private final ValueShape.Structure shape;
    private final Runnable tick;

    /** A set of edges, and then a list of labels if there are any. */
    private final TupleCursor choices;

    private long size;
    private long[] order = {};
    private boolean[] reversed = {};
    private Object[] edges = {};

    /** @param sets gives each set once. Unless the shape is a digraph, it leaves the directions to this cursor */
    EdgeListCursor(ValueShape.Structure shape, ValueCursor sets, Runnable tick) {
        this.shape = shape;
        this.tick = tick;
        List<ValueCursor> parts = new ArrayList<>(List.of(sets));
        if (shape.label() != null && shape.length() > 0) {
            ValueShape.Int length = new ValueShape.Int(shape.length(), shape.length());
            parts.add(new SequenceCursor(
                    new ValueShape.Sequence(
                            length,
                            false,
                            shape.label(),
                            new Type.ListOf(shape.type().at(0).at(2))),
                    tick));
        }
        choices = new TupleCursor(parts, new Type.ListOf(shape.type()), tick);
        least = choices.least == Long.MAX_VALUE ? choices.least : choices.least - countedTwice();
        most = choices.isEmpty() ? -1 : choices.most == Long.MAX_VALUE ? choices.most : choices.most - countedTwice();
    }

    /** The length is part of the size of the edges, and of the labels too. */
    private long countedTwice() {
        return shape.label() == null ? 0 : Math.max(0, shape.length());
    }

    @Override
    boolean start(long wanted) {
        size = wanted + countedTwice();
        order = new long[(int) Math.min(shape.length(), Integer.MAX_VALUE)];
        Arrays.setAll(order, i -> i);
        reversed = new boolean[order.length];
        return choices.start(size) && (write() || advance());
    }

    @Override
    boolean advance() {
        while (choices.advance() || ((nextDirections() || PermutationCursor.next(order)) && choices.start(size))) {
            if (write()) {
                return true;
            }
        }
        return false;
    }

    @Override
    Object value() {
        return edges;
    }

    /** False if these directions give a dag a cycle. */
    private boolean write() {
        Object[] set = (Object[]) choices.value(0);
        Object labels = choices.length() > 1 ? choices.value(1) : null;
        edges = new Object[order.length];
        for (int i = 0; i < edges.length; i++) {
            int at = (int) order[i];
            Object edge = reversed[i] ? Edges.reversed(set[at]) : set[at];
            edges[i] = labels == null ? edge : Edges.labelled(edge, Values.element(labels, at));
        }
        if (shape.form() != StructureKind.DAG) {
            return true;
        }
        for (int i = 0; i < edges.length; i++) {
            tick.run();
        }
        return StructureFault.first(shape, edges) == null;
    }

    private boolean nextDirections() {
        for (int i = 0; i < reversed.length && shape.form() != StructureKind.DIGRAPH; i++) {
            reversed[i] = !reversed[i];
            if (reversed[i]) {
                return true;
            }
        }
        return false;
    }
}
