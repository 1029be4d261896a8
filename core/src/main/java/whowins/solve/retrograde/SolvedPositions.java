package whowins.solve.retrograde;

import org.jspecify.annotations.Nullable;
import whowins.solve.GameGraph;
import whowins.solve.TableEntries;
import whowins.solve.store.KeyIndex;
import whowins.solve.store.PagedIntList;
import whowins.solve.store.RankedBitSet;

/**
 * The results of retrograde analysis: the positions by id, and their {@link RankedOutcome}s. Those of the {@link
 * DenseForwardPass} come first, and then those of each {@link SparseForwardPass}.
 */
final class SolvedPositions {
    private final @Nullable RankedBitSet dense;
    private final int denseSize;
    private final KeyIndex sparse;

    /** For the positions before the latest pass. */
    private final PagedIntList verdicts = new PagedIntList();

    /** For the positions from there on. */
    private @Nullable BackwardPass latest;

    SolvedPositions(GameGraph graph, @Nullable RankedBitSet dense) {
        this.dense = dense;
        denseSize = dense == null ? 0 : dense.size();
        sparse = new KeyIndex(graph.keyBits(), graph.isNumbered());
    }

    int size() {
        return denseSize + sparse.size();
    }

    /** The key's number, or {@link KeyIndex#ABSENT}. */
    int find(long key) {
        if (dense != null && dense.contains(key)) {
            return dense.numberOf(key);
        }
        int id = sparse.find(key);
        return id == KeyIndex.ABSENT ? id : denseSize + id;
    }

    int add(long key, long work) {
        return denseSize + sparse.add(key, work);
    }

    /** The key of a position that came from {@link #add}. */
    long key(int id) {
        return sparse.key(id - denseSize);
    }

    int verdict(int id) {
        return latest == null || id < verdicts.size() ? verdicts.get(id) : latest.verdict(id - verdicts.size());
    }

    /** Takes the pass whose first nodes are the positions that have no verdict yet. */
    void beginSolving(BackwardPass backward) {
        latest = backward;
    }

    /** Runs the latest pass to its end, and keeps only its verdicts. */
    void endSolving() {
        for (int node = 0; latest != null && verdicts.size() < size(); node++) {
            verdicts.add(latest.verdict(node));
        }
        latest = null;
    }

    void addAllTo(DenseForwardPass forward) {
        for (int word = 0; dense != null && word < dense.words.length; word++) {
            forward.addRoots(word, dense.words[word]);
        }
        for (int id = 0; id < sparse.size(); id++) {
            forward.addRoot(sparse.key(id));
        }
    }

    /** Each key whose verdict takes no more work. No pass may be running. */
    void forEachSettled(TableEntries.Visitor visitor) {
        long[] key = new long[1];
        int id = 0;
        for (int word = 0; dense != null && word < dense.words.length; word++) {
            for (long left = dense.words[word]; left != 0; left &= left - 1) {
                key[0] = (long) word << 6 | Long.numberOfTrailingZeros(left);
                visitIfSettled(key, id++, visitor);
            }
        }
        for (; id < size(); id++) {
            key[0] = key(id);
            visitIfSettled(key, id, visitor);
        }
    }

    private void visitIfSettled(long[] key, int id, TableEntries.Visitor visitor) {
        if (latest == null || id < verdicts.size() || latest.isSettled(id - verdicts.size())) {
            visitor.visit(key, verdict(id));
        }
    }

    long bytes() {
        return (dense == null ? 0 : dense.bytes())
                + sparse.bytes()
                + verdicts.bytes()
                + (latest == null ? 0 : latest.bytes());
    }

    String describe() {
        return dense == null ? sparse.describe() : "dense";
    }
}
