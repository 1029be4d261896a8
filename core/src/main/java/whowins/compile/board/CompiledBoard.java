package whowins.compile.board;

import static whowins.compile.circuit.Circuit.FALSE;

import java.util.ArrayList;
import java.util.List;
import whowins.base.Meter;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Values;
import whowins.solve.alphabeta.ChildList;
import whowins.solve.alphabeta.WideGame;

/** A board game as bit-parallel code. For one thread; {@link #fork} shares the code. */
public final class CompiledBoard implements WideGame {
    /** The code for one mover. */
    private record Side(
            MoveCode moves, WordFunction ending, WordFunction result, WordFunction appraisal, WordFunction promise) {}

    /** The most bits of a position. */
    public static final int MOST_BITS = 256;

    private static final int EVALUATIONS_OF_A_SIMPLE_MOVE = 40;

    public final BoardLayout layout;

    /** Whether it is proved that the rules fail on no board, and that no move leaves the layout. */
    public final boolean neverFails;

    /** Whether it is proved that no position repeats. */
    public final boolean isIrreversible;

    /** Whether the rules do so little for each move that their own code on packed keys is as fast. */
    public final boolean hasSimpleRules;

    final boolean hasEndings;

    private final int words;
    private final Side first;
    private final Side second;
    private final CanonicalKeys keys;
    private final long[] scratch;

    /** @throws NoCircuit if the code would be too large */
    public CompiledBoard(GroundGame ground, Meter meter) {
        Rules rules = ground.game().rules();
        layout = ground.layout();
        words = layout.words();
        hasEndings = !rules.ends().isEmpty();
        neverFails = ground.plays().stream().allMatch(play -> play.fails() == FALSE);
        hasSimpleRules = ground.plays().stream()
                .allMatch(play -> play.evaluations()
                        < (long) EVALUATIONS_OF_A_SIMPLE_MOVE * play.moves().size());
        CellFutures futures = new CellFutures(ground);
        isIrreversible = futures.isIrreversible();
        boolean endsDecide = !rules.scored() && neverFails && (isIrreversible || rules.forever() == Values.NOBODY);
        BitParallel parallel = new BitParallel(ground, meter);
        List<MoveCode> moves = ground.plays().stream()
                .map(play -> new MoveCode(ground, play, parallel))
                .toList();
        List<Side> sides = new ArrayList<>();
        for (int mover = 0; mover < moves.size(); mover++) {
            Appraiser appraiser = new Appraiser(ground, parallel, moves, endsDecide ? futures : null, mover);
            sides.add(new Side(
                    moves.get(mover),
                    appraiser.ending(),
                    appraiser.result(),
                    appraiser.appraisal(),
                    appraiser.promise()));
        }
        first = sides.get(0);
        second = sides.get(sides.size() - 1);
        keys = new CanonicalKeys(layout, BoardSymmetries.of(ground));
        scratch = new long[moveCount() / Long.SIZE];
    }

    private CompiledBoard(CompiledBoard board) {
        layout = board.layout;
        neverFails = board.neverFails;
        isIrreversible = board.isIrreversible;
        hasSimpleRules = board.hasSimpleRules;
        hasEndings = board.hasEndings;
        words = board.words;
        first = board.first;
        second = board.second;
        keys = board.keys.copy();
        scratch = board.scratch.clone();
    }

    /** How many symmetries the keys use, with the identity. */
    public int symmetries() {
        return keys.symmetries();
    }

    @Override
    public int words() {
        return words;
    }

    @Override
    public int moveCount() {
        return Math.max(first.moves.moveCount(), second.moves.moveCount());
    }

    @Override
    public void listChildren(long[] position, int at, ChildList children) {
        side(position, at).moves.list(position, at, scratch, children);
    }

    // Each mover has a call of its own, so that the JIT sees one class there and inlines it.

    public boolean hasEnded(long[] position) {
        return ((position[0] & 1) == 0
                        ? first.ending.apply(position, 0, scratch, 0)
                        : second.ending.apply(position, 0, scratch, 0))
                != 0;
    }

    @Override
    public long appraise(long[] position, int at) {
        return (position[at] & 1) == 0
                ? first.appraisal.apply(position, at, scratch, 0)
                : second.appraisal.apply(position, at, scratch, 0);
    }

    @Override
    public long promise(long[] position, int at) {
        return (position[at] & 1) == 0
                ? first.promise.apply(position, at, scratch, 0)
                : second.promise.apply(position, at, scratch, 0);
    }

    @Override
    public long result(long[] position, int at) {
        return side(position, at).result.apply(position, at, scratch, 0);
    }

    @Override
    public void expectKeysNear(long[] position, int at) {
        keys.approach(position, at);
    }

    @Override
    public void writeKey(long[] position, int at, long[] out, int to) {
        keys.write(position, at, out, to);
    }

    @Override
    public CompiledBoard fork() {
        return new CompiledBoard(this);
    }

    private Side side(long[] position, int at) {
        return (position[at] & 1) == 0 ? first : second;
    }
}
