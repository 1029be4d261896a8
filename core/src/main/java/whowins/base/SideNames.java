package whowins.base;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What to call the two sides in a sentence. Rules often name them for a judge's output, and "false wins" reads badly. */
public final class SideNames {
    private static final Set<String> VERDICTS =
            Set.of("true", "false", "yes", "no", "win", "lose", "w", "l", "winning", "losing");

    private static final Pattern ANNOUNCEMENT = Pattern.compile("([\\p{L}\\p{N}]+) wins[.!]?");

    /** Stands for the mover where it makes no difference who that is. */
    public static final String EITHER = "either";

    private SideNames() {}

    /** The printed names where both are names of people, or announce one as in "X wins."; otherwise first and second. */
    public static List<String> of(List<String> players) {
        String one = personal(players.get(0));
        String other = personal(players.get(1));
        return one.isEmpty() || other.isEmpty() || one.equals(other) ? List.of("first", "second") : List.of(one, other);
    }

    private static String personal(String name) {
        Matcher announced = ANNOUNCEMENT.matcher(name);
        if (announced.matches()) {
            return announced.group(1);
        }
        boolean isPersonal =
                name.codePoints().allMatch(Character::isLetter) && !VERDICTS.contains(name.toLowerCase(Locale.ROOT));
        return isPersonal ? name : "";
    }
}
