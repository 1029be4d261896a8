package whowins.formula;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.Ticks;
import whowins.engine.CaseAnalysis;
import whowins.engine.Session;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.InvalidCase;
import whowins.explore.CaseSolver;
import whowins.formula.learn.FreeNames;
import whowins.input.CaseSpace;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.InputType;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Variable;

/**
 * The state that all steps of one game's formula search share: the game, its solver, the unused names and the meter.
 */
public final class FormulaContext implements AutoCloseable {

    private static final long MOST_POSITIONS = 6_000_000;
    private static final long TICKS_PER_OPENING = 500;
    private static final long TICKS_PER_READING = 5 * Ticks.THOUSAND;
    private static final Allowance SETTING_UP = Allowance.ofWork(10 * Ticks.MILLION);

    public final CompiledGame game;
    public final Rules rules;
    /** The caller's budget. */
    public final Meter meter;

    public final CaseSolver solver;
    public final CaseSpace space;
    public final FreeNames names;
    public final Session session;
    private final List<Variable> freeGivens;

    public FormulaContext(CompiledGame game, Meter meter) {
        this.game = game;
        this.meter = meter;
        rules = game.rules();
        solver = CaseSolver.ofLoneCases(game, meter, MOST_POSITIONS);
        space = solver.space();
        session = solver.session();
        Set<String> taken = new HashSet<>(rules.players());
        rules.globals().forEach(variable -> taken.add(variable.name()));
        Pattern.compile("^def\\s+(\\w+)", Pattern.MULTILINE)
                .matcher(rules.source().text())
                .results()
                .forEach(def -> taken.add(def.group(1)));
        names = new FreeNames(taken);
        freeGivens =
                freeGivens(rules).stream().filter(given -> !space.isHeld(given)).toList();
    }

    /**
     * For work on positions that may be no cases. Null when it runs past its allowance or the rules fail in it; the
     * caller's own limits still stop it.
     */
    public <T> @Nullable T attempt(long positions, long work, Supplier<@Nullable T> task) {
        return solver.attempt(new Allowance(positions, work), task).value();
    }

    /** Null unless the givens make a case, their bounds apart. */
    public @Nullable CaseAnalysis open(Case theCase) {
        meter.spend(TICKS_PER_OPENING + Ticks.STEP * space.values(theCase));
        try {
            return session.analyse(theCase);
        } catch (Mistake | InvalidCase unusable) {
            return null;
        }
    }

    /** The givens as a judge would read them, or null if it would not. */
    public @Nullable Case reread(Case theCase) {
        meter.spend(TICKS_PER_READING + Ticks.VALUE * space.values(theCase));
        try {
            return space.translate(theCase, space);
        } catch (Mistake outOfBounds) {
            return null;
        }
    }

    /** The same, and null too unless they make a case. */
    public @Nullable Case valid(@Nullable Case theCase) {
        Case read = theCase == null ? null : reread(theCase);
        return read == null || solver.attempt(SETTING_UP, () -> open(read)).value() == null ? null : read;
    }

    /** The givens that do more than count a list or the cases. */
    public List<Variable> freeGivens() {
        return freeGivens;
    }

    @Override
    public void close() {
        solver.close();
    }

    private static List<Variable> freeGivens(Rules rules) {
        Set<Variable> counts = new HashSet<>();
        for (Rules.Given given : rules.givens()) {
            InputType.Length length = given.input() instanceof InputType.Sequence list
                    ? list.length()
                    : given.input() instanceof InputType.Text text ? text.length() : null;
            if (length != null && !length.isRange() && length.low() instanceof Expr.Read count) {
                counts.add(count.variable());
            }
        }
        return rules.givens().stream()
                .map(Rules.Given::variable)
                .filter(given -> !counts.contains(given))
                .toList();
    }
}
