package whowins.tools.testdata;

/** A case that can be solved. {@code winner} is a player's value, or -1 where what is printed takes no solving. */
@SuppressWarnings("ArrayRecordComponent") // Values are never changed once shared, and these are never compared.
record SolvedCase(Object[] globals, long size, int winner) {}
