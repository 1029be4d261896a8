package whowins.ui.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import whowins.Game;
import whowins.base.Meter;
import whowins.base.Source;
import whowins.engine.CompiledGame;
import whowins.engine.RulesFiles;

/** The game that a command is about: its first word, and its settings. */
final class GameOptions {
    @Parameters(index = "0", paramLabel = "GAME", description = "A bundled game's name, or the path of a .game file.")
    String name = "";

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "Replace a const of the rules.")
    Map<String, String> settings = new LinkedHashMap<>();

    Game game(Terminal terminal) {
        Source source = rules(name, terminal);
        Game game = Game.parse(source.name(), source.text());
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            game = game.with(setting.getKey(), setting.getValue());
        }
        return game;
    }

    /** For work that the public API does not offer. */
    CompiledGame compiled(Terminal terminal, Meter meter) {
        return CompiledGame.load(rules(name, terminal), settings, meter);
    }

    /** The outputs of a command about this game, none of which may be its rules. */
    OutputFiles outputs(Terminal terminal) {
        return new OutputFiles(terminal).reading(RulesFiles.file(name), "the rules file");
    }

    static Source rules(String nameOrPath, Terminal terminal) {
        return RulesFiles.find(nameOrPath, note -> terminal.err().println("whowins: note: " + note));
    }
}
