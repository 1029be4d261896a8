package whowins.engine.saved;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.compile.board.BoardLayout;
import whowins.compile.board.BoardSurvey;
import whowins.compile.keys.KeyLayout;
import whowins.compile.keys.LayoutOverflow;
import whowins.compile.keys.ValueCodec;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.Position;
import whowins.lang.ir.WordReader;
import whowins.lang.ir.WordWriter;
import whowins.passes.analysis.PlayTraits;

/**
 * How positions are the keys of a table file. The file states its formats in full, so that it does not depend on which layout a
 * search would guess. No key starts with another, and keys are sorted by their first word.
 */
public sealed interface PositionFormat {
    /** Null if the position does not fit. */
    long @Nullable [] key(Position position, Meter meter);

    Position position(long[] key, Meter meter);

    /** What {@link #read} takes. Formats with the same description are the same. */
    long[] description();

    static PositionFormat rows(CompiledGame game) {
        return new Rows(new PositionRows(game.traits()));
    }

    static PositionFormat of(BoardLayout layout) {
        return new Board(layout);
    }

    static PositionFormat read(long[] description, CompiledGame game) {
        WordReader in = new WordReader(description);
        return switch (in.count()) {
            case Rows.TAG -> rows(game);
            case Packed.TAG -> new Packed(new KeyLayout((ValueCodec.Fields) CodecWords.read(in), in.flag(), true));
            default -> of(BoardSurvey.read(game.traits(), in).layout());
        };
    }

    /** A hash of the position's row, and then the row. */
    record Rows(PositionRows rows) implements PositionFormat {
        static final int TAG = 0;

        @Override
        public long[] key(Position position, Meter meter) {
            long[] row = rows.row(position);
            long[] key = new long[row.length + 1];
            for (long word : row) {
                key[0] = (Long.rotateLeft(key[0], 29) ^ word) * 0x9E3779B97F4A7C15L;
            }
            key[0] >>>= Integer.SIZE;
            System.arraycopy(row, 0, key, 1, row.length);
            return key;
        }

        @Override
        public Position position(long[] key, Meter meter) {
            return rows.position(Arrays.copyOfRange(key, 1, key.length));
        }

        @Override
        public long[] description() {
            return new long[] {TAG};
        }
    }

    /** One word of bit fields. */
    record Packed(KeyLayout layout) implements PositionFormat {
        static final int TAG = 1;

        @Override
        public long @Nullable [] key(Position position, Meter meter) {
            try {
                return position.pieces().size() == 1
                        ? new long[] {layout.key(position.pieces().get(0), position.mover())}
                        : null;
            } catch (LayoutOverflow outside) {
                return null;
            }
        }

        @Override
        public Position position(long[] key, Meter meter) {
            return new Position(List.of(layout.piece(key[0])), layout.moverBit() ? (int) (key[0] & 1) : 0);
        }

        @Override
        public long[] description() {
            WordWriter out = new WordWriter().word(TAG);
            CodecWords.write(layout.fields(), out);
            return out.flag(layout.moverBit()).toArray();
        }
    }

    /** The words of a board. */
    record Board(BoardLayout layout) implements PositionFormat {
        static final int TAG = 2;

        /** A new survey that gives this layout. */
        public BoardSurvey survey(PlayTraits traits) {
            WordWriter out = new WordWriter();
            layout.write(out);
            return BoardSurvey.read(traits, new WordReader(out.toArray()));
        }

        @Override
        public long @Nullable [] key(Position position, Meter meter) {
            return layout.encode(position.pieces().get(0), position.mover(), meter);
        }

        @Override
        public Position position(long[] key, Meter meter) {
            return new Position(List.of(layout.decode(key, meter)), layout.hasMoverBit ? (int) (key[0] & 1) : 0);
        }

        @Override
        public long[] description() {
            WordWriter out = new WordWriter().word(TAG);
            layout.write(out);
            return out.toArray();
        }
    }
}
