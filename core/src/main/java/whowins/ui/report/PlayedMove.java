package whowins.ui.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import whowins.Player;
import whowins.PositionValue;
import whowins.Solution;

/** A move that the case had already made, with values of any kind. */
record PlayedMove(Player mover, String move, Optional<PositionValue> before, Optional<PositionValue> after) {
    static List<PlayedMove> allOf(Solution solution) {
        List<Solution.Played> played = solution.played();
        List<Optional<PositionValue>> values = solution.playedValues();
        return IntStream.range(0, played.size())
                .mapToObj(i ->
                        new PlayedMove(played.get(i).mover(), played.get(i).move(), values.get(i), values.get(i + 1)))
                .toList();
    }

    boolean isMistake() {
        return before.isPresent() && after.isPresent() && !before.equals(after);
    }
}
