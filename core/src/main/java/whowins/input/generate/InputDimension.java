package whowins.input.generate;

/**
 * A number that a given's bounds limit: an int, a length, or either of these in every element of a list.
 *
 * @param name as an expression, such as {@code n}, {@code len(a)} or {@code a[i]}
 * @param given which given it belongs to
 * @param isLength whether it is a length, or an int that counts one
 * @param low the least that it can be in any case; {@link Long#MIN_VALUE} where that is not known
 * @param high the most; {@link Long#MAX_VALUE} where that is not known
 */
record InputDimension(String name, int given, boolean isLength, long low, long high) {}
