package whowins.oracle;

import static whowins.oracle.RandomExpressions.BAG;
import static whowins.oracle.RandomExpressions.GRID;
import static whowins.oracle.RandomExpressions.INTS;
import static whowins.oracle.RandomExpressions.PAIR;
import static whowins.oracle.RandomExpressions.PAIRS;

import java.util.List;
import whowins.lang.ir.Type;

/**
 * One shape of state in a random game, in the templates of {@link RandomExpressions}, with {@code @} for its name.
 *
 * @param input the type to read it with
 * @param readings ints that can always be read from it
 * @param shrinking moves that lead nowhere twice, as a head that binds {@code k}, a colon, and statements
 * @param wandering statements that keep it among a few values, though not within its input's bounds
 * @param wild statements that may take it anywhere
 */
record NaivePiece(
        Type type,
        String input,
        List<String> readings,
        List<String> shrinking,
        List<String> wandering,
        List<String> wild) {
    static final NaivePiece HEAP = new NaivePiece(
            Type.INT,
            "0..7",
            List.of("@"),
            List.of(
                    "for k in 1..@: @ -= k",
                    "for k in 1..min(3, @): @ -= k",
                    "for k in [1, 3, 4] if k <= @: @ -= k",
                    "for k in 0..@ - 1: @ = k",
                    "for k in 1..isqrt(@): @ -= k * k",
                    "for k in 2..3 if @ > 0: @ /= k"),
            List.of("@ = $i % 5", "@ = (@ + 1) % 9", "@ ^= 1"),
            List.of("@ += $i % 3", "@ *= 2"));

    static final List<NaivePiece> ALL = List.of(
            HEAP,
            HEAP,
            new NaivePiece(
                    Type.INT,
                    "-3..3",
                    List.of("@"),
                    List.of("for k in 1..2 if @ > -5: @ -= k"),
                    List.of("@ = $i % 5 - 4", "@ = -@", "@ %= -3"),
                    List.of("@ = $i", "@ -= $i", "@ *= -1000", "@ /= 2")),
            new NaivePiece(
                    Type.INT,
                    "4e18..4e18 + 5",
                    List.of("(@ % 7)", "(@ >> 60)"),
                    List.of("for k in 1..2 if @ > 4e18: @ -= k", "for k in 19..21 if @ > 0: @ >>= k"),
                    List.of("@ = -@", "@ ^= 1 << 40"),
                    List.of("@ += $i", "@ = -9223372036854775808 + $i % 3")),
            new NaivePiece(
                    INTS,
                    "list(3) of 0..2",
                    List.of("@[0]", "@[2]", "@[$i % 3]", "sum(@)"),
                    List.of(
                            "for k in indices(@) if @[k] > 0: @[k] -= 1",
                            "for k in 1..2 if @[k] > 0: @[k] -= 1; @[k - 1] += 1",
                            "for k in 0..2 if @[k] > 0: @[k..] = [min(x, @[k] - 1) for x in @[k..]]"),
                    List.of(
                            "@[$i % 3] = $i % 4",
                            "(@[0], @[1]) = (@[1], @[0])", "@ = reverse(@)", "@[1..2] = [$i % 2, 0]"),
                    List.of("@[$i % 3] += $i", "@ += [$i]", "(@[0], @[@[0] % 3]) = ($i, $i)")),
            new NaivePiece(
                    INTS,
                    "list(0..4) of 0..3",
                    List.of("len(@)", "xor(@)"),
                    List.of(
                            "for k in 1..min(2, len(@)): @ = @[k..]",
                            "for k in indices(@): @[k..k] = []",
                            "for k in 1..min(2, len(@)): @ = @[..len(@) - 1 - k]",
                            "for k in distinct(@): @ = [x for x in @ if x != k]"),
                    List.of("@ = sorted(@)", "@ = [(x + 1) % 3 for x in @]", "if len(@) < 3: @ += [$i % 2]"),
                    List.of(
                            "@ = $t",
                            "@ += [$i]",
                            "@[0..-1] = $t",
                            "@[len(@)..] = [$i]",
                            "for j in indices(@): @[j] -= j")),
            new NaivePiece(
                    GRID,
                    "list(2) of list(2) of 0..1",
                    List.of("@[0][1]", "@[$i % 2][$i % 2]", "sum(@[1])"),
                    List.of(
                            "for k in 0..3 if @[k / 2][k % 2] > 0: @[k / 2][k % 2] -= 1",
                            "for k in 0..1 if max(@[k]) > 0: @[k] = [0, 0]"),
                    List.of(
                            "@[$i % 2][$i % 2] ^= 1",
                            "@ = reverse(@)", "@[0] = @[1]", "@[1][0..1] = reverse(@[0][..1])"),
                    List.of("@[$i % 2][0] = $i", "@[1] += [$i]", "let row = @[0]; row[1] = $i; @[1] = row")),
            new NaivePiece(
                    BAG,
                    "bag(3) of 0..3",
                    List.of("@[0]", "@[$i % 3]", "max(@)"),
                    List.of(
                            "for k in indices(@) if @[k] > 0: @[k] -= 1",
                            "for k in indices(@) for j in 1..@[k]: @[k] -= j",
                            "for k in indices(@) for j in 0..k - 1 if @[k] > 0 and @[j] > 0: @[k] -= 1; @[j] -= 1",
                            "for k in 1..@[2]: @[2] -= k"),
                    List.of("@[$i % 3] = $i % 4", "@[0] = 3; @[1] = @[0] - 1", "@ = bag(x ^ 1 for x in @)"),
                    List.of("@[$i % 3] += $i", "@ += [$i]", "@[0..1] = [$i, $i]")),
            new NaivePiece(
                    BAG,
                    "bag(0..4) of 1..4",
                    List.of("len(@)", "mex(@)", "count(@, 2)"),
                    List.of(
                            "for k in distinct(@): @ -= [k]",
                            "for k in @ if k > 1: @ -= [k]; @ += [k / 2, k - k / 2]",
                            "for k in indices(@) if @[k] > 0: @[k] -= 1; @ = bag(x for x in @ if x > 0)"),
                    List.of("if 2 in @: @ -= [2]", "if len(@) < 3: @ += [$i % 3]"),
                    List.of("@ = $t", "@ += $I")),
            new NaivePiece(
                    PAIR,
                    "(0..3, 1..3)",
                    List.of("@[0]", "@[1]"),
                    List.of("for k in 1..@[0]: @[0] -= k", "for k in 1..min(@[0], @[1]): @ = (@[0] - k, @[1] - k)"),
                    List.of("@ = (@[1], @[0])", "@[1] = $i % 3", "let (a, b) = @; @ = (b % 2, a)"),
                    List.of("@ = $t", "@[0] -= $i")),
            new NaivePiece(
                    PAIRS,
                    "list(1..3) of (0..2, 0..1)",
                    List.of("len(@)", "sum(a * b for (a, b) in @)"),
                    List.of(
                            "for k in indices(@) if @[k][0] > 0: @[k][0] -= 1",
                            "for k in indices(@): @ = @[..k - 1] + @[k + 1..]"),
                    List.of("@ = [(b, a) for (a, b) in @]"),
                    List.of("@ += [($i, $i)]", "@ = $t")),
            new NaivePiece(
                    new Type.ListOf(BAG),
                    "list(2) of bag(2) of 0..2",
                    List.of("@[0][0]", "sum(@[1])"),
                    List.of("for k in 0..1 for j in indices(@[k]) if @[k][j] > 0: @[k][j] -= 1"),
                    List.of("@[$i % 2][0] = $i % 3", "@ = reverse(@)"),
                    List.of("@[$i % 2] += [$i]")),
            new NaivePiece(
                    Type.WORD,
                    "word(2..4) of \"ab.\"",
                    List.of("count(@, 'a')", "len(@)"),
                    List.of(
                            "for k in indices(@) if @[k] != '.': @[k] = '.'",
                            "for k in 0..len(@) - 2 if @[k..k + 1] == \"ab\": @[k..k + 1] = \"ba\"",
                            "for k in indices(@) if @[k] == 'a': @[k..k] = \"\""),
                    List.of("@ = reverse(@)", "if len(@) > 0: @[$i % len(@)] = $c"),
                    List.of("@ += [$c]", "@ = $t")));

    /** Input types with a rule on the whole list. Play need not keep it. */
    static final List<NaivePiece> STRUCTURES = List.of(
            ofVertices("permutation(3)"),
            ofVertices("parents(4)"),
            ofEdges("tree(4)"),
            ofEdges("graph(4, 3)"),
            ofEdges("digraph(3, 4)"),
            ofEdges("dag(4, 3)"),
            new NaivePiece(
                    new Type.ListOf(new Type.TupleOf(List.of(Type.INT, Type.INT, Type.INT))),
                    "dag(3, 2) of 0..2",
                    List.of("sum(w for (v, w) in neighbours(3, @)[2])"),
                    List.of("for k in indices(@) if @[k][2] > 0: @[k][2] -= 1"),
                    List.of("@ = [(b, a, (w + 1) % 3) for (a, b, w) in @]"),
                    List.of("@ += [(1, 2, $i)]")));

    private static NaivePiece ofVertices(String input) {
        return new NaivePiece(
                INTS,
                input,
                List.of("@[0]", "@[$i % 3]"),
                List.of("for k in 0..1 if @[k] > @[k + 1]: (@[k], @[k + 1]) = (@[k + 1], @[k])"),
                List.of("@ = @[1..] + @[..0]", "@ = pick(permutations(@), $i, @)"),
                List.of("@[$i % 3] = $i"));
    }

    private static NaivePiece ofEdges(String input) {
        return new NaivePiece(
                PAIRS,
                input,
                List.of("len(components(successors(4, @)))", "distances(successors(4, @), 1)[2]"),
                List.of("for k in indices(@): @[k..k] = []"),
                List.of("@ = [(b, a) for (a, b) in @]", "@ = reverse(@)"),
                List.of("@ += [($i % 5, 1)]"));
    }
}
