package whowins.formula;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import whowins.base.OutOfBudget;
import whowins.base.Span;
import whowins.engine.game.Position;
import whowins.formula.learn.Example;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Case;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Pattern;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.lang.syntax.RulesPrinter;

/**
 * A decomposition of a position into a disjunctive sum: the declared parts, the elements of the one list that play
 * changes, or, as in a coin-turning game, the places that show heads.
 *
 * @param own the variables of one summand
 * @param clause the comprehension's clause that binds them in a claim
 * @param split the summands of a position, each as its variables' values
 * @param alone the piece of a position that holds just one summand
 */
public record Summands(
        List<Variable> own, String clause, Function<Position, List<Piece>> split, UnaryOperator<Piece> alone) {
    private static final int LONGEST_ROW = 400;

    public static Summands declared(Rules.Parts parts) {
        List<Variable> own =
                parts.pattern().variables().stream().map(Variable::asGiven).toList();
        String clause = RulesPrinter.print(List.of(new Clause.For(parts.pattern(), parts.source())));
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
        Variable element = context.extraVariable("x", type.element(), List.of());
        ways.add(new Summands(
                List.of(element),
                RulesPrinter.print(List.of(new Clause.For(new Pattern.Name(element), list.read()))),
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
            ways.add(coins(
                    context.extraVariable("i", Type.INT, List.of()), list, faces[heads], faces[1 - heads], false));
            ways.add(
                    coins(context.extraVariable("i", Type.INT, List.of()), list, faces[heads], faces[1 - heads], true));
        }
        return ways;
    }

    /** The values that a formula for one summand reads. */
    public Case input(Case theCase, Piece summand) {
        return theCase.with(own, summand);
    }

    private static Summands coins(Variable place, Variable row, long heads, long tails, boolean fromEnd) {
        Span span = place.span();
        Expr index = place.read();
        if (fromEnd) {
            Expr length = new Expr.Library(Builtin.LEN, List.of(row.read()), Type.INT, span);
            index = minus(minus(length, new Expr.Literal(1L, Type.INT, span)), index);
        }
        Type face = row.type().at(0);
        List<Expr> sides = List.of(new Expr.Index(row.read(), index, face, span), new Expr.Literal(heads, face, span));
        Expr places = new Expr.Library(Builtin.INDICES, List.of(row.read()), new Type.ListOf(Type.INT), span);
        return new Summands(
                List.of(place),
                RulesPrinter.print(List.of(
                        new Clause.For(new Pattern.Name(place), places),
                        new Clause.If(new Expr.Compare(sides, List.of(Expr.Relation.EQUAL), Type.BOOL, span)))),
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

    private static Expr minus(Expr left, Expr right) {
        return new Expr.Arithmetic(Expr.Operator.SUBTRACT, left, right, Type.INT, left.span());
    }
}
