package whowins.spark;

import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import whowins.Game;

/**
 * A game and a position as the user gave them. It travels to the executors, which compile it for themselves.
 *
 * @param name what messages call the rules
 */
record GameSpec(String name, String rules, Map<String, String> settings, List<String> position)
        implements Serializable {
    static GameSpec of(Game game, List<String> position) {
        return new GameSpec(
                LayeredGame.API.rules(game).source().name(),
                game.text(),
                new LinkedHashMap<>(LayeredGame.API.settings(game)),
                List.copyOf(position));
    }
}
