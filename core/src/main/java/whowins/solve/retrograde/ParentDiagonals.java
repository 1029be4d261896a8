package whowins.solve.retrograde;

import whowins.solve.PositionCounter;
import whowins.solve.store.PagedIntList;
import whowins.solve.store.RankedBitSet;

/**
 * The reversed moves of a regular graph, as blocks of {@link Diagonal}s by the word of their children: 12 bytes for up to
 * 64 moves. The frontier is a bit set too, so one step finds the open parents of a whole word along a diagonal. A rank
 * costs the blocks of the words that it touches, plus its moves from open nodes. It runs on one thread.
 */
final class ParentDiagonals implements ReversedMoves {
    /** Testing a block, or updating a cell beside the last, costs about this much less than a move. */
    private static final int STEPS_PER_MOVE = 8;

    private final RankedBitSet positions;
    private final int[] cells;
    private final PositionCounter counter;
    private final int wordMask;

    /** By word: where its blocks start. */
    private final int[] starts;

    private final int[] diagonals;

    /** By block: the keys that have a parent on its diagonal. */
    private final long[] children;

    // Sets of keys, laid out as the positions are: the unsolved, those solved as won, and the frontier.
    private final long[] open;
    private final long[] won;
    private final long[] frontier;

    /** The words that hold the frontier. */
    private final PagedIntList frontierWords = new PagedIntList();

    /** The frontier that is being propagated: each word, and then its keys. */
    private final PagedIntList current = new PagedIntList();

    private int rank;
    private boolean draws;

    /**
     * Transposes the moves by a counting sort. O(words + blocks).
     *
     * @param nodes described, with a count of distinct moves; a node is a key's number among the positions
     */
    ParentDiagonals(ChildDiagonals moves, RankedBitSet positions, NodeCells nodes, PositionCounter counter) {
        this.positions = positions;
        this.counter = counter;
        cells = nodes.cells;
        int words = positions.words.length;
        wordMask = words - 1;
        starts = new int[words + 1];
        BlockTable table = new BlockTable();
        for (int word = 0; word < words; word++) {
            count(moves, word, table);
        }
        for (int word = 0; word < words; word++) {
            starts[word + 1] += starts[word];
        }
        diagonals = new int[starts[words]];
        children = new long[starts[words]];
        open = new long[words];
        won = new long[words];
        frontier = new long[words];
        for (int word = 0; word < words; word++) {
            place(moves, word, table);
            open[word] = openKeys(word);
        }
    }

    private void count(ChildDiagonals moves, int word, BlockTable table) {
        moves.alignToChildren(word, table);
        for (int block = 0; block < table.size; block++) {
            starts[(word + Diagonal.wordStep(table.diagonals[block])) & wordMask]++;
        }
        counter.spend(table.size);
    }

    private void place(ChildDiagonals moves, int word, BlockTable table) {
        moves.alignToChildren(word, table);
        for (int block = 0; block < table.size; block++) {
            int at = --starts[(word + Diagonal.wordStep(table.diagonals[block])) & wordMask];
            diagonals[at] = table.diagonals[block];
            children[at] = table.masks[block];
        }
        counter.spend(table.size);
    }

    private long openKeys(int word) {
        long found = 0;
        int node = positions.numberOf((long) word << 6);
        for (long keys = positions.words[word]; keys != 0; keys &= keys - 1, node++) {
            found |= cells[node] < 0 ? Long.lowestOneBit(keys) : 0;
        }
        return found;
    }

    @Override
    public void enqueue(int node, boolean moverWins) {
        long key = positions.keyOf(node);
        addToFrontier((int) (key >>> 6), 1L << key, moverWins);
    }

    private void addToFrontier(int word, long keys, boolean moverWins) {
        if (frontier[word] == 0) {
            frontierWords.add(word);
        }
        frontier[word] |= keys;
        open[word] &= ~keys;
        if (moverWins) {
            won[word] |= keys;
        }
    }

    @Override
    public boolean hasFrontier() {
        return frontierWords.size() > 0;
    }

    @Override
    public void propagate(int rank, boolean draws) {
        this.rank = rank;
        this.draws = draws;
        current.clear();
        for (int i = 0; i < frontierWords.size(); i++) {
            int word = frontierWords.get(i);
            current.add(word);
            current.addLong(frontier[word]);
            frontier[word] = 0;
        }
        frontierWords.clear();
        for (int i = 0; i < current.size(); i += 3) {
            int word = current.get(i);
            long keys = current.getLong(i + 1);
            propagateWord(word, keys & ~won[word], false);
            propagateWord(word, keys & won[word], true);
        }
    }

    private void propagateWord(int word, long keys, boolean moverWins) {
        if (keys == 0) {
            return;
        }
        long steps = (long) starts[word + 1] - starts[word];
        for (int block = starts[word], end = starts[word + 1]; block < end; block++) {
            long solved = children[block] & keys;
            if (solved != 0) {
                int diagonal = diagonals[block];
                int near = (word - Diagonal.wordStep(diagonal)) & wordMask;
                boolean wins = !draws && Diagonal.isAgain(diagonal) == moverWins;
                steps += update(near, Diagonal.nearParents(diagonal, solved), wins);
                steps += update((near - 1) & wordMask, Diagonal.farParents(diagonal, solved), wins);
            }
        }
        counter.spend(1 + steps / STEPS_PER_MOVE);
    }

    /** Decides one move of each open key among these, and returns how many there were. */
    private int update(int word, long parents, boolean wins) {
        long waiting = parents & open[word];
        long solved = 0;
        for (long keys = waiting; keys != 0; keys &= keys - 1) {
            int node = positions.numberOf(WordScan.lowest(word, keys));
            int cell = NodeCells.afterMove(cells[node], wins, draws, rank);
            cells[node] = cell;
            solved |= cell < 0 ? 0 : Long.lowestOneBit(keys);
        }
        if (solved != 0) {
            addToFrontier(word, solved, wins);
        }
        return Long.bitCount(waiting);
    }

    @Override
    public long bytes() {
        return Integer.BYTES * ((long) starts.length + diagonals.length)
                + Long.BYTES * ((long) children.length + open.length + won.length + frontier.length)
                + frontierWords.bytes()
                + current.bytes();
    }
}
