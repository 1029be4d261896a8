package whowins.compile.runtime;

import java.util.Arrays;

/** A growable array of longs. */
public final class LongListBuilder {
    private long[] elements;
    private int size;

    public LongListBuilder(int capacity) {
        elements = new long[capacity];
    }

    public void add(long element) {
        if (size == elements.length) {
            elements = ListOps.grownFlat(elements);
        }
        elements[size++] = element;
    }

    public long get(int index) {
        return elements[index];
    }

    public int size() {
        return size;
    }

    public long[] toArray() {
        return Arrays.copyOf(elements, size);
    }
}
