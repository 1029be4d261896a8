package whowins.ui.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import whowins.Game;
import whowins.facade.UserInput;

/** The GAME argument, and the flag that replaces its constants. */
public final class GameOptions {
    @Parameters(index = "0", paramLabel = "GAME", description = "A bundled game's name, or the path of a .game file.")
    String name = "";

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "Override a const of the rules.")
    Map<String, String> settings = new LinkedHashMap<>();

    public Game game(Terminal terminal) {
        return load(name, settings, terminal);
    }

    /** The outputs of a command about this game, none of which may be its rules file. */
    public OutputPlanner outputs(Terminal terminal) {
        return new OutputPlanner(terminal).reading(UserInput.rulesFile(name), "the rules file");
    }

    static Game load(String nameOrPath, Map<String, String> settings, Terminal terminal) {
        return UserInput.game(nameOrPath, settings, note -> terminal.tell("note: " + note));
    }
}
