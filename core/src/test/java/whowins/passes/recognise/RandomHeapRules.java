package whowins.passes.recognise;

import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Heap games in many styles, and small changes to them that may or may not leave a heap game. */
record RandomHeapRules(Random random) {
    private static final String[] TAKES = {
        "move if h >= K: h -= K",
        "move if h > K: h -= K",
        "move if h == K: h = 0",
        "move for k in 1..min(K, h): h -= k",
        "move for k in 1..h if k <= K: h = h - k",
        "move for k in [K, 7, 2] if k <= h: h -= k",
        "move for k in 1..h if k in amounts: h -= k",
        "move for i in indices(amounts) if amounts[i] < h: h -= amounts[i]",
        "move for rest in max(0, h - K)..h - 1: h = rest",
        "move if h > 0 for k in 1..K: h -= k",
        "move for j in 0..K if 2 ** j <= h: h -= 2 ** j",
        "move for k in divisors(6 * K) if not h - k < 0: h -= k",
        "move for k in [x * x for x in 1..K if x * x <= h]: h -= k",
        "move for k in 1..K if fits(k):\n    let left = h\n    for i in 1..k: left -= 1\n    h = left"
    };

    private static final String[] SPLITS = {
        "move for a in 0..h - K: split [a, h - K - a]",
        "move for a in 1..h - K - 1: split [h - K - a, a]",
        "move for a in 1..h - 1: split [a, h - a]",
        "move for a in 0..(h - K) / 2: split [a, h - K - a]",
        "move for a in 1..h if 2 * a <= h - K: split [a, h - K - a]",
        "move for k in 1..min(K, h) for a in 0..h - k: split [a, h - k - a]",
        "move for a in 0..h for k in 1..K if a + k <= h: split [x for x in [a, h - k - a] if x > 0]",
        "move for a in 0..h for b in 0..h if a + b == h - K: split [a, b]",
        "move for i in 1..h for j in i..h if j - i < K: split [i - 1, h - j]",
        "move for i in 1..h: split [max(0, i - K), max(0, h - i - K + 1)]",
        "move for i in 1..h: split [i - 2, h - i - 1]",
        "move if h >= K: split [h - K]",
        "move for a in 0..h if fits(a + K):\n    h -= a + K\n    if a == 0: split [h]\n    else: split sides(a, h)"
    };

    private static final String[] UNEQUAL = {
        "move for a in 1..(h - 1) / 2: split [a, h - a]",
        "move for a in 1..h - 1 if a != h - a: split [a, h - a]",
        "move for a in 1..h if 2 * a < h: split sides(h - a, a)",
        "move for a in 1..h / 2 if h % 2 == 1 or a < h >> 1: split [a, h - a]"
    };

    private static final String[] GUARDS = {
        "if h != 23 ", "if h % 2 == 0 ", "if h % 3 > 0 ", "if h < 30 ", "if h > 9 ", "if h & 1 == 1 ", "if h * h > 50 "
    };

    private static final String[] TOKENS = {"<", "<=", ">", ">=", "!=", "=="};

    /** The moves of a heap game on {@code h}. */
    String moves(boolean parts) {
        if (parts && random.nextInt(8) == 0) {
            return pick(UNEQUAL) + "\n";
        }
        StringBuilder moves = new StringBuilder();
        for (int lines = 1 + random.nextInt(3); lines > 0; lines--) {
            String line = pick(parts && random.nextInt(3) > 0 ? SPLITS : TAKES);
            moves.append(line.replace("K", Integer.toString(1 + random.nextInt(4))))
                    .append('\n');
        }
        return moves.toString();
    }

    String nearMiss(String moves, boolean parts) {
        return switch (random.nextInt(parts ? 4 : 5)) {
            case 0 -> replaceOne(moves, "(?<=move )", pick(GUARDS));
            case 1 -> replaceOne(moves, "(?<= )(<=|>=|==|!=|<|>)(?= )", pick(TOKENS));
            case 2 -> replaceOne(moves, "\\d+", Integer.toString(random.nextInt(4)));
            case 3 -> replaceOne(moves, " - ", " - 1 - ");
            default -> moves + "end if h " + pick(TOKENS) + " " + random.nextInt(3) + ": other wins\n";
        };
    }

    static String game(String moves, boolean parts) {
        return "const amounts = [1, 4, 6]\n" + (parts ? "given n: 0..1e18\nparts h in [n]\n" : "given h: 0..1e18\n")
                + "def fits(k) = k <= h\ndef sides(a, b) = [a] + [b]\n" + moves;
    }

    private String replaceOne(String text, String pattern, String replacement) {
        MatchResult[] matches = Pattern.compile(pattern).matcher(text).results().toArray(MatchResult[]::new);
        if (matches.length == 0) {
            return text;
        }
        MatchResult match = matches[random.nextInt(matches.length)];
        return text.substring(0, match.start()) + replacement + text.substring(match.end());
    }

    private String pick(String[] choices) {
        return choices[random.nextInt(choices.length)];
    }
}
