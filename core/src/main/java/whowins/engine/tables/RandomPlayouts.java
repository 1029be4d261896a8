package whowins.engine.tables;

import java.util.SplittableRandom;
import whowins.compile.keys.LayoutSurvey;
import whowins.compile.keys.NumberedKeys;
import whowins.compile.moves.PlayStopped;
import whowins.compile.runtime.LongListBuilder;
import whowins.lang.ir.Piece;
import whowins.solve.GameGraph;
import whowins.solve.MoveSink;

/** Samples positions by seeded random playouts, a few thousand moves in all, from which a layout of keys is guessed. */
final class RandomPlayouts implements MoveSink {
    private static final int MOVES_IN_ALL = 6_000;
    private static final int MOVES_OF_ONE_POSITION = 1_500;
    private static final int MOVES_AFTER_OVERFLOW = 1 << 20;
    private static final int CHILDREN_SAMPLED = 4;

    private final NumberedKeys numbering;
    private final GameGraph graph;
    private final LayoutSurvey survey;
    private final SplittableRandom random = new SplittableRandom(1);
    private LongListBuilder children = new LongListBuilder(0);
    private int mostChildren;

    /** @param graph a graph on this numbering, which nothing else uses */
    RandomPlayouts(NumberedKeys numbering, GameGraph graph, LayoutSurvey survey) {
        this.numbering = numbering;
        this.graph = graph;
        this.survey = survey;
    }

    /** Samples the children of a position, as one of them overflowed the last layout. */
    void sampleChildren(Piece piece, int mover) {
        expand(numbering.key(piece, mover), MOVES_AFTER_OVERFLOW);
        for (int i = 0; i < children.size(); i++) {
            survey.add(numbering.piece(children.get(i)));
        }
    }

    void playFrom(Piece piece, int mover) {
        survey.add(piece);
        long start = numbering.key(piece, mover);
        int left = MOVES_IN_ALL;
        for (int game = 0; left > 0; game++) {
            long key = start;
            // One endless game may not use up the moves of all the others.
            int stopAt = left - MOVES_IN_ALL / 3;
            do {
                expand(key, MOVES_OF_ONE_POSITION);
                int count = children.size();
                left -= count + CHILDREN_SAMPLED;
                for (int sampled = 0; count > 0 && sampled < Math.min(count, CHILDREN_SAMPLED); sampled++) {
                    key = children.get(
                            game == 0 && sampled == CHILDREN_SAMPLED - 1 ? count - 1 : random.nextInt(count));
                    survey.add(numbering.piece(key));
                }
            } while (children.size() > 0 && left > stopAt);
        }
    }

    @Override
    public boolean move(long child, long gain, boolean again) {
        children.add(child);
        return children.size() >= mostChildren;
    }

    @Override
    public boolean split(long[] parts, int count, long gain, boolean again) {
        for (int i = 0; i < count; i++) {
            children.add(parts[i]);
        }
        return children.size() >= mostChildren;
    }

    private void expand(long key, int most) {
        children = new LongListBuilder(16);
        mostChildren = most;
        try {
            if (graph.ending(key) == GameGraph.NO_ENDING) {
                graph.moves(key, this);
            }
        } catch (PlayStopped faulty) {
            // The solver reports a rule's failure, if it ever needs this position. The moves before it still count.
            mostChildren = 0;
        }
    }
}
