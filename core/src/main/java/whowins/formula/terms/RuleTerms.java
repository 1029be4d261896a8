package whowins.formula.terms;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.Ticks;
import whowins.compile.expr.CompiledExpressions;
import whowins.compile.expr.Evaluator;
import whowins.engine.game.CompiledGame;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Case;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.lang.syntax.RulesPrinter;
import whowins.passes.terms.Costs;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.Substitution;
import whowins.passes.terms.Terms;

/**
 * Mines the text of the rules for terms: its conditions, the margins of its comparisons, its updates, its functions and its
 * constants. An expression that reads one element becomes the list of its values for all of them.
 */
public final class RuleTerms {
    private static final int MOST_TERMS = 40;
    private static final int MOST_NODES = 40;
    private static final int MOST_MINED = 2_000;
    private static final int MOST_CONSTANTS = 4;
    private static final long LARGEST_CONSTANT = 1000;
    private static final int COST = 2;
    private static final Allowance EACH = Allowance.ofWork(Ticks.MILLION);

    private final CompiledGame game;
    private final List<Variable> variables;
    private final Map<Variable, Expr> restated;
    private final Map<String, Expr> terms = new LinkedHashMap<>();

    /** The margins of the {@code end} lines, which say how long play lasts, and so cost no more than a variable. */
    private final Set<String> clocks = new HashSet<>();

    /** The loop that binds each local. */
    private final Map<Variable, Clause.For> loops = new HashMap<>();

    private RuleTerms(CompiledGame game, List<Variable> variables, Map<Variable, Expr> restated) {
        this.game = game;
        this.variables = variables;
        this.restated = restated;
    }

    /**
     * The variables, and the terms of the rules that read nothing else.
     *
     * @param restated what other variables stand for, in terms of these
     * @param more expressions to mine beside those of play, which go first
     */
    public static Vocabulary of(
            CompiledGame game,
            List<Variable> variables,
            Map<Variable, Expr> restated,
            List<Expr> more,
            FreeNames names,
            Meter meter) {
        List<Expr> nodes = Traversal.reachable(Terms.joined(more, Traversal.ofPlay(game.rules())));
        nodes = nodes.subList(0, Math.min(nodes.size(), MOST_MINED));
        RuleTerms miner = new RuleTerms(game, variables, restated);
        game.rules().moves().forEach(move -> miner.noteLoops(move.clauses()));
        nodes.forEach(node -> miner.noteLoops(node instanceof Expr.Comprehension each ? each.clauses() : List.of()));
        nodes.forEach(miner::mine);
        List<Vocabulary.Input> inputs =
                new ArrayList<>(variables.stream().map(Vocabulary.Input::of).toList());
        for (Vocabulary.Input term : compiled(
                game.rules(), miner.terms.values().stream().limit(MOST_TERMS).toList(), COST, meter)) {
            inputs.add(
                    miner.clocks.contains(term.phrase().template())
                            ? new Vocabulary.Input(term.phrase(), term.type(), 1, term.value())
                            : term);
        }
        return new Vocabulary(inputs, miner.constants(nodes), names);
    }

    /** Expressions that read no local, no answer and no mover, as inputs of one cost. */
    public static List<Vocabulary.Input> compiled(Rules rules, List<Expr> expressions, int cost, Meter meter) {
        Evaluator evaluator = new CompiledExpressions(rules, expressions).evaluator(meter);
        return expressions.stream()
                .map(expr -> new Vocabulary.Input(Phrase.written(expr), expr.type(), cost, values -> {
                    meter.spend(Ticks.VALUE);
                    try {
                        return meter.attempt(EACH, () -> evaluator.evaluate(expr, values));
                    } catch (Mistake unguarded) {
                        return null;
                    }
                }))
                .toList();
    }

    private void noteLoops(List<Clause> clauses) {
        for (Clause clause : clauses) {
            clause.match(loop -> loop.pattern().variables().forEach(local -> loops.put(local, loop)), test -> {});
        }
    }

    private void mine(Expr node) {
        if (Costs.exceeds(node, MOST_NODES)
                || !Uses.of(node).answers().isEmpty()
                || Traversal.firstChance(List.of(node)) != null) {
            return;
        }
        offer(node);
        if (node instanceof Expr.Compare compare
                && compare.operands().get(1).type() == Type.INT
                && compare.operands().stream().noneMatch(Expr.Literal.class::isInstance)) {
            Expr margin =
                    Terms.minus(compare.operands().get(0), compare.operands().get(1));
            offer(margin);
            if (game.rules().ends().stream().anyMatch(end -> end.condition().equals(node))) {
                clocks.add(RulesPrinter.print(margin));
            }
        } else if (node instanceof Expr.Range range
                && range.type().equals(Terms.INTS)
                && !(range.low() instanceof Expr.Literal)) {
            offer(Terms.plus(Terms.minus(range.high(), range.low()), 1));
        } else if (node instanceof Expr.Call call && call.arguments().size() == 1) {
            variables.stream()
                    .filter(variable ->
                            variable.type().equals(call.arguments().get(0).type()))
                    .forEach(variable -> offer(Terms.withChildren(call, List.of(variable.read()))));
        }
    }

    /** An expression that names the mover is offered for each player. */
    private void offer(Expr node) {
        if (node instanceof Expr.Read || node instanceof Expr.Literal) {
            return;
        }
        boolean namesMover = Traversal.any(node, Expr.Mover.class::isInstance);
        for (long player = Values.FIRST; player <= (namesMover ? Values.SECOND : Values.FIRST); player++) {
            Map<Variable, Expr> replacements = new HashMap<>(restated);
            replacements.put(Variable.MOVER, Terms.scalar(player, Type.PLAYER));
            for (Expr closed : closures(node)) {
                Expr term = new Substitution(replacements).rewrite(closed);
                keep(namesMover ? withBranchesTaken(term) : term);
            }
        }
    }

    /** The expression itself, or the lists of its values as its locals range over the elements of some list. */
    private List<Expr> closures(Expr node) {
        List<Variable> locals = FreeVariables.of(node).stream()
                .filter(read ->
                        read.kind() == Variable.Kind.LOCAL && read != Variable.MOVER && !restated.containsKey(read))
                .toList();
        if (locals.isEmpty()) {
            return List.of(node);
        } else if (node.type() != Type.INT && node.type() != Type.BOOL) {
            return List.of();
        }
        List<Expr> lists = new ArrayList<>();
        Clause.For loop = loops.get(locals.get(0));
        if (loop != null
                && Terms.writtenElements(loop.source()) == null
                && loop.pattern().variables().containsAll(locals)) {
            Expr all = Objects.requireNonNullElse(Terms.operandOf(loop.source(), Builtin.DISTINCT), loop.source());
            lists.add(Terms.collect(node, new Clause.For(loop.pattern(), all)));
        }
        for (Variable list :
                locals.size() == 1 && locals.get(0).type() == Type.LETTER ? variables : List.<Variable>of()) {
            if (list.type().equals(Type.WORD)) {
                lists.add(Terms.collect(node, Terms.loop(locals.get(0), list.read())));
            }
        }
        return lists;
    }

    /** Replaces each choice between two named players by its outcome. */
    public static Expr withBranchesTaken(Expr term) {
        return Terms.replacing(term, node -> {
            if (node instanceof Expr.Conditional choice
                    && choice.condition() instanceof Expr.Compare test
                    && test.relations().size() == 1
                    && !test.relations().get(0).isMembership()
                    && test.operands().get(0) instanceof Expr.Literal left
                    && test.operands().get(1) instanceof Expr.Literal right) {
                boolean holds = test.relations().get(0).holds(Values.compare(left.value(), right.value()));
                return withBranchesTaken(holds ? choice.then() : choice.otherwise());
            }
            return null;
        });
    }

    private void keep(Expr term) {
        Set<Variable> reads = FreeVariables.of(term);
        reads.removeIf(read -> read.kind() == Variable.Kind.CONST);
        boolean isKnown = reads.stream()
                .allMatch(read -> read.slot() >= 0 && variables.stream().anyMatch(each -> each.slot() == read.slot()));
        // What a move makes of a list says little that the list does not.
        boolean isEdit = term.type() instanceof Type.Sequence
                && ((term instanceof Expr.Library call && !call.builtin().isFunction())
                        || term instanceof Expr.Compose
                        || term instanceof Expr.Range
                        || !term.type().isFlat());
        if (!reads.isEmpty() && Uses.of(term).answers().isEmpty() && isKnown && !isEdit && LoopDepth.isLinear(term)) {
            terms.putIfAbsent(RulesPrinter.print(term), term);
        }
    }

    private Set<Long> constants(List<Expr> nodes) {
        Case values = game.format().constants();
        Set<Long> numbers = new TreeSet<>();
        for (Expr node : nodes) {
            Object value = node instanceof Expr.Literal literal
                    ? literal.value()
                    : node instanceof Expr.Read read && read.variable().kind() == Variable.Kind.CONST
                            ? values.get(read.variable())
                            : null;
            if (node.type() == Type.INT
                    && value instanceof Long number
                    && Math.abs(number) > 2
                    && Math.abs(number) <= LARGEST_CONSTANT) {
                numbers.add(Math.abs(number));
            }
        }
        return numbers.stream().limit(MOST_CONSTANTS).collect(Collectors.toCollection(TreeSet::new));
    }
}
