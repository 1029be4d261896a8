package whowins.spark;

/** A position and the mover's value of it, which is 0 while it is unknown. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record KeyedValue(long[] key, long value) {}
