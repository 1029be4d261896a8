package whowins.formula.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import whowins.base.Allowance;
import whowins.base.OutOfBudget;
import whowins.base.Ticks;
import whowins.engine.CaseAnalysis;
import whowins.engine.game.Position;
import whowins.engine.method.GameValue;
import whowins.explore.CaseExplorer;
import whowins.formula.CandidateFormula;
import whowins.formula.CompiledFormula;
import whowins.formula.FormulaContext;
import whowins.formula.FormulaDomain;
import whowins.formula.SolvedCases;
import whowins.formula.Summands;
import whowins.formula.ValueRange;
import whowins.formula.learn.Example;
import whowins.formula.learn.FittedFormula;
import whowins.formula.learn.LearningTask;
import whowins.formula.terms.Phrase;
import whowins.formula.terms.Phrase.Level;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Case;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;

/**
 * The answer as a disjunctive sum; the function to learn is the value of one summand. In an impartial game that is its
 * Grundy value, and the sum is their xor. In a partisan game whose parts are integers in Conway's sense, it is their
 * total.
 */
public final class SumModel implements AnswerModel {
    private static final long POSITIONS_EACH = 300_000;
    private static final long WORK_EACH = 150 * Ticks.MILLION;
    private static final long WORK_FOR_NEW = 200 * Ticks.MILLION;
    /** So many cases of several summands must bear out a sum that the rules do not declare. */
    private static final int WITNESSES = 100;

    private static final int SUMMANDS_PER_CASE = 3;
    private static final int DRAWS_AT_LEAST = 30;
    private static final int COST_BY_SEARCH = 10;

    private final FormulaContext context;
    private final SolvedCases solved;
    private final Summands summands;
    private final @Nullable IntegerParts numbers;
    private final @Nullable SummandTable table;
    private final List<Variable> variables;
    private final Map<Piece, Example> known = new LinkedHashMap<>();
    private final CaseExplorer<Boolean> explorer;
    private int casesRead;
    private @Nullable LearningTask task;

    private SumModel(FormulaContext context, SolvedCases solved, Summands summands, @Nullable IntegerParts numbers) {
        this.context = context;
        this.solved = solved;
        this.summands = summands;
        this.numbers = numbers;
        table = context.rules.parts() == null ? new SummandTable(context, summands) : null;
        explorer = new CaseExplorer<>(context.solver, 1, this::solveSummands);
        variables = new ArrayList<>(summands.own());
        context.game.traits().fixed().stream()
                .filter(each -> each.kind() != Variable.Kind.CONST)
                .forEach(variables::add);
    }

    /** Null unless the game is a sum by theorem, or every case so far says that it is one. */
    public static @Nullable SumModel of(FormulaContext context, SolvedCases solved) {
        Rules.Parts parts = context.rules.parts();
        boolean hasGrundy = context.game.kind().hasGrundyValues();
        if (context.rules.played() != null
                || solved.target().answer() == Answer.VALUE
                || context.names.hides(Phrase.atom(hasGrundy ? "xor()" : "sum()"))) {
            return null;
        } else if (parts != null && hasGrundy) {
            return new SumModel(context, solved, Summands.declared(parts), null);
        }
        List<SumModel> ways = new ArrayList<>();
        if (parts != null && IntegerParts.applies(context.game)) {
            ways.add(new SumModel(context, solved, Summands.declared(parts), new IntegerParts(context)));
        } else if (hasGrundy) {
            Summands.undeclared(context, solved.examples())
                    .forEach(way -> ways.add(new SumModel(context, solved, way, null)));
        }
        return ways.stream().filter(SumModel::isBorneOut).findFirst().orElse(null);
    }

    @Override
    public LearningTask task() {
        if (task == null) {
            task = new LearningTask(
                    variables,
                    context.vocabulary(variables, Map.of(), List.of()),
                    Type.INT,
                    0,
                    null,
                    CompiledFormula.compiler(context, extra()));
        }
        return task;
    }

    @Override
    public List<Variable> extra() {
        return summands.own();
    }

    @Override
    public List<Example> examples() {
        BooleanSupplier mayGoOn = context.meter.quota(WORK_FOR_NEW);
        List<Example> cases = solved.examples();
        while (casesRead < cases.size() && mayGoOn.getAsBoolean()) {
            CaseAnalysis analysis =
                    context.session.analyse(cases.get(casesRead++).values());
            summands.split().apply(analysis.position()).forEach(summand -> solve(analysis, summand));
        }
        return new ArrayList<>(known.values());
    }

    /** One int that nothing else bears on is solved for every value in turn. */
    @Override
    public void extend(int count, long work) {
        List<Example> examples = examples();
        if (variables.size() > 1 || variables.get(0).type() != Type.INT || examples.isEmpty()) {
            solved.list(count / 4, work / 4);
            drawSummands(count / 4, work);
            return;
        }
        CaseAnalysis analysis = context.session.analyse(solved.examples().get(0).values());
        long next = ValueRange.of(
                        variables.get(0), examples.stream().map(Example::values).toList())
                .least();
        BooleanSupplier mayGoOn = context.meter.quota(work);
        while (known.size() < examples.size() + count
                && mayGoOn.getAsBoolean()
                && solve(analysis, Piece.of(next)) != null) {
            next++;
        }
    }

    @Override
    public List<Case> inputs(CaseAnalysis analysis) {
        return summands.split().apply(analysis.position()).stream()
                .map(summand -> summands.input(analysis.theCase(), summand))
                .toList();
    }

    @Override
    public CandidateFormula rule(FittedFormula guess) {
        Phrase all = overSummands(numbers == null ? "xor" : "sum", guess.value().scoped());
        if (numbers != null) {
            return rule(
                    Answer.WINNER,
                    Phrase.of(Level.IFF, "winner == first iff @0 > 0", all),
                    Phrase.of(Level.CONDITIONAL, "first if @0 > 0 else second", all),
                    guess.cost(),
                    null);
        }
        CandidateFormula.Part part = context.rules.parts() == null
                ? null
                : new CandidateFormula.Part(
                        summands,
                        new CompiledFormula(context, guess.value(), extra()),
                        FormulaDomain.of(variables, examples()));
        return rule(Answer.GRUNDY, claim(all), all, guess.cost(), part);
    }

    /** For a sum that the rules do not declare, the rule that leaves each element to search; or null. */
    public @Nullable CandidateFormula ruleBySearch() {
        Variable list = context.game.traits().state().get(0);
        if (context.rules.parts() != null
                || !context.freeGivens().contains(list)
                || !summands.clause().endsWith(" in " + list)) {
            return null;
        }
        Phrase all = overSummands(
                "xor",
                Phrase.atom(
                        list.type() instanceof Type.BagOf ? "grundy(@0 = bag([@1]))" : "grundy(@0 = [@1])",
                        Phrase.name(list),
                        Phrase.name(summands.own().get(0))));
        return rule(Answer.GRUNDY, claim(all), all, COST_BY_SEARCH, null);
    }

    private Phrase overSummands(String fold, Phrase each) {
        return Phrase.atom(fold + "(@0 @1)", each, Phrase.verbatim(Level.ATOM, summands.clause()));
    }

    private CandidateFormula rule(
            Answer goal, Phrase claim, Phrase value, int cost, CandidateFormula.@Nullable Part part) {
        // The text binds the summand's names, so it must not use them for anything else.
        return new CandidateFormula(
                context,
                goal,
                claim,
                extra(),
                cost,
                new CompiledFormula(context, value, extra()),
                FormulaDomain.of(context.freeGivens(), solved.examples()),
                part);
    }

    /** Of a sum that the rules do not declare, no more is claimed than search has compared. */
    private Phrase claim(Phrase xor) {
        return solved.target().answer() == Answer.GRUNDY || context.rules.parts() != null
                ? Phrase.of(Level.COMPARISON, "grundy == @0", xor)
                : Phrase.of(Level.IFF, "grundy == 0 iff @0 == 0", xor);
    }

    /** A summand alone can be solved at sizes at which no whole case can. */
    private void drawSummands(int count, long work) {
        BooleanSupplier mayGoOn = context.meter.quota(work);
        for (int i = 0; i < count && mayGoOn.getAsBoolean(); i++) {
            explorer.drawNext(new Allowance(POSITIONS_EACH, work / DRAWS_AT_LEAST));
        }
    }

    private Boolean solveSummands(Case theCase) {
        CaseAnalysis analysis = context.session.analyse(theCase);
        if (!summands.split().apply(analysis.position()).stream()
                .limit(SUMMANDS_PER_CASE)
                .allMatch(summand -> solve(analysis, summand) != null)) {
            throw new OutOfBudget(OutOfBudget.Limit.METHOD, "a summand is too large");
        }
        return true;
    }

    private boolean isBorneOut() {
        int witnesses = 0;
        BooleanSupplier mayGoOn = context.meter.quota(WORK_FOR_NEW);
        for (int i = 0; i < solved.examples().size() && mayGoOn.getAsBoolean(); i++) {
            Example example = solved.examples().get(i);
            CaseAnalysis analysis = context.session.analyse(example.values());
            List<Piece> pieces = summands.split().apply(analysis.position());
            long total = 0;
            for (Piece piece : pieces) {
                Example part = solve(analysis, piece);
                if (part == null) {
                    return witnesses >= WITNESSES;
                }
                total = numbers == null ? total ^ part.answer() : total + part.answer();
            }
            long winner =
                    GameValue.winner(total > 0 ? 1 : -1, analysis.position().mover());
            if (example.answer() != (solved.target().answer() == Answer.GRUNDY ? total : winner)) {
                return false;
            }
            witnesses += pieces.size() > 1 || numbers != null ? 1 : 0;
        }
        return witnesses >= WITNESSES;
    }

    private @Nullable Example solve(CaseAnalysis analysis, Piece summand) {
        Case values = summands.input(analysis.theCase(), summand);
        Piece key = values.select(variables);
        if (!known.containsKey(key)) {
            Long worth = context.attempt(POSITIONS_EACH, WORK_EACH, () -> worth(analysis, summand));
            if (worth != null) {
                known.put(key, new Example(values, worth, ValueRange.size(variables, values)));
            }
        }
        return known.get(key);
    }

    private @Nullable Long worth(CaseAnalysis analysis, Piece summand) {
        if (numbers != null) {
            return numbers.value(analysis.referee(), summand);
        }
        Long tabled = table == null ? null : table.value(analysis.referee(), summand);
        Position alone = new Position(List.of(summands.alone().apply(summand)), 0);
        return tabled != null
                ? tabled
                : Long.valueOf(analysis.valuation()
                        .grundy(alone, context.rules.starts().span()));
    }
}
