package whowins.lang.ir;

import java.util.List;

/**
 * The operations of an {@link Expr.Intrinsic}. Rules cannot write them; transformations do. Arguments are evaluated from
 * left to right. A handle is a value of {@link #HANDLE}, which only other primitives read.
 */
public enum Primitive {
    /** {@code (condition)}: true, or a failure. A search that fails here is repeated on the rules as written. */
    ASSUME,
    /** {@code (checked, value)}: the value. The first is evaluated only to see whether it fails. */
    CHECK,
    /** {@code (list, index, element)}: the list with that element assigned. A bag is not sorted again. */
    WITH,
    /** {@code (list, from, to, replacement)}: the list with that slice assigned. */
    SPLICE,
    /** {@code (list, indices, scalar)}: the list with each of those elements assigned. */
    FILL,
    /** {@code (comprehension, otherwise)}: its first int, without making the rest; or the other if it has none. */
    FIRST,
    /** {@code (whole, list, prefersEnd)}: an index at which the whole has the list as a slice, or -1. Linear. */
    FIND,
    /** {@code (ints)}: the sum of each prefix, from the empty one on. */
    PREFIX_SUMS,
    /** {@code (ints)}: the same with xor. */
    PREFIX_XORS,
    /** {@code (scalars)}: a sparse table, whose row k has the least of the 2^k elements from each index. */
    MINIMA,
    /** {@code (scalars)}: the same with the greatest. */
    MAXIMA,
    /** {@code (items, keys)}, with a list of keys for each item: a handle to a hash table of the items by key. */
    GROUP,
    /** {@code (group, key)}: the items that have the key, in their order. Expected O(1). */
    LOOK_UP,
    /** {@code (ascending, int)}, of distinct ints: how many elements are less. O(log length). */
    RANK,
    /** {@code (bools)}: the indices of the true ones, as a set: a list of words of 64 bits. */
    BIT_SET,
    /** {@code (set)}: its members, ascending. */
    MEMBERS,
    /** {@code (set, kept, adjacency)}: the connected components of what both sets hold. Adjacency is a list of sets. */
    CONNECTED,
    /** {@code ()}: a handle to a store of lists. It gives equal lists one number, and never forgets or changes one. */
    STORE,
    /** {@code (store, list)}: the number of a list of scalars, or of such lists at any depth. Linear. */
    INTERN,
    /** {@code (store, number)}: the list's length. */
    SIZE,
    /** {@code (store, number, index)}: an element, or the number of an inner list. O(log length). */
    GET,
    /** {@code (store, number, index, element)}: the number of the list with that element assigned. O(log length). */
    PUT;

    /** A type that no value of the rules can have. */
    public static final Type HANDLE = new Type.ListOf(new Type.TupleOf(List.of()));
}
