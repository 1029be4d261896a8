package whowins.input.generate;

import whowins.base.SaturatingMath;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Type;

/**
 * Enumerates the labelled trees of one size by Prüfer code, each as one list of edges that lead upwards. A vertex's
 * degree is one more than its count in the code, so a tree's size is its code's size plus a constant.
 */
final class TreeCursor extends ValueCursor {
    private final long vertices;
    private final ValueCursor codes;
    private final long constant;

    TreeCursor(long vertices, Runnable tick) {
        this.vertices = vertices;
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
        return codes.start(size - constant);
    }

    @Override
    boolean advance() {
        return codes.advance();
    }

    @Override
    Object value() {
        return vertices == 1 ? new Object[0] : decode((long[]) codes.value());
    }
}
