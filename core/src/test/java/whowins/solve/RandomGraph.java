package whowins.solve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongConsumer;

/** An explicit graph for the naive twins to read. With a mover bit, odd nodes are second's. */
public final class RandomGraph implements GameGraph {
    @SuppressWarnings("ArrayRecordComponent")
    public // Moves are never compared.
    record Move(int[] parts, long gain, boolean again) {
        public int child() {
            return parts[0];
        }
    }

    /** How the nodes' keys lie, which decides the table. */
    public enum Keys {
        NUMBERED(20),
        DENSE(16),
        DENSE_THEN_FAR(40),
        PACKED(17),
        SPARSE(24),
        WIDE(41),
        ALMOST_FULL(63),
        FULL(64);

        final int bits;

        Keys(int bits) {
            this.bits = bits;
        }
    }

    public final List<List<Move>> moves = new ArrayList<>();
    public final int[] endings;
    public final long[] results;
    public final long[] keys;
    public final boolean moverBit;
    final Keys layout;
    public LongConsumer beforeMoves = key -> {};
    private final Map<Long, Integer> nodes = new HashMap<>();

    /** Nodes with no moves yet. */
    public RandomGraph(Random random, int size, Keys layout, boolean moverBit) {
        this.layout = layout;
        this.moverBit = moverBit;
        endings = new int[size];
        results = new long[size];
        keys = new long[size];
        for (int node = 0; node < size; node++) {
            moves.add(new ArrayList<>());
            endings[node] = random.nextInt(12) == 0 ? random.nextInt(3) : NO_ENDING;
            results[node] = random.nextInt(3) - 1L;
            boolean low = node < 2 || layout == Keys.NUMBERED || layout == Keys.DENSE;
            low |= layout == Keys.DENSE_THEN_FAR && node < size * 3 / 4;
            do {
                long far = node % 2 == 1
                        ? keys[node - 1]
                        : node == 2 ? -1L >>> -layout.bits : random.nextLong() >>> -layout.bits;
                keys[node] = low ? node : (far & ~1L) | (node & 1);
                low = low || (node % 2 == 1 && nodes.containsKey(keys[node]));
            } while (nodes.putIfAbsent(keys[node], node) != null);
        }
    }

    public static RandomGraph of(Random random, int size, boolean moverBit) {
        return new RandomGraph(random, size, Keys.values()[random.nextInt(Keys.values().length)], moverBit);
    }

    /** Moves go down by at most {@code reach}, and with {@code loopy} up as well. */
    public RandomGraph withMoves(Random random, int maxMoves, int reach, long maxGain, boolean loopy) {
        for (int node = loopy ? 0 : 1; node < size(); node++) {
            for (int count = random.nextInt(40) == 0 ? 0 : 1 + random.nextInt(maxMoves); count > 0; count--) {
                int child = loopy
                        ? Math.floorMod(node + random.nextInt(2 * reach + 1) - reach, size())
                        : node - 1 - random.nextInt(Math.min(node, reach));
                boolean again = moverBit ? (node - child) % 2 == 0 : random.nextInt(5) == 0;
                moves.get(node).add(new Move(new int[] {child}, random.nextLong(-maxGain, maxGain + 1), again));
            }
        }
        return this;
    }

    /** Adds moves into none to three lower nodes. */
    RandomGraph withSplits(Random random, int maxSplits) {
        for (int node = 1; node < size(); node++) {
            for (int count = random.nextInt(maxSplits + 1); count > 0; count--) {
                List<Move> list = moves.get(node);
                int[] parts = random.ints(random.nextInt(4), 0, node).toArray();
                list.add(random.nextInt(list.size() + 1), new Move(parts, random.nextInt(5), false));
            }
        }
        return this;
    }

    public int size() {
        return keys.length;
    }

    public int node(long key) {
        return nodes.get(key);
    }

    /** The moves that can be played, which is none at an ending. */
    public List<Move> playable(int node) {
        return endings[node] == NO_ENDING ? moves.get(node) : List.of();
    }

    /** Marks what a root reaches, and returns how many marks there are in all. */
    public int reach(int root, boolean[] reached) {
        List<Integer> queue = new ArrayList<>(List.of(root));
        reached[root] = true;
        for (int i = 0; i < queue.size(); i++) {
            for (Move move : playable(queue.get(i))) {
                for (int part : move.parts) {
                    if (!reached[part]) {
                        reached[part] = true;
                        queue.add(part);
                    }
                }
            }
        }
        int count = 0;
        for (boolean mark : reached) {
            count += mark ? 1 : 0;
        }
        return count;
    }

    @Override
    public int keyBits() {
        return layout.bits;
    }

    @Override
    public boolean isNumbered() {
        return layout == Keys.NUMBERED;
    }

    @Override
    public boolean hasMoverBit() {
        return moverBit;
    }

    @Override
    public boolean hasEndings() {
        return true;
    }

    @Override
    public int ending(long key) {
        return endings[node(key)];
    }

    @Override
    public long result(long key, int ending) {
        return results[node(key)];
    }

    @Override
    public void moves(long key, MoveSink sink) {
        beforeMoves.accept(key);
        for (Move move : moves.get(node(key))) {
            long[] parts = new long[move.parts.length + 1];
            for (int i = 0; i < move.parts.length; i++) {
                parts[i] = keys[move.parts[i]];
            }
            if (move.parts.length == 1
                    ? sink.move(parts[0], move.gain, move.again)
                    : sink.split(parts, move.parts.length, move.gain, move.again)) {
                return;
            }
        }
    }

    @Override
    public int compare(long a, long b) {
        return node(a) - node(b);
    }

    @Override
    public GameGraph fork() {
        return isNumbered() ? null : this;
    }
}
