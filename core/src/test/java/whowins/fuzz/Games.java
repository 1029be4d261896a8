package whowins.fuzz;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import whowins.Game;
import whowins.base.Meter;
import whowins.engine.RulesFiles;
import whowins.engine.game.CompiledGame;
import whowins.input.CaseSpace;
import whowins.input.generate.CaseEnumerator;
import whowins.lang.ir.Case;

/** The bundled games, each compiled once. An input's first line names one. */
final class Games {
    private static final Map<String, Game> GAMES = new ConcurrentHashMap<>();
    private static final Map<String, CompiledGame> COMPILED = new ConcurrentHashMap<>();

    private Games() {}

    static Game game(String name) {
        return GAMES.computeIfAbsent(name, Game::bundled);
    }

    static CompiledGame compiled(String name) {
        return COMPILED.computeIfAbsent(name, each -> CompiledGame.load(RulesFiles.bundled(each)));
    }

    /** Up to {@code count} of the smallest cases, every {@code step}-th of them. */
    static List<Case> smallCases(CaseSpace space, Meter meter, int count, int step) {
        CaseEnumerator lister = space.lister(meter::poll);
        List<Case> cases = new ArrayList<>();
        for (int i = 0; cases.size() < count; i++) {
            Case next = lister.next();
            if (next == null) {
                break;
            } else if (i % step == 0) {
                cases.add(next);
            }
        }
        return cases;
    }

    /** A judge's input with a few small cases. */
    static String input(String name) {
        CaseSpace space = new CaseSpace(compiled(name).format());
        return space.write(smallCases(space, Meter.unlimited(1), space.holdsMany() ? 3 : 1, 7));
    }
}
