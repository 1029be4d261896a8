package whowins.tools.tabulate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.StepCounter;
import whowins.base.Ticks;
import whowins.engine.CaseAnalysis;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.Query;
import whowins.input.CaseSpace;
import whowins.input.generate.CaseEnumerator;
import whowins.input.shape.ValueShape;
import whowins.lang.ir.Case;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.tools.tabulate.CaseList.Column;
import whowins.tools.tabulate.CaseList.Field;

/** Streams the cases that pass a test: those of some ranges, or the game's own by size. It keeps none of them. */
public final class CaseLister implements RangeWalk.Visitor {
    /** About what it takes to find that some values are no case. */
    private static final long TICKS_PER_MISS = 2_000;

    /** Open ranges may have left the valid cases for good, so they are given up after this much work without one. */
    private static final long PATIENCE = 2_000 * Ticks.MILLION;

    private final CompiledGame game;
    private final Meter meter;
    private final RangeBindings bindings;
    private final Questions questions;
    private final RangeCases cases;
    private final CaseList.Sink sink;
    private final StepCounter work;
    private final RangeClipper clipper;
    private final List<Variable> naming;
    private final boolean keepsLosses;
    private final boolean isOpen;
    private final boolean isBySize;
    private long wanted;
    private long lastValidAt;

    private CaseLister(CompiledGame game, CaseList request, CaseList.Sink sink, Meter meter) {
        this.game = game;
        this.meter = meter;
        this.sink = sink;
        wanted = request.most();
        work = new StepCounter(meter);
        bindings = new RangeBindings(game, request.words(), meter);
        questions = new Questions(game, bindings, request.show(), request.where());
        keepsLosses = request.where().isEmpty() && !questions.compareGames;
        if (keepsLosses && game.rules().hasOrdinalScores()) {
            throw Mistake.inInput("nobody loses a game whose score is a word or a list, so say which cases to list")
                    .withNote("--where true lists them all, and --show value adds their scores.");
        }
        isOpen = bindings.ranges.stream().anyMatch(Binding.Range::isOpen);
        isBySize = bindings.nameNoCase();
        LeftOutGivens leftOut = new LeftOutGivens(game, bindings, questions);
        if (!isBySize) {
            leftOut.requireNoneMissing();
        }
        cases = new RangeCases(game, bindings, leftOut, meter, null);
        clipper = new RangeClipper(game.format(meter), bindings);
        CaseSpace space = new CaseSpace(game.format(meter));
        naming = bindings.ranges.isEmpty()
                ? game.rules().givens().stream()
                        .map(Rules.Given::variable)
                        .filter(given -> !space.isHeld(given))
                        .toList()
                : bindings.ranges.stream().map(Binding::variable).toList();
    }

    /** Lists into the sink. It is a {@link Mistake} if the ranges hold no valid case. */
    public static void run(CompiledGame game, CaseList request, CaseList.Sink sink, Meter meter) {
        CaseLister lister = new CaseLister(game, request, sink, meter);
        List<Column> shown = new ArrayList<>();
        for (Query query : lister.questions.shown) {
            shown.add(lister.column(
                    request.show().get(shown.size()).strip(), query.expr().type()));
        }
        sink.start(
                lister.naming.stream()
                        .map(name -> lister.column(name.name(), name.type()))
                        .toList(),
                shown);
        if (request.most() > 0) {
            lister.list();
        }
    }

    @Override
    public ValueShape.Int narrow(Binding.Range range, ValueShape.Int ends, Case earlier) {
        ValueShape.Int clipped = clipper.clip(range, ends, earlier);
        if (clipped.isEmpty()) {
            miss();
        }
        return clipped;
    }

    @Override
    public boolean visit(Case values) {
        return isBySize ? offerBySize(cases.space(values)) : offer(values);
    }

    private void list() {
        try (cases) {
            lastValidAt = meter.work();
            RangeWalk.run(bindings, meter, this);
            cases.requireSomeValid("combination");
            String outside = cases.lastOutOfBounds();
            if (outside != null) {
                sink.note("the list leaves out what is outside the bounds in the rules; " + outside);
            }
        }
    }

    private boolean offerBySize(CaseSpace space) {
        CaseEnumerator enumerator = space.lister(meter::poll);
        for (Case next = enumerator.next(); next != null; next = enumerator.next()) {
            if (!offer(next)) {
                return false;
            }
        }
        if (!enumerator.isComplete()) {
            throw new OutOfBudget(
                    OutOfBudget.Limit.METHOD, "no answer: the other cases have sizes past 64 bits. Give ranges.");
        }
        return true;
    }

    private boolean offer(Case values) {
        Optional<List<Field>> row =
                cases.ask(values, analysis -> passes(analysis) ? Optional.of(row(analysis)) : Optional.empty());
        if (row == null) {
            miss();
            return true;
        }
        lastValidAt = meter.work();
        return row.isEmpty() || (sink.accept(row.get()) && --wanted > 0);
    }

    private void miss() {
        meter.spend(TICKS_PER_MISS);
        if (isOpen && meter.work() - lastValidAt > PATIENCE) {
            String outside = cases.lastOutOfBounds();
            throw new OutOfBudget(
                    OutOfBudget.Limit.METHOD,
                    "no answer: stopped after a long run of values that make no valid case. Give each range an end."
                            + (outside == null ? "" : "\n  " + outside));
        }
    }

    private boolean passes(CaseAnalysis analysis) {
        if (keepsLosses) {
            return Tabulator.outcome(analysis, analysis.winner()) == AnswerTable.Outcome.LOSS;
        }
        return questions.conditions.stream().allMatch(condition -> (Long) analysis.evaluate(condition) != 0);
    }

    private List<Field> row(CaseAnalysis analysis) {
        List<Field> row = new ArrayList<>();
        for (Variable name : naming) {
            Object value = analysis.theCase().get(name);
            // Brackets keep nested lists apart, and `solve` reads them.
            String text =
                    name.type().equals(Type.WORD) ? Values.text((long[]) value) : ValueText.exact(value, name.type());
            row.add(new Field(text, name.type() == Type.INT));
        }
        for (Query query : questions.shown) {
            Object value = analysis.evaluate(query);
            Double number = Questions.number(value, query.expr().type());
            row.add(new Field(questions.text(query, value, work), number != null && Double.isFinite(number)));
        }
        return row;
    }

    private Column column(String name, Type type) {
        boolean isOneToken = type == Type.PLAYER
                ? game.rules().players().stream().allMatch(player -> player.matches("\\S+"))
                : type == Type.INT || type == Type.EXTENDED || type == Type.BOOL || type == Type.FRACTION;
        return new Column(name, type == Type.INT, isOneToken);
    }
}
