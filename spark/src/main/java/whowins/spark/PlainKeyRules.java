package whowins.spark;

import java.util.Objects;
import whowins.base.Meter;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.engine.saved.PositionFormat;
import whowins.lang.ir.Values;

/** The rules as written, on keys that hold plain values. It takes any game, and is far slower than a board. */
record PlainKeyRules(Referee referee, PositionFormat format, Meter meter) implements KeyRules {
    @Override
    public boolean moves(long[] key, Listener listener) {
        Position position = format.position(key, meter);
        boolean[] any = {false};
        referee.moves(position, move -> {
            any[0] = true;
            long[] child = Objects.requireNonNull(format.key(position.after(move), meter));
            return listener.move(child, move.gain(), move.nextMover() == position.mover());
        });
        return any[0];
    }

    @Override
    public long result(long[] key) {
        Position position = format.position(key, meter);
        long result = referee.result(position).orElseThrow();
        if (!referee.game().kind().isScored()) {
            return result == Values.NOBODY ? 0 : result == position.mover() ? 1 : -1;
        } else if (position.mover() == Values.FIRST) {
            return result;
        } else if (result == Long.MIN_VALUE) {
            throw Referee.pointsOverflow(referee.game().rules());
        }
        return -result;
    }
}
