package whowins.solve.store;

/** A two-way map between keys and ids, which count from 0 in order of insertion. Expected O(1) each way. */
public final class KeyIndex {
    public static final int ABSENT = -1;

    private final AdaptiveTable store;
    private final PagedIntList keys = new PagedIntList();

    public KeyIndex(int keyBits, boolean numbered) {
        store = new AdaptiveTable(keyBits, numbered, Integer.SIZE);
    }

    public int size() {
        return (int) store.size();
    }

    /** The key's number, or {@link #ABSENT}. */
    public int find(long key) {
        return (int) store.table().get(key) - 1;
    }

    /** {@link #find} for the first {@code count} keys at once. */
    public void findAll(long[] wanted, long[] ids, int count) {
        store.table().getAll(wanted, ids, 0, count);
        for (int i = 0; i < count; i++) {
            ids[i]--;
        }
    }

    /** Numbers a key that is absent. The work is as in {@link AdaptiveTable#put}. */
    public int add(long key, long work) {
        int id = size();
        keys.addLong(key);
        store.put(key, id + 1, work);
        return id;
    }

    /** The key's number, which it is given if it is absent. */
    public int intern(long key, long work) {
        int id = find(key);
        return id != ABSENT ? id : add(key, work);
    }

    public long key(int id) {
        return keys.getLong(2 * id);
    }

    public long bytes() {
        return store.table().bytes() + keys.bytes();
    }

    public String describe() {
        return store.table() instanceof DenseTable ? "dense" : "hashed";
    }
}
