package whowins.ui.report;

import java.util.List;
import whowins.Player;
import whowins.Solution;
import whowins.base.SideNames;

/** The {@link SideNames} of the public API's players. */
public final class PlayerNames {
    private PlayerNames() {}

    public static String of(Player player, String first, String second) {
        return player == Player.NOBODY
                ? SolutionJson.name(player)
                : SideNames.of(List.of(first, second)).get(player == Player.FIRST ? 0 : 1);
    }

    static String of(Player player, Solution solution) {
        return of(player, solution.nameOf(Player.FIRST), solution.nameOf(Player.SECOND));
    }

    /** The same for a side: 0 is first, and 1 second. */
    public static String of(int side, List<String> names) {
        return SideNames.of(names).get(side);
    }
}
