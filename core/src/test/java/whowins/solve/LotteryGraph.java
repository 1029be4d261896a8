package whowins.solve;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import whowins.oracle.PlainGraph;

/**
 * An explicit game whose moves may be lotteries. A key is a position's index, and with a mover bit odd ones are second's.
 * The naive twins know the position with mover m as the node 2 * key + m.
 */
public final class LotteryGraph implements GameGraph {
    /** The gain is the mover's, and the probability is 1 in {@code odds}. */
    public record Outcome(int child, long gain, boolean again, long odds) {}

    /** By key, each choice's outcomes. */
    public final List<List<List<Outcome>>> choices = new ArrayList<>();

    /** For the mover, where there is no choice. */
    public final long[] results;

    public LongConsumer beforeMoves = key -> {};

    private final boolean moverBit;

    public LotteryGraph(int size, boolean moverBit) {
        this.moverBit = moverBit;
        results = new long[size];
        for (int key = 0; key < size; key++) {
            choices.add(new ArrayList<>());
        }
    }

    /**
     * Fills the graph at random. Some of the lowest keys end play, and moves lead mostly downwards, so that there are
     * several components.
     *
     * @param lotteries of how many choices in 10 chance decides
     * @param gains for first if there is a mover bit, and otherwise for the mover
     */
    public LotteryGraph filled(Random random, int lotteries, int mostResult, LongSupplier gains) {
        int reach = random.nextInt(5);
        for (int key = 0, ends = 1 + random.nextInt(4); key < size(); key++) {
            results[key] = random.nextInt(-mostResult, mostResult + 1);
            for (int count = key < ends ? 0 : 1 + random.nextInt(3); count > 0; count--) {
                List<Long> odds = new ArrayList<>(List.of(1L));
                for (int draws = random.nextInt(10) < lotteries ? 1 + random.nextInt(2) : 0; draws > 0; draws--) {
                    int ways = 2 + random.nextInt(2);
                    odds.addAll(Collections.nCopies(ways, ways * odds.remove(odds.size() - 1)));
                }
                List<Outcome> outcomes = new ArrayList<>();
                for (long each : odds) {
                    int low = random.nextInt(4) == 0 ? 0 : Math.max(0, key - 3);
                    int child = random.nextInt(low, Math.min(size(), key + reach));
                    long gain = gains.getAsLong() * (moverBit && key % 2 == 1 ? -1 : 1);
                    boolean again = moverBit ? (key - child) % 2 == 0 : random.nextInt(4) == 0;
                    outcomes.add(new Outcome(child, gain, again, each));
                }
                choices.get(key).add(outcomes);
            }
        }
        return this;
    }

    public int size() {
        return results.length;
    }

    /** Every node that play can be in, in a random order. */
    public List<Integer> nodes(Random random) {
        List<Integer> nodes = new ArrayList<>();
        for (int node = 0; node < 2 * size(); node++) {
            if (!moverBit || node % 2 == node / 2 % 2) {
                nodes.add(node);
            }
        }
        Collections.shuffle(nodes, random);
        return nodes;
    }

    public PlainGraph from(int root) {
        return PlainGraph.from(root, node -> {
            int sign = node % 2 == 0 ? 1 : -1;
            List<List<PlainGraph.Step>> steps = choices.get(node / 2).stream()
                    .map(choice -> choice.stream()
                            .map(each -> new PlainGraph.Step(
                                    2 * each.child + (each.again ? node : node + 1) % 2,
                                    sign * each.gain,
                                    BigFraction.of(1, each.odds)))
                            .toList())
                    .toList();
            return new PlainGraph.Node(sign, steps, steps.isEmpty() ? sign * results[node / 2] : null);
        });
    }

    @Override
    public void moves(long key, MoveSink sink) {
        beforeMoves.accept(key);
        for (List<Outcome> choice : choices.get((int) key)) {
            for (int i = 0; i < choice.size(); i++) {
                if (choice.size() > 1) {
                    sink.outcome(choice.get(i).odds, i == 0);
                }
                sink.move(choice.get(i).child, choice.get(i).gain, choice.get(i).again);
            }
        }
    }

    @Override
    public long result(long key, int ending) {
        return results[(int) key];
    }

    @Override
    public Object ordinalResult(long key, int ending) {
        return results[(int) key];
    }

    @Override
    public int keyBits() {
        return 20;
    }

    @Override
    public boolean isNumbered() {
        return false;
    }

    @Override
    public boolean hasMoverBit() {
        return moverBit;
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
    public int compare(long a, long b) {
        return Long.compare(a, b);
    }

    @Override
    public @Nullable GameGraph fork() {
        return null;
    }
}
