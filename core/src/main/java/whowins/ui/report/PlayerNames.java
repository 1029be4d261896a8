package whowins.ui.report;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import whowins.Player;
import whowins.Solution;

/** What to call a player in a sentence. Rules often name them for a judge's output, and "false wins" reads badly. */
public final class PlayerNames {
    private static final Set<String> VERDICTS =
            Set.of("true", "false", "yes", "no", "win", "lose", "w", "l", "winning", "losing");

    private PlayerNames() {}

    /** The rules' name where both are names of people, and otherwise {@code first} or {@code second}. */
    public static String of(Player player, String first, String second) {
        if (player == Player.NOBODY || !isPersonal(first) || !isPersonal(second) || first.equals(second)) {
            return SolutionJson.name(player);
        }
        return player == Player.FIRST ? first : second;
    }

    static String of(Player player, Solution solution) {
        return of(player, solution.nameOf(Player.FIRST), solution.nameOf(Player.SECOND));
    }

    /** The same for a side: 0 is first, and 1 second. */
    public static String of(int side, List<String> names) {
        return of(side == 0 ? Player.FIRST : Player.SECOND, names.get(0), names.get(1));
    }

    private static boolean isPersonal(String name) {
        return !name.isEmpty()
                && name.codePoints().allMatch(Character::isLetter)
                && !VERDICTS.contains(name.toLowerCase(Locale.ROOT));
    }
}
