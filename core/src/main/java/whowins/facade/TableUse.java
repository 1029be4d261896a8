package whowins.facade;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.engine.game.CompiledGame;
import whowins.engine.saved.SavedTable;

/**
 * A file that a job resumes from, and keeps saving to.
 *
 * @param notes hears what a user should know, but is no failure
 * @param saving hears when a save starts and ends. After a cancellation it stays true, as only saving is left to do
 */
public record TableUse(Path file, Consumer<String> notes, Consumer<Boolean> saving) {
    /** Runs a job, which is given null if there is no file to use. */
    static <T> T run(@Nullable TableUse use, CompiledGame game, Meter meter, Function<@Nullable SavedTable, T> job) {
        return use == null ? job.apply(null) : SavedTable.use(use.file, game, meter, use.listener(), job);
    }

    private SavedTable.Listener listener() {
        return new SavedTable.Listener() {
            @Override
            public void isReadOnly() {
                notes.accept(file + " or its folder is read-only, so nothing new is saved");
            }

            @Override
            public void setSaving(boolean isSaving) {
                saving.accept(isSaving);
            }
        };
    }
}
