package whowins.engine.saved;

import java.util.ArrayList;
import java.util.List;
import whowins.engine.game.Position;
import whowins.lang.ir.Piece;
import whowins.lang.ir.WordReader;
import whowins.lang.ir.WordWriter;
import whowins.passes.analysis.PlayTraits;

/**
 * Any position of a game as a row of words: its mover if the rules tell the players apart, the number of its pieces, and those in
 * ascending order. So positions that differ only in ways that cannot matter have the same row.
 */
public record PositionRows(PlayTraits traits) {
    public long[] row(Position position) {
        WordWriter row = new WordWriter()
                .word(traits.kind().partisan() ? position.mover() : 0)
                .word(position.pieces().size());
        (position.pieces().size() > 1 ? position.sorted() : position).pieces().forEach(row::piece);
        return row.toArray();
    }

    public Position position(long[] row) {
        WordReader in = new WordReader(row);
        int mover = in.count();
        List<Piece> pieces = new ArrayList<>();
        for (int left = in.count(); left > 0; left--) {
            pieces.add(in.piece(traits.state()));
        }
        return new Position(pieces, mover);
    }
}
