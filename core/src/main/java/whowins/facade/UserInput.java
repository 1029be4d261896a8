package whowins.facade;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import whowins.Game;
import whowins.base.Source;
import whowins.engine.RulesFiles;
import whowins.engine.ShellWords;
import whowins.lang.syntax.ErrorHints;

/** Turns what a user names or types into the arguments of a {@link CommandFacade} job. Nothing here runs any rules. */
public final class UserInput {
    /** A game that comes with whowins. Its summary is its opening comment. */
    public record BundledGame(String name, String summary, String rules) {}

    private UserInput() {}

    /**
     * The bundled game of this name, or else the rules file at this path.
     *
     * @param settings values for constants, by name
     * @param notes hears which game was taken, where the user may have meant the other
     */
    public static Game game(String nameOrPath, Map<String, String> settings, Consumer<String> notes) {
        Source source = RulesFiles.find(nameOrPath, notes);
        Game game = Game.parse(source.name(), source.text());
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            game = game.with(setting.getKey(), setting.getValue());
        }
        return game;
    }

    /** The text that {@link #game} would parse. */
    public static Source rulesText(String nameOrPath, Consumer<String> notes) {
        return RulesFiles.find(nameOrPath, notes);
    }

    /** Rules from a stream, which is held to the size limit of a rules file. */
    public static Source rulesText(String name, InputStream in) throws IOException {
        return Source.read(name, in, RulesFiles.MAX_BYTES);
    }

    /** The file that {@link #game} would read, or null for a bundled game. */
    public static @Nullable Path rulesFile(String nameOrPath) {
        return RulesFiles.file(nameOrPath);
    }

    /** The game in a text, which is held to the size limit of a rules file. */
    public static Game typedGame(String rules) {
        RulesFiles.requireWithinLimit(rules);
        return Game.parse("rules", rules);
    }

    public static BundledGame bundled(String name) {
        return new BundledGame(
                name, RulesFiles.summary(name), RulesFiles.bundled(name).text());
    }

    /** A typed position or ranges, cut into the arguments that a shell would pass. */
    public static List<String> words(String line) {
        return ShellWords.split(line);
    }

    /** A hint that names the known word nearest to a misspelt one, or an empty text. */
    public static String didYouMean(String word, Set<String> known) {
        return ErrorHints.nearest(word, known);
    }
}
