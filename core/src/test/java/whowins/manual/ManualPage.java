package whowins.manual;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What a reader does who follows a page of the manual. docs/architecture.md states the convention. */
final class ManualPage {
    sealed interface Step {}

    record Save(String name, String text) implements Step {}

    record Type(String command, Printout shown) implements Step {}

    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w*)[^\n]*\n(.*?)^```$");
    private static final Pattern FILE_NAME = Pattern.compile("`([\\w-]+\\.[a-z]+)`");

    private ManualPage() {}

    static List<Step> steps(String markdown) {
        String page = markdown.replace("\r\n", "\n");
        List<Step> steps = new ArrayList<>();
        int proseStart = 0;
        for (MatchResult block : BLOCK.matcher(page).results().toList()) {
            String prose = page.substring(proseStart, block.start()).strip();
            proseStart = block.end();
            if (block.group(1).equals("console")) {
                steps.addAll(commands(block.group(2)));
            } else if (!block.group(1).equals("sh")) {
                FILE_NAME
                        .matcher(prose.substring(prose.lastIndexOf("\n\n") + 1))
                        .results()
                        .findFirst()
                        .ifPresent(name -> steps.add(new Save(name.group(1), block.group(2))));
            }
        }
        return steps;
    }

    private static List<Type> commands(String block) {
        if (!block.startsWith("$ ")) {
            throw new IllegalArgumentException("a console block must start with `$ `:\n" + block);
        }
        List<Type> commands = new ArrayList<>();
        for (String exchange : block.substring(2).split("(?m)^\\$ ", -1)) {
            String[] halves = exchange.split("(?<!\\\\)\n", 2);
            commands.add(new Type(halves[0], new Printout(halves[1])));
        }
        return commands;
    }
}
