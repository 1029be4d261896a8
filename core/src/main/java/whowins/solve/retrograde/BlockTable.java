package whowins.solve.retrograde;

import java.util.Arrays;
import whowins.solve.store.MoveStack;

/**
 * Gathers the blocks of one word: a hash map from a {@link Diagonal} to a mask, in order of insertion. Equal moves fall
 * on one bit. For one thread.
 */
final class BlockTable {
    private static final int SLOTS_PER_BLOCK = 2;

    int[] diagonals = new int[16];
    long[] masks = new long[diagonals.length];
    int size;

    /** Linear probing: a block's index plus 1, or 0. */
    private int[] slots = new int[SLOTS_PER_BLOCK * diagonals.length];

    /** By block: its slot, so that {@link #clear} is O(size). */
    private int[] homes = new int[diagonals.length];

    /** By the parent's lowest bit, which may be the mover, and by move: the block that the last such move fell on. */
    private final int[][] guesses = {{}, {}};

    void clear() {
        for (int block = 0; block < size; block++) {
            slots[homes[block]] = 0;
        }
        size = 0;
    }

    void add(int diagonal, long mask) {
        if (mask != 0) {
            int block = blockOf(diagonal);
            masks[block] |= mask;
        }
    }

    /** Adds the moves of one parent. It mostly has a neighbour's diagonals in the same order, which spares the hashing. */
    void addMoves(long parent, SuccessorList moves) {
        int side = (int) parent & 1;
        if (guesses[side].length < moves.size) {
            guesses[side] = new int[moves.children.length];
        }
        int[] guess = guesses[side];
        long bit = 1L << parent;
        for (int move = 0; move < moves.size; move++) {
            int diagonal = Diagonal.of(parent, moves.children[move], moves.sources[move] & 1);
            int block = guess[move];
            if (block >= size || diagonals[block] != diagonal) {
                block = blockOf(diagonal);
                guess[move] = block;
            }
            masks[block] |= bit;
        }
    }

    /** Finds the block, or adds an empty one. */
    private int blockOf(int diagonal) {
        if (size == diagonals.length) {
            grow();
        }
        int slot = slotOf(diagonal);
        if (slots[slot] == 0) {
            diagonals[size] = diagonal;
            masks[size] = 0;
            homes[size] = slot;
            slots[slot] = ++size;
        }
        return slots[slot] - 1;
    }

    private int slotOf(int diagonal) {
        int slot = (diagonal * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(slots.length - 1);
        while (slots[slot] != 0 && diagonals[slots[slot] - 1] != diagonal) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private void grow() {
        slots = new int[MoveStack.doubled(slots.length)];
        diagonals = Arrays.copyOf(diagonals, slots.length / SLOTS_PER_BLOCK);
        masks = Arrays.copyOf(masks, diagonals.length);
        homes = new int[diagonals.length];
        for (int block = 0; block < size; block++) {
            homes[block] = slotOf(diagonals[block]);
            slots[homes[block]] = block + 1;
        }
    }
}
