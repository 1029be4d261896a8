package whowins.input.generate;

/**
 * A number of the input that stayed short of its limit in every case of some set.
 *
 * @param given the name of the given that it belongs to
 * @param measure as an expression, such as {@code n}, {@code len(a)} or {@code a[i]}
 * @param reached the nearest to the limit that it came
 * @param limit its upper bound, or a negative lower one
 */
public record LimitShortfall(String given, String measure, long reached, long limit) {}
