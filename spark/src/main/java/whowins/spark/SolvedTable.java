package whowins.spark;

import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.engine.saved.SavedScope;
import whowins.engine.saved.SavedTable;

/** The table file of {@code --table}, on the driver. */
record SolvedTable(Path file, LayeredGame game) {
    /** Refuses a damaged, foreign or read-only file, before any work is done for it. */
    void requireUsable() {
        use(scope -> {});
    }

    /** Streams the solved positions into the file, in ascending order and bounded memory. What it held is kept. */
    void add(Layer solved, Configuration hadoop) {
        use(scope -> scope.addAll(game.start, game.format, table -> {
            for (String part : solved.files()) {
                try (ParquetRows.Scan rows = new ParquetRows.Scan(part, hadoop)) {
                    rows.forEachRemaining(row -> table.visit(row.key(), row.value()));
                }
            }
        }));
    }

    private void use(Consumer<SavedScope> job) {
        SavedTable.Listener listener = new SavedTable.Listener() {
            @Override
            public void isReadOnly() {
                throw Mistake.inInput("cannot write " + file + ": it or its folder is read-only");
            }
        };
        SavedTable.use(file, game.compiled, Meter.unlimited(1), listener, table -> {
            job.accept(Objects.requireNonNull(table.scope(game.compiled, game.theCase, false)));
            return true;
        });
    }
}
