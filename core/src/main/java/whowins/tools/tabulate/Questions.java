package whowins.tools.tabulate;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.base.FractionBounds;
import whowins.base.Source;
import whowins.base.StepCounter;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.Query;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.lang.types.TypeChecker;

/** The expressions that a table or a list asks of each case. They see what {@code print} sees, and the ranges' names. */
final class Questions {
    final List<Query> shown;
    final List<Query> conditions;

    /** Whether each case stands for a whole game and not for a position, so that nobody loses it. */
    final boolean compareGames;

    private final Rules rules;

    Questions(CompiledGame game, RangeBindings bindings, List<String> show, List<String> where) {
        rules = game.rules();
        shown = compiled(game, bindings, "--show", show, null);
        conditions = compiled(game, bindings, "--where", where, Type.BOOL);
        bindings.requireNewNamesRead(expressions());
        compareGames = areOfWholeGame() && !variesPosition(game, bindings);
    }

    List<Expr> expressions() {
        return Stream.concat(shown.stream(), conditions.stream())
                .map(Query::expr)
                .toList();
    }

    /** Whether the answers asked for, such as a period, are all the same in every position. */
    boolean areOfWholeGame() {
        Set<Answer> asked = Uses.of(expressions()).answers();
        return !asked.isEmpty() && asked.stream().allMatch(Answer::isOfWholeGame);
    }

    /** As {@code print} writes it, but for commas between moves, whose names hold spaces. */
    String text(Query query, Object value, StepCounter work) {
        if (plainAnswer(query) == Answer.BESTMOVES) {
            return IntStream.range(0, Values.length(value))
                    .mapToObj(i -> Values.text((long[]) Values.element(value, i)))
                    .collect(Collectors.joining(", "));
        }
        return ValueText.printed(value, query.expr().type(), rules.players(), work);
    }

    /** For an int, a fraction or an infinity, the nearest double. */
    static @Nullable Double number(Object value, Type type) {
        if (value instanceof FractionBounds fraction) {
            return fraction.infinite() == 0
                    ? fraction.exact().doubleValue()
                    : fraction.infinite() * Double.POSITIVE_INFINITY;
        } else if (type != Type.INT && type != Type.EXTENDED) {
            return null;
        }
        long whole = (Long) value;
        boolean isInfinite = type == Type.EXTENDED && Math.abs(whole) == Values.INFINITY;
        return isInfinite ? Long.signum(whole) * Double.POSITIVE_INFINITY : (double) whole;
    }

    /** The answer about the case itself that is the whole query, or null. */
    static @Nullable Answer plainAnswer(Query query) {
        return query.expr() instanceof Expr.Ask ask && ask.replaced().isEmpty() ? ask.answer() : null;
    }

    /** Whether the cases differ in a given that has no bearing on the moves, such as a heap. */
    private static boolean variesPosition(CompiledGame game, RangeBindings bindings) {
        Rules rules = game.rules();
        Set<Variable> ofGame = DeclarationReads.closure(rules, game.traits().fixed());
        Set<Variable> varying = bindings.varying();
        return rules.givens().stream()
                .map(Rules.Given::variable)
                .filter(given ->
                        !ofGame.contains(given) && !given.equals(rules.cases().counter()))
                .anyMatch(given -> bindings.nameNoCase() || varying.contains(given));
    }

    private static List<Query> compiled(
            CompiledGame game, RangeBindings bindings, String flag, List<String> texts, @Nullable Type wanted) {
        return texts.stream()
                .map(text -> TypeChecker.expression(game.rules(), new Source(flag, text), wanted, bindings.newNames()))
                .map(game::query)
                .toList();
    }
}
