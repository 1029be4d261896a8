package whowins.engine.saved;

import java.io.File;
import java.nio.file.Path;
import java.util.stream.Collectors;
import whowins.base.Phrases;
import whowins.engine.game.CompiledGame;
import whowins.lang.ir.Rules;
import whowins.lang.ir.ValueText;

/**
 * The rules and settings that a table file belongs to.
 *
 * @param game the name of the rules, for messages
 * @param settings the constants as text, for messages
 */
record TableOwner(Fingerprint rules, Fingerprint constants, String game, String settings) {
    static TableOwner of(CompiledGame game) {
        String settings = game.rules().constants().stream()
                .map(Rules.Definition::variable)
                .filter(each -> game.isSet(each.name()))
                .map(each -> each.name() + " = "
                        + ValueText.abridged(game.constants().get(each), each.type()))
                .collect(Collectors.joining(", "));
        String name = game.rules().source().name();
        return new TableOwner(
                Fingerprint.ofRules(game),
                Fingerprint.ofConstants(game),
                ValueText.abridged(name.substring(name.lastIndexOf(File.separatorChar) + 1)),
                ValueText.abridged(settings));
    }

    /** Refuses a file whose owner is another. */
    void require(TableOwner found, Path file) {
        if (!found.rules.equals(rules)) {
            throw TableFailure.refusal(
                    file,
                    found.game.equals(game)
                            ? "belongs to another version of the rules in " + Phrases.printable(game)
                            : "belongs to other rules, those of " + Phrases.printable(found.game));
        } else if (!found.constants.equals(constants)) {
            throw TableFailure.refusal(
                    file,
                    "belongs to other settings: it was made "
                            + (found.settings.isEmpty()
                                    ? "without --set"
                                    : "with " + Phrases.printable(found.settings)));
        }
    }
}
