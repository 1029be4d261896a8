package whowins.oracle;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;

/** One way in which chance falls in a move: the index that each draw takes, decided before the statements run. */
final class Draws {
    private static final int MOST_DRAWS = 8;
    private static final int MOST_OUTCOMES = 100;

    /** The statements came to a draw, from so many elements, that is not decided yet. */
    private static final class Undecided extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final int count;

        Undecided(int count) {
            super(null, null, false, false);
            this.count = count;
        }
    }

    private final List<Integer> indices;
    private int made;
    BigFraction probability = BigFraction.ONE;

    private Draws(List<Integer> indices) {
        this.indices = indices;
    }

    /** The result of a run for every way. */
    static <T> List<T> everyWay(Function<Draws, T> run) {
        return startingWith(List.of(), run);
    }

    private static <T> List<T> startingWith(List<Integer> indices, Function<Draws, T> run) {
        NoAnswer.tooHardUnless(indices.size() <= MOST_DRAWS, "many draws");
        try {
            return List.of(run.apply(new Draws(indices)));
        } catch (Undecided draw) {
            List<T> all = new ArrayList<>();
            IntStream.range(0, draw.count).forEach(next -> {
                all.addAll(startingWith(
                        Stream.concat(indices.stream(), Stream.of(next)).toList(), run));
                NoAnswer.tooHardUnless(all.size() <= MOST_OUTCOMES, "many outcomes");
            });
            return all;
        }
    }

    Object draw(List<Object> elements) {
        NoAnswer.faultUnless(!elements.isEmpty(), "nothing to draw");
        if (made == indices.size()) {
            throw new Undecided(elements.size());
        }
        probability = probability.divide(elements.size());
        return elements.get(indices.get(made++));
    }
}
