package whowins.input.generate;

import java.util.Arrays;
import whowins.base.SaturatingMath;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Type;

/**
 * Enumerates the labelled trees of one size by Prüfer code, with their edges in every order and direction. A vertex's
 * degree is one more than its count in the code, so a tree's size is its code's size plus a constant.
 */
final class TreeCursor extends ValueCursor {
    private final long vertices;
    private final ValueCursor codes;
    private final long constant;
    private long codeSize;
    private int[] order = {};
    private boolean[] flipped = {};

    TreeCursor(ValueShape.Tree tree, Runnable tick) {
        vertices = tree.vertices();
        ValueShape.Int length = new ValueShape.Int(Math.max(2, vertices) - 2, Math.max(2, vertices) - 2);
        codes = new SequenceCursor(
                new ValueShape.Sequence(length, false, new ValueShape.Int(1, vertices), new Type.ListOf(Type.INT)),
                tick);
        long twice = vertices < 2 ? 0 : SaturatingMath.times(vertices, SaturatingMath.plus(vertices, 1));
        constant = twice == 0 || twice == Long.MAX_VALUE ? twice : twice / 2 + 1;
        least = SaturatingMath.plus(constant, codes.least);
        most = vertices < 1 ? -1 : SaturatingMath.plus(constant, codes.most);
    }

    /** The edges of the tree on {@code 1..code.length + 2} that has this Prüfer code. O(n). */
    static Object[] decode(long[] code) {
        int last = code.length + 2;
        int[] uses = new int[last + 1];
        for (long vertex : code) {
            uses[(int) vertex]++;
        }
        Object[] edges = new Object[last - 1];
        int scanned = 0;
        int leaf = 0;
        for (int i = 0; i < edges.length; i++) {
            while (leaf == 0) {
                leaf = uses[++scanned] == 0 ? scanned : 0;
            }
            int inner = i < code.length ? (int) code[i] : last;
            edges[i] = new long[] {Math.min(leaf, inner), Math.max(leaf, inner)};
            leaf = --uses[inner] == 0 && inner < scanned ? inner : 0;
        }
        return edges;
    }

    @Override
    boolean start(long size) {
        codeSize = size - constant;
        order = new int[(int) Math.min(vertices - 1, Integer.MAX_VALUE)];
        Arrays.setAll(order, i -> i);
        flipped = new boolean[order.length];
        return codes.start(codeSize);
    }

    /** Trees that differ come before other ways of writing the same ones. */
    @Override
    boolean advance() {
        return codes.advance() || ((nextDirections() || nextOrder()) && codes.start(codeSize));
    }

    @Override
    Object value() {
        Object[] plain = decode((long[]) codes.value());
        Object[] edges = new Object[order.length];
        for (int i = 0; i < edges.length; i++) {
            long[] edge = (long[]) plain[order[i]];
            edges[i] = flipped[i] ? new long[] {edge[1], edge[0]} : edge;
        }
        return edges;
    }

    private boolean nextDirections() {
        for (int i = 0; i < flipped.length; i++) {
            flipped[i] = !flipped[i];
            if (flipped[i]) {
                return true;
            }
        }
        return false;
    }

    private boolean nextOrder() {
        int pivot = order.length - 2;
        while (pivot >= 0 && order[pivot] > order[pivot + 1]) {
            pivot--;
        }
        if (pivot < 0) {
            return false;
        }
        int larger = order.length - 1;
        while (order[larger] < order[pivot]) {
            larger--;
        }
        int moved = order[pivot];
        order[pivot] = order[larger];
        order[larger] = moved;
        Arrays.sort(order, pivot + 1, order.length);
        return true;
    }
}
