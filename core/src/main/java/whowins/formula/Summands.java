package whowins.formula;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import whowins.base.OutOfBudget;
import whowins.engine.game.Position;
import whowins.formula.learn.Example;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;

/**
 * A way to take a position apart into summands: the parts that the rules declare, or the elements of the one list that
 * play changes, or the places of a row of coins that show heads.
 *
 * @param own the variables of one summand
 * @param clause the comprehension's clause that binds them in a claim
 * @param split the summands of a position, each as its variables' values
 * @param alone the piece of a position that holds just one summand
 */
public record Summands(
        List<Variable> own, String clause, Function<Position, List<Piece>> split, UnaryOperator<Piece> alone) {
    private static final int LONGEST_ROW = 400;
    private static final java.util.regex.Pattern QUOTED_OR_COMMENT =
            java.util.regex.Pattern.compile("(\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])')|#.*");

    public static Summands declared(Rules.Parts parts) {
        List<Variable> own = parts.pattern().variables().stream()
                .map(each -> new Variable(each.name(), each.type(), Variable.Kind.GIVEN, each.slot(), each.span()))
                .toList();
        String source = QUOTED_OR_COMMENT
                .matcher(parts.source().span().text())
                .replaceAll("$1")
                .replaceAll("\\s+", " ");
        String clause = "for " + written(parts.pattern()) + " in "
                + (parts.source() instanceof Expr.Conditional || parts.source() instanceof Expr.Let
                        ? "(" + source + ")"
                        : source);
        return new Summands(own, clause, Position::pieces, piece -> piece);
    }

    /** The ways in which a game without {@code parts} might be a sum all the same. */
    public static List<Summands> undeclared(FormulaContext context, List<Example> cases) {
        List<Variable> state = context.game.traits().state();
        if (state.size() != 1 || !(state.get(0).type() instanceof Type.Sequence type)) {
            return List.of();
        }
        Variable list = state.get(0);
        List<Summands> ways = new ArrayList<>();
        Variable element = summand(context, "x", type.element());
        ways.add(new Summands(
                List.of(element),
                "for " + element + " in " + list,
                position -> Values.elements(position.pieces().get(0).get(0)).stream()
                        .map(each -> Piece.of(each))
                        .toList(),
                piece -> Piece.of(Values.compose(type, List.of(piece.values())))));
        long[] faces = !type.isFlat() || type instanceof Type.BagOf
                ? new long[0]
                : cases.stream()
                        .flatMapToLong(example ->
                                Arrays.stream((long[]) example.values().get(list)))
                        .distinct()
                        .limit(3)
                        .toArray();
        for (int heads = 0; heads < 2 && faces.length == 2; heads++) {
            ways.add(coins(summand(context, "i", Type.INT), list, faces[heads], faces[1 - heads], false));
            ways.add(coins(summand(context, "i", Type.INT), list, faces[heads], faces[1 - heads], true));
        }
        return ways;
    }

    /** The values that a formula for one summand reads. */
    public Case input(Case theCase, Piece summand) {
        return theCase.with(own, summand);
    }

    private static Summands coins(Variable place, Variable row, long heads, long tails, boolean fromEnd) {
        String index = fromEnd ? "len(" + row + ") - 1 - " + place : place.name();
        return new Summands(
                List.of(place),
                "for " + place + " in indices(" + row + ") if " + row + "[" + index + "] == "
                        + ValueText.literal(heads, row.type().at(0)),
                position -> {
                    long[] coins = (long[]) position.pieces().get(0).get(0);
                    return IntStream.range(0, coins.length)
                            .filter(i -> coins[fromEnd ? coins.length - 1 - i : i] == heads)
                            .mapToObj(i -> Piece.of((long) i))
                            .toList();
                },
                piece -> {
                    if ((Long) piece.get(0) > LONGEST_ROW) {
                        throw new OutOfBudget(OutOfBudget.Limit.METHOD, "the row is too long");
                    }
                    long[] coins = new long[((Long) piece.get(0)).intValue() + 1];
                    Arrays.fill(coins, tails);
                    coins[fromEnd ? 0 : coins.length - 1] = heads;
                    return Piece.of(coins);
                });
    }

    private static Variable summand(FormulaContext context, String stem, Type type) {
        return new Variable(
                context.names.fresh(stem),
                type,
                Variable.Kind.GIVEN,
                context.rules.globals().size(),
                context.rules.starts().span());
    }

    private static String written(whowins.lang.ir.Pattern pattern) {
        return pattern instanceof whowins.lang.ir.Pattern.Tuple tuple
                ? tuple.elements().stream().map(Summands::written).collect(Collectors.joining(", ", "(", ")"))
                : pattern.variables().get(0).name();
    }
}
