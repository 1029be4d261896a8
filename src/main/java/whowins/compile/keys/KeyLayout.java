package whowins.compile.keys;

/**
 * Positions packed into one word: {@code | third variable | second | first | mover |}.
 *
 * @param inPlace whether a move may change lists inside their bits. It may not when a list leaves its codec in the
 *     middle of a move, though it is back by the end.
 */
public record KeyLayout(ValueCodec.Fields fields, boolean moverBit, boolean inPlace) implements PositionKeys {
    @Override
    public long key(Object[] position, int mover) {
        long bits = fields.encode(position);
        return moverBit ? (bits << 1) | mover : bits;
    }

    @Override
    public Object[] position(long key) {
        return (Object[]) fields.decode(moverBit ? key >>> 1 : key);
    }

    @Override
    public int keyBits() {
        return Math.max(1, shift(fields.fields().size()));
    }

    public ValueCodec codec(int variable) {
        return fields.fields().get(variable);
    }

    /** Where a variable starts in the key. */
    public int shift(int variable) {
        return fields.shift(variable) + (moverBit ? 1 : 0);
    }

    public KeyLayout notInPlace() {
        return new KeyLayout(fields, moverBit, false);
    }
}
