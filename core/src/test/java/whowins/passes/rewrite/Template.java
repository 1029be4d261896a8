package whowins.passes.rewrite;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Expands a text with random choices in it, which may nest.
 *
 * <pre>
 * ${a|b|!c}   one of these; one that starts with ! is a near miss, and is taken rarely
 * ${1..5}     a number
 * $tag{...}   the same, but choices with one tag take the same number, or the alternative at the same place
 * $tag*{a}    as many expansions of a as the tag's number
 * </pre>
 */
final class Template {
    private static final Pattern OPENING = Pattern.compile("\\$(\\w*)(\\*?)\\{");
    private static final Pattern NUMBERS = Pattern.compile("(-?\\d+)\\.\\.(-?\\d+)");
    private static final int ODDS_AGAINST_A_MISS = 10;

    private final Random random;
    private final Map<String, Integer> tags = new HashMap<>();

    Template(long seed) {
        // The first draws from neighbouring seeds are alike.
        this(new Random(new SplittableRandom(seed).nextLong()));
    }

    private Template(Random random) {
        this.random = random;
    }

    /** One that keeps the tags so far, and whose own are forgotten with it. */
    Template nested() {
        Template inner = new Template(random);
        inner.tags.putAll(tags);
        return inner;
    }

    String expand(String text) {
        Matcher opening = OPENING.matcher(text);
        if (!opening.find()) {
            return text;
        }
        List<String> alternatives = new ArrayList<>();
        int next = opening.end();
        for (int depth = 1, from = next; depth > 0; next++) {
            char letter = text.charAt(next);
            depth += letter == '{' ? 1 : letter == '}' ? -1 : 0;
            if (depth == 0 || (depth == 1 && letter == '|')) {
                alternatives.add(text.substring(from, next));
                from = next + 1;
            }
        }
        String tag = opening.group(1);
        String chosen = opening.group(2).isEmpty()
                ? choice(tag, alternatives)
                : alternatives.get(0).repeat(Objects.requireNonNull(tags.get(tag)));
        return text.substring(0, opening.start()) + expand(chosen) + expand(text.substring(next));
    }

    private String choice(String tag, List<String> alternatives) {
        Matcher numbers = NUMBERS.matcher(String.join("|", alternatives));
        if (numbers.matches()) {
            int low = Integer.parseInt(numbers.group(1));
            return Integer.toString(tagged(tag, random.nextInt(low, Integer.parseInt(numbers.group(2)) + 1)));
        }
        boolean misses = random.nextInt(ODDS_AGAINST_A_MISS) == 0
                && alternatives.stream().anyMatch(each -> each.startsWith("!"));
        int[] places = IntStream.range(0, alternatives.size())
                .filter(i -> alternatives.get(i).startsWith("!") == misses)
                .toArray();
        return alternatives
                .get(tagged(tag, places[random.nextInt(places.length)]))
                .replaceFirst("^!", "");
    }

    private int tagged(String tag, int drawn) {
        return tag.isEmpty() ? drawn : tags.computeIfAbsent(tag, key -> drawn);
    }
}
