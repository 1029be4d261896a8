package whowins.tools.tabulate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import whowins.base.Mistake;
import whowins.engine.game.CompiledGame;
import whowins.input.shape.GivenShapes;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Terms;

/** The givens that no argument names. A question about the whole game needs no position, so its heaps may be among them. */
final class LeftOutGivens {
    private final Rules rules;
    private final List<Variable> named;

    /** By index, those on which neither the answers nor the validity of a case depend. */
    private final List<Integer> idle = new ArrayList<>();

    LeftOutGivens(CompiledGame game, RangeBindings bindings, Questions questions) {
        rules = game.rules();
        named = bindings.names();
        if (!questions.areOfWholeGame() || bindings.nameNoCase()) {
            return;
        }
        List<Expr> readers = new ArrayList<>(Terms.joined(questions.expressions(), rules.requires()));
        Stream.ofNullable(rules.played()).forEach(readers::add);
        Set<Variable> read = new HashSet<>(Terms.joined(named, game.traits().fixed()));
        read.addAll(Uses.of(readers).globals());
        Set<Variable> needed = DeclarationReads.closure(rules, read);
        for (int i = 0; i < rules.givens().size(); i++) {
            if (!needed.contains(rules.givens().get(i).variable())) {
                idle.add(i);
            }
        }
    }

    /** The case with the smallest value for each idle given that is an int or a list of ints. */
    Case filled(Case values, GivenShapes shapes) {
        Case filled = values;
        for (int given : idle) {
            boolean hasBounds = DeclarationReads.of(rules, shapes.variable(given)).stream()
                    .map(filled::find)
                    .allMatch(Objects::nonNull);
            ValueShape shape = hasBounds ? shapes.tryOf(given, filled) : null;
            if (shape instanceof ValueShape.Int range) {
                filled = filled.with(shapes.variable(given), range.nearestZero());
            } else if (shape instanceof ValueShape.Sequence list && list.element() instanceof ValueShape.Int range) {
                long[] elements = new long[(int) Math.min(list.length().low(), Tabulator.MOST_CELLS)];
                Arrays.fill(elements, range.nearestZero());
                filled = filled.with(shapes.variable(given), elements);
            }
        }
        return filled;
    }

    /** Throws if no case could do without one of them; a length, a count of cases and a {@code line} may be left out. */
    void requireNoneMissing() {
        Set<Variable> lengths = new HashSet<>();
        rules.givens().forEach(given -> lengths.addAll(DeclarationReads.of(rules, given.variable())));
        for (int i = 0; i < rules.givens().size(); i++) {
            Rules.Given given = rules.givens().get(i);
            Variable name = given.variable();
            boolean mayBeLeftOut = idle.contains(i)
                    || lengths.contains(name)
                    || name.equals(rules.cases().counter())
                    || GivenShapes.holdsLine(given.input());
            if (!named.contains(name) && !mayBeLeftOut) {
                Mistake mistake = Mistake.inInput("every case needs `" + name + "`, but this call leaves it out");
                throw name.type() == Type.INT
                        ? mistake.withNote("Give it a range or a value, as in " + name + "=1..9 or " + name + "=5.")
                        : RangeBindings.withAdvice(mistake, name);
            }
        }
    }
}
