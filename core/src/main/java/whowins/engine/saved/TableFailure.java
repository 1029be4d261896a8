package whowins.engine.saved;

import java.nio.file.Path;
import whowins.base.Mistake;
import whowins.base.SharedFile;

/**
 * A table file cannot be read or written. It is no {@link Mistake} until it leaves {@link SavedTable#use}, as the methods take
 * those for faults of the rules, and try another way.
 */
final class TableFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final Mistake mistake;

    TableFailure(Mistake mistake) {
        super(null, null, false, false);
        this.mistake = mistake;
    }

    static TableFailure refusal(Path file, String why) {
        return new TableFailure(SharedFile.refusal(file, why));
    }
}
