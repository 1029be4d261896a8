package whowins.spark;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Queue;
import whowins.base.Mistake;
import whowins.engine.game.Position;
import whowins.engine.tables.PositionRepeats;
import whowins.solve.store.SequenceInterner;

/**
 * A short depth-first search on the driver, which finds most cycles, overlong play and mistakes before a cluster spends time on
 * them. What it finds is certain; what it misses, the layers meet.
 */
final class PlayProbe {
    /** So that wide positions leave the budget for depth. */
    private static final int MOVES_OF_A_POSITION = 64;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Frame(int id, long[] key, Queue<long[]> children) {}

    private final LayeredGame game;
    private final KeyRules rules;
    private final SequenceInterner seen = new SequenceInterner();
    private final BitSet isOnPath = new BitSet();
    private final List<Frame> path = new ArrayList<>();
    private long wordsLeft;

    /** @param words how many words of keys it may generate */
    PlayProbe(LayeredGame game, long words) {
        this.game = game;
        rules = game.newRules();
        wordsLeft = words;
    }

    /** Returns the length of the longest line of play that it saw, and throws the refusal if it saw a cycle. */
    int search(long[] from) {
        int longest = 0;
        visit(from);
        while (!path.isEmpty() && wordsLeft > 0) {
            longest = Math.max(longest, path.size() - 1);
            long[] child = path.get(path.size() - 1).children.poll();
            if (child == null) {
                isOnPath.clear(path.remove(path.size() - 1).id);
            } else {
                visit(child);
            }
        }
        return longest;
    }

    static Mistake repetition() {
        return LayeredGame.refusal("a position can repeat");
    }

    private void visit(long[] key) {
        int known = seen.size();
        int id = seen.intern(key, key.length);
        if (isOnPath.get(id)) {
            throw cycle(path.stream().dropWhile(frame -> frame.id != id).toList());
        } else if (id == known) {
            Queue<long[]> children = new ArrayDeque<>();
            boolean hasMoves = rules.moves(key, (child, gain, again) -> {
                wordsLeft -= child.length;
                children.add(child.clone());
                return children.size() == MOVES_OF_A_POSITION || wordsLeft <= 0;
            });
            if (!hasMoves) {
                rules.result(key);
            }
            isOnPath.set(id);
            path.add(new Frame(id, key, children));
        }
    }

    private Mistake cycle(List<Frame> frames) {
        List<Position> shown = frames.stream()
                .limit(PositionRepeats.POSITIONS_SHOWN)
                .map(frame -> game.position(frame.key))
                .toList();
        return new PositionRepeats(shown, frames.size()).addTo(repetition(), game.newReferee());
    }
}
