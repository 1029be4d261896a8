package whowins.formula.learn;

/**
 * One input with its true answer.
 *
 * @param values the variables, by slot
 * @param answer a number, or a player's value
 */
@SuppressWarnings(
        "ArrayRecordComponent") // Values are never changed once shared, and examples compare by identity of them.
public record Example(Object[] values, long answer, long size) {}
