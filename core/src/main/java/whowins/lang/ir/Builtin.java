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
    /** Of one list, of any element type. Several values arrive as one {@link Expr.Compose}; so for MAX and GCD. */
    MIN,
    MAX,
    GCD,
    COUNT,
    ZIP,
    PRODUCT,
    ABS,
    ISQRT,
    POPCOUNT,
    BITLENGTH,
    PRIME,
    DIVISORS,
    FACTORS,
    DIGITS,
    DIGIT,
    SUCCESSORS,
    NEIGHBOURS,
    DISTANCES,
    /** {@code xs + ys}, which has the type of {@code xs}. */
    JOIN,
    /** {@code bag - xs}. */
    REMOVE,
    /** {@code xs * n}, with the arguments in that order. It is empty when {@code n <= 0}. */
    REPEAT
}
