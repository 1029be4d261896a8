package whowins.lang.ir;

/** The library, and the operators on lists and bags. Wherever an argument is a list, it may be a bag. */
public enum Builtin {
    LEN,
    SUM,
    XOR,
    ALL,
    ANY,
    MEX,
    LAST,
    REVERSE,
    SORTED,
    DISTINCT,
    BAG,
    INDICES,
    /** Of one list, of any element type. Several values arrive as one {@link Expr.Compose}; so for MAX, GCD and LCM. */
    MIN,
    MAX,
    GCD,
    LCM,
    COUNT,
    ZIP,
    PRODUCT,
    SUBSETS,
    COMBINATIONS,
    PERMUTATIONS,
    PARTITIONS,
    /** Of a list of words and a word. */
    JOIN,
    ABS,
    ISQRT,
    POPCOUNT,
    BITLENGTH,
    PRIME,
    DIVISORS,
    FACTORS,
    DIGITS,
    DIGIT,
    ORD,
    LETTER,
    /** Of a fraction and an int; so is RESIDUE. */
    DECIMAL,
    RESIDUE,
    SUCCESSORS,
    NEIGHBOURS,
    DISTANCES,
    /** Of an adjacency list, or of a grid and its steps. */
    COMPONENTS,
    /** {@code xs + ys}, which has the type of {@code xs}. */
    CONCAT,
    /** {@code bag - xs}. */
    REMOVE,
    /** {@code xs * n}, with the arguments in that order. It is empty when {@code n <= 0}. */
    REPEAT,
    /** The same value with other kinds of number in it. It has no syntax, and fails where an int would be infinite. */
    CONVERT;

    /** Whether the rules write it by its name. */
    public boolean isFunction() {
        return compareTo(CONCAT) < 0;
    }

    /** Whether several arguments stand for one list. */
    public boolean takesSeveral() {
        return this == MIN || this == MAX || this == GCD || this == LCM;
    }

    /** Whether it gives a list of lists that a loop makes one at a time. */
    public boolean isLazy() {
        return this == PRODUCT || this == SUBSETS || this == COMBINATIONS || this == PERMUTATIONS || this == PARTITIONS;
    }
}
