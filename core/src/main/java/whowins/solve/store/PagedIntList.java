package whowins.solve.store;

import java.util.Arrays;

/** A list of ints in pages, so that it grows without copying and is small while it is short. */
public final class PagedIntList {
    private static final int PAGE_BITS = 16;
    private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

    private int[][] pages = {new int[16]};
    private int capacity = 16;
    private int size;

    public int size() {
        return size;
    }

    public int get(int index) {
        return pages[index >> PAGE_BITS][index & PAGE_MASK];
    }

    public void set(int index, int value) {
        pages[index >> PAGE_BITS][index & PAGE_MASK] = value;
    }

    public void add(int value) {
        if (size == capacity) {
            grow();
        }
        set(size++, value);
    }

    public void addAll(PagedIntList more) {
        for (int i = 0; i < more.size; i++) {
            add(more.get(i));
        }
    }

    public void clear() {
        size = 0;
    }

    /** Keeps only the first so many. */
    public void truncate(int length) {
        size = length;
    }

    /** Adds a long as two ints. */
    public void addLong(long value) {
        add((int) value);
        add((int) (value >>> 32));
    }

    public long getLong(int index) {
        return Integer.toUnsignedLong(get(index)) | (long) get(index + 1) << 32;
    }

    public long bytes() {
        return (long) Integer.BYTES * capacity;
    }

    private void grow() {
        if (capacity <= PAGE_MASK) {
            pages[0] = Arrays.copyOf(pages[0], 2 * capacity);
            capacity *= 2;
            return;
        }
        if (capacity > Integer.MAX_VALUE - PAGE_MASK - 1) {
            throw new OutOfMemoryError("too many positions or moves to list");
        }
        int page = capacity >> PAGE_BITS;
        if (page == pages.length) {
            pages = Arrays.copyOf(pages, 2 * page);
        }
        pages[page] = new int[PAGE_MASK + 1];
        capacity += PAGE_MASK + 1;
    }
}
