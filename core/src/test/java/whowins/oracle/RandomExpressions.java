package whowins.oracle;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import whowins.lang.ir.Type;

/**
 * Random well-typed expressions, as text. They are made from templates, in which {@code $} and a letter stand for an
 * expression: {@code $i} an int, {@code $b} a bool, {@code $c} a letter, {@code $p} a player, {@code $w} a word,
 * {@code $x} an int or infinity, {@code $f} a fraction, {@code $I} a list or bag of ints, {@code $B} one of bools, {@code $t} the wanted type, {@code $e} its element, {@code $E}
 * a list or bag of those, {@code $u} some one type and {@code $U} a list or bag of that. Most cannot fail; a few can.
 */
final class RandomExpressions {
    /** What the templates call. */
    static final String FUNCTIONS = """
            def same(x) = x
            def pick(xs, i, spare) = xs[i % len(xs)] if len(xs) > 0 else spare
            def fold(n, xs, x) = xs if n <= 0 else fold(n - 1, xs + [x], x)
            def few(xs) = [xs[i] for i in 0..min(len(xs), 3) - 1]
            def even(n) = n == 0 or odd(n - 1)
            def odd(n) = n != 0 and even(n - 1)
            """;

    /** What the templates that draw call. */
    static final String DRAWING_FUNCTIONS = """
            def lot(xs) = chance(xs)
            def heads(n) = 0 if n <= 0 else chance(0..1) + heads(n - 1)
            """;

    static final Type INTS = new Type.ListOf(Type.INT);
    static final Type BAG = new Type.BagOf(Type.INT);
    static final Type PAIR = new Type.TupleOf(List.of(Type.INT, Type.INT));
    static final Type GRID = new Type.ListOf(INTS);
    static final Type PAIRS = new Type.ListOf(PAIR);
    static final List<Type> TYPES = List.of(
            Type.INT,
            Type.INT,
            Type.INT,
            Type.EXTENDED,
            Type.BOOL,
            Type.PLAYER,
            Type.LETTER,
            Type.WORD,
            INTS,
            INTS,
            BAG,
            PAIR,
            GRID,
            PAIRS,
            new Type.BagOf(PAIR),
            new Type.ListOf(BAG),
            new Type.ListOf(Type.WORD),
            new Type.ListOf(Type.BOOL),
            new Type.ListOf(Type.EXTENDED),
            new Type.TupleOf(List.of(Type.BOOL, INTS, Type.LETTER)));

    private static final String EDGES = "[(a % 4, b % 4) for (a, b) in zip($I, $I)]";
    private static final String LABELLED_EDGES = "[(a % 3, a / 3 % 3, b) for (a, b) in zip($I, $I)]";
    private static final String STEPS = "[(a % 3 - 1, b % 3 - 1) for (a, b) in zip($I, $I)]";
    private static final List<String> DRAWS =
            List.of("chance([$t, $t])", "chance([$t] + few($T))", "lot([$t, $t])", "[$t, $t][chance([0, 1, 1])]");
    private static final List<String> DRAWS_OF_INTS = List.of(
            "chance(0..1)",
            "chance(-1..$i % 2)",
            "heads($i % 3)",
            "sum(chance(0..x) for x in 1..2)",
            "len([x for x in 0..1 if chance([true, false])])",
            "1 if any(chance(0..x) == 0 for x in 1..2) else 0",
            "1 if 0 < chance(0..3) < 3 else 0");
    private static final List<String> OF_ANY_TYPE = List.of(
            "$t if $b else $t",
            "same($t)",
            "($u, $t)[1]",
            "[$t, $t][$i % 2]",
            "[$t, $t, $t][$p]",
            "min($t, $t)",
            "max($t, $t, $t)",
            "last([$t] + $T)",
            "max($T + [$t])",
            "min([$t] + $T)",
            "pick($T, $i, $t)");
    private static final List<String> OF_LISTS = List.of(
            "[$e]",
            "[$e, $e]",
            "[$e, $e, $e]",
            "$t + $E",
            "$E * ($i % 3)",
            "($i % 4 - 1) * $t",
            "reverse($E)",
            "sorted($E)",
            "distinct($E)",
            "([$e] + $E)[1..]",
            "([$e, $e] + $E)[..$i % 2]",
            "([$e, $e, $e] + $E)[$i % 3..$i % 3]",
            "fold($i % 3, [], $e)",
            "pick(subsets(few($E)), $i, $t)",
            "pick(combinations(few($E), $i % 5 - 1), $i, $t)",
            "pick(permutations(few($E)), $i, $t)",
            "[x for xs in subsets(bag(few($E))) for x in xs]",
            "[xs[0] for xs in combinations(few($E), 2)]",
            "[last(xs) for xs in permutations(few([$e] + $E))]");
    private static final List<String> OF_BAGS =
            List.of("bag($E)", "$t + $E", "$t + [$e]", "bag(xs + $E) - xs[1..] where xs = [$e] + $E");
    private static final Map<Type, List<String>> OF_ONE_TYPE = Map.of(
            Type.INT,
            List.of(
                    "$i + $i",
                    "$i - $i",
                    "$i * $i",
                    "$i + 1",
                    "-$i",
                    "$i / ($i % 3 + 1)",
                    "same($i) / -2",
                    "same($i) / 4",
                    "$i % 8",
                    "$i % ($i % 3 - 3)",
                    "($i % 5 - 2) ** ($i % 4)",
                    "$i & $i",
                    "$i | $i",
                    "$i ^ $i",
                    "$i << $i % 3",
                    "$i >> $i % 70",
                    "len($U)",
                    "sum($I)",
                    "xor($I)",
                    "mex($I)",
                    "gcd($I)",
                    "gcd($i, $i)",
                    "lcm($i, $i)",
                    "lcm(few($I))",
                    "ord($c)",
                    "residue($i, $i % 5 + 1)",
                    "max(min($x, 9), -9) + 1",
                    "sum(len(xs) * xs[0] for xs in partitions($i % 5 + 1))",
                    "sum(xs[0] - xs[1] for xs in product([few($I), few($I)]))",
                    "count([$x, $i], $i)",
                    "count($U, $u)",
                    "abs($i)",
                    "isqrt(abs($i))",
                    "popcount(abs($i))",
                    "bitlength($i)",
                    "digit(('0'..'9')[$i % 10])"),
            Type.EXTENDED,
            List.of("-$x", "min($x, $i)", "max([$i, $x])", "$i if $b else $x", "sorted([$i, $x, $i])[1]"),
            Type.FRACTION,
            List.of(
                    "$f + $f",
                    "$f - $i",
                    "$i - $f",
                    "$f * $f",
                    "$i * $f",
                    "$f / ($i % 3 + 1)",
                    "$i / (abs($f) + 1)",
                    "$f / $f",
                    "-$f",
                    "sum([$f, $i, $f])",
                    "max($f, $i)",
                    "min($x, $f)",
                    "$i if $f < $f else $f",
                    "$f if $f in [$i, $f] else $i",
                    "$f + count(distinct([$f, $f, $i]), $f)"),
            Type.LETTER,
            List.of("letter(ord('a') + $i % 3)"),
            Type.BOOL,
            List.of(
                    "$i < $x",
                    "$x in $I",
                    "any(sum(xs) == $i for xs in subsets(few($I)))",
                    "$i < $i",
                    "$i == $i",
                    "$i <= $i < $i",
                    "$i % 2 == 0",
                    "$u == $u",
                    "$u != $u",
                    "$u < $u",
                    "$u <= $u",
                    "$u > $u",
                    "$u >= $u != $u",
                    "$u in $U",
                    "$u not in $U",
                    "$i in $i % 3..$i % 7",
                    "not $b",
                    "$b and $b",
                    "$b or $b",
                    "$b iff $b",
                    "any($B)",
                    "all($B)",
                    "prime($i)",
                    "even($i % 5)"),
            Type.WORD,
            List.of(
                    "\"{$i}\"",
                    "\"{{{$u}}}-{$p}\"",
                    "'a'..min($c, 'd')",
                    "join($W, $w)",
                    "join($U, $c)",
                    "decimal($x, $i % 3)"),
            INTS,
            List.of(
                    "$i % 3..$i % 5",
                    "-1..$i % 3",
                    "indices($U)",
                    "divisors($i % 40 + 1)",
                    "factors($i % 90 + 1)",
                    "digits(abs($i))",
                    "distances(neighbours(3, " + EDGES + "), $i % 4)",
                    "distances(successors(3, " + EDGES + "), 0)"),
            GRID,
            List.of(
                    "product([$i % 2..1, [$i, $i]])",
                    "product([0..x % 2 for x in [$i] * ($i % 3)])",
                    "successors(3, " + EDGES + ")",
                    "neighbours(4, " + EDGES + ")",
                    "components(successors(4, " + EDGES + "))",
                    "partitions($i % 7 - 1)"),
            PAIRS,
            List.of(
                    "zip($I, $I)",
                    "successors(2, " + LABELLED_EDGES + ")[$i % 3]",
                    "neighbours(2, " + LABELLED_EDGES + ")[$i % 3]",
                    "[cell for cells in components($W, " + STEPS + ") for cell in cells]",
                    "last(components([[1]] + [few($I), few($I)], [(0, 1), (1, 0), (1, -1)]))"));
    private static final List<String> RISKY = List.of(
            "$I[$i]",
            "same($i) / $i",
            "$i % $i",
            "$i ** $i",
            "$i << $i",
            "$i >> $i",
            "min($I)",
            "last($I)",
            "len($U[$i % 5 - 1..$i % 4])",
            "isqrt($i)",
            "popcount($i)",
            "digit($c)",
            "ord(letter($i))",
            "$x + 1",
            "residue($i, $i % 3)",
            "len(bag($I) - [$i])",
            "len(divisors($i % 5))",
            "9223372036854775807",
            "-9223372036854775808",
            "3_037_000_500",
            "4e18",
            "-0xffffffff",
            "1 << 31");

    private record Name(String text, Type type) {}

    private final Dice dice;
    private final int safePerRisky;
    private final List<Name> names = new ArrayList<>();
    private int fresh;
    private int drawsLeft;

    RandomExpressions(Dice dice, int safePerRisky) {
        this.dice = dice;
        this.safePerRisky = safePerRisky;
    }

    /** Lets expressions use a name, or any text that has this type and cannot fail. */
    void offer(String text, Type type) {
        names.add(new Name(text, type));
    }

    /** Offers a name that is in no other use. */
    String declare(Type type) {
        offer("v" + ++fresh, type);
        return "v" + fresh;
    }

    /** Makes a text, then forgets the names that were offered meanwhile. */
    String scoped(Supplier<String> text) {
        int mark = names.size();
        String made = text.get();
        names.subList(mark, names.size()).clear();
        return made;
    }

    /** Makes a text in which at most so many expressions draw by chance. */
    <T> T drawing(int most, Supplier<T> text) {
        drawsLeft = most;
        T made = text.get();
        drawsLeft = 0;
        return made;
    }

    String of(Type type, int depth) {
        if (drawsLeft > 0 && dice.oneIn(5)) {
            drawsLeft--;
            return "(" + fill(dice.pick(type == Type.INT && dice.oneIn(2) ? DRAWS_OF_INTS : DRAWS), type, 0) + ")";
        } else if (depth <= 0 || dice.oneIn(6)) {
            return leaf(type);
        } else if (dice.oneIn(12)) {
            return scoped(() -> where(type, depth - 1));
        } else if (type instanceof Type.ListOf list && dice.oneIn(4)) {
            return scoped(() -> comprehension(list.element(), depth - 1));
        } else if (type instanceof Type.TupleOf tuple && !dice.oneIn(4)) {
            return tuple.elements().stream()
                    .map(each -> of(each, depth - 1))
                    .collect(Collectors.joining(", ", "(", ")"));
        }
        return "(" + fill(dice.pick(templates(type)), type, depth - 1) + ")";
    }

    private List<String> templates(Type type) {
        if (type == Type.INT && dice.oneIn(safePerRisky)) {
            return RISKY;
        } else if (dice.oneIn(6)) {
            return OF_ANY_TYPE;
        } else if (OF_ONE_TYPE.containsKey(type) && (type instanceof Type.Atom || dice.oneIn(2))) {
            return OF_ONE_TYPE.get(type);
        }
        return type instanceof Type.ListOf ? OF_LISTS : type instanceof Type.BagOf ? OF_BAGS : OF_ANY_TYPE;
    }

    /** Replaces each {@code $} and its letter; {@code wanted} is what {@code $t} stands for. */
    String fill(String template, Type wanted, int depth) {
        Type some = dice.pick(TYPES);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < template.length(); i++) {
            if (template.charAt(i) != '$') {
                text.append(template.charAt(i));
                continue;
            }
            char letter = template.charAt(++i);
            Type type = switch (Character.toLowerCase(letter)) {
                case 'i' -> Type.INT;
                case 'b' -> Type.BOOL;
                case 'c' -> Type.LETTER;
                case 'p' -> Type.PLAYER;
                case 'w' -> Type.WORD;
                case 'x' -> Type.EXTENDED;
                case 'f' -> Type.FRACTION;
                case 't' -> wanted;
                case 'e' -> wanted.at(0);
                default -> some;
            };
            text.append(of(Character.isUpperCase(letter) ? sequenceOf(type) : type, depth));
        }
        return text.toString();
    }

    private Type sequenceOf(Type element) {
        return dice.oneIn(4) ? new Type.BagOf(element) : new Type.ListOf(element);
    }

    private String where(Type type, int depth) {
        Type named = dice.pick(TYPES);
        String value = of(named, depth);
        String pattern = pattern(named);
        return "(" + of(type, depth) + " where " + pattern + " = " + value + ")";
    }

    private String comprehension(Type element, int depth) {
        String clauses = Dice.repeated(
                dice.oneIn(4) ? 2 : 1, " ", () -> loop(depth) + (dice.oneIn(2) ? " if " + of(Type.BOOL, depth) : ""));
        return "[" + of(element, depth) + " " + clauses + "]";
    }

    /** As in {@code for x in xs}; the names stay on offer. */
    String loop(int depth) {
        Type element = dice.oneIn(2) ? Type.INT : dice.pick(TYPES);
        String source = of(sequenceOf(element), depth);
        return "for " + pattern(element) + " in " + source;
    }

    String pattern(Type type) {
        return type instanceof Type.TupleOf tuple && !dice.oneIn(3)
                ? tuple.elements().stream().map(this::pattern).collect(Collectors.joining(", ", "(", ")"))
                : declare(type);
    }

    private String leaf(Type type) {
        List<Name> fitting =
                names.stream().filter(name -> name.type.equals(type)).toList();
        if (!fitting.isEmpty() && (type == Type.FRACTION || !dice.oneIn(4))) {
            return dice.pick(fitting).text;
        } else if (type instanceof Type.Scalar scalar) {
            return switch (scalar) {
                case INT -> dice.oneIn(8) ? "(" + dice.between(-9, -1) + ")" : "" + dice.between(0, 5);
                case EXTENDED -> dice.pick("infinity", "(-infinity)", "min(infinity, " + leaf(Type.INT) + ")");
                case BOOL -> dice.pick("true", "false");
                case PLAYER -> dice.pick("first", "second", "nobody");
                case LETTER -> dice.pick("'a'", "'b'", "'7'");
            };
        } else if (type instanceof Type.TupleOf tuple) {
            return tuple.elements().stream().map(this::leaf).collect(Collectors.joining(", ", "(", ")"));
        } else if (type.equals(Type.WORD)) {
            return dice.pick("\"\"", "\"a\"", "\"ab\"", "\"ba7\"");
        }
        // A bare [] could take a type other than the one that is meant.
        String list = "[" + Dice.repeated(dice.between(1, 3), ", ", () -> leaf(type.at(0))) + "]"
                + (dice.oneIn(6) ? "[1..0]" : "");
        return type instanceof Type.BagOf ? "bag(" + list + ")" : list;
    }
}
