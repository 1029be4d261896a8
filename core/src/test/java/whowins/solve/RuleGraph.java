package whowins.solve;

import java.util.function.BiConsumer;

/** An impartial game in normal play, for when listing its positions would take too long. */
public record RuleGraph(int keyBits, BiConsumer<Long, MoveSink> rule) implements GameGraph {
    /** A heap, from which a move takes one of these amounts. */
    public static RuleGraph subtraction(long... amounts) {
        return new RuleGraph(40, (heap, sink) -> {
            for (long amount : amounts) {
                if (amount <= heap && sink.move(heap - amount, amount, false)) {
                    return;
                }
            }
        });
    }

    @Override
    public boolean isNumbered() {
        return false;
    }

    @Override
    public boolean hasMoverBit() {
        return false;
    }

    @Override
    public boolean hasEndings() {
        return false;
    }

    @Override
    public int ending(long key) {
        return NO_ENDING;
    }

    @Override
    public long result(long key, int ending) {
        return -1;
    }

    @Override
    public void moves(long key, MoveSink sink) {
        rule.accept(key, sink);
    }

    @Override
    public int compare(long a, long b) {
        return Long.compare(a, b);
    }

    @Override
    public GameGraph fork() {
        return this;
    }
}
