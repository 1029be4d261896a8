package whowins.formula.policy;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.base.Ticks;
import whowins.engine.CaseAnalysis;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.formula.FormulaContext;
import whowins.formula.learn.Example;
import whowins.formula.terms.LoopDepth;
import whowins.formula.terms.Phrase;
import whowins.formula.terms.RuleTerms;
import whowins.formula.terms.Vocabulary;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Case;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Inliner;
import whowins.passes.terms.Substitution;
import whowins.passes.terms.Terms;
import whowins.passes.terms.TooIntricate;
import whowins.passes.transitions.Flattening;
import whowins.passes.transitions.TransitionSystem;

/** A key for each player and each {@code move} line, whose largest move was optimal in every sampled position. */
public final class GreedyPolicy {
    private static final int MOST_LINES = 4;
    private static final int MOST_MOVES = 60;
    private static final int MOST_PLIES = 12;
    private static final int POSITIONS = 600;

    /** So many positions must have had both optimal moves and others. */
    private static final int LEAST_POSITIONS = 60;

    private static final int MOST_ORDERED = 4;
    private static final long SAMPLING_WORK = 250 * Ticks.MILLION;
    private static final long WORK_EACH = 5 * Ticks.MILLION;

    private final FormulaContext context;
    private final TransitionSystem system;
    private final List<MoveTerms> lines;

    /** By player, and then by line. */
    private final List<List<MoveKey>> keys;

    private GreedyPolicy(
            FormulaContext context, TransitionSystem system, List<MoveTerms> lines, List<List<MoveKey>> keys) {
        this.context = context;
        this.system = system;
        this.lines = lines;
        this.keys = keys;
    }

    /** Null where no policy fits, or the moves cannot be written as expressions. */
    public static @Nullable GreedyPolicy learn(FormulaContext context, List<Example> examples) {
        Rules rules = context.rules;
        TransitionSystem system =
                rules.parts() != null || rules.played() != null || rules.moves().size() > MOST_LINES
                        ? null
                        : flattened(context);
        if (system == null) {
            return null;
        }
        List<MoveTerms> lines = rules.moves().stream()
                .map(line -> new MoveTerms(
                        context,
                        line,
                        system.transitions().stream()
                                .filter(path -> path.origin().span().equals(line.span()))
                                .toList()))
                .toList();
        List<List<List<KeySearch.Option>>> choices = List.of(new ArrayList<>(), new ArrayList<>());
        Random random = new Random(1);
        BooleanSupplier mayGoOn = context.meter.quota(SAMPLING_WORK);
        for (int i = 0;
                i < 2 * POSITIONS
                        && choices.get(0).size() + choices.get(1).size() < POSITIONS
                        && mayGoOn.getAsBoolean();
                i++) {
            Case theCase = examples.get(random.nextInt(examples.size())).values();
            context.attempt(
                    Meter.UNLIMITED, WORK_EACH, () -> sample(context.session.analyse(theCase), lines, choices, random));
        }
        List<List<KeySearch.Option>> both = Terms.joined(choices.get(0), choices.get(1));
        if (both.size() < LEAST_POSITIONS) {
            return null;
        }
        List<MoveKey> shared = KeySearch.of(lines, both, context.meter);
        List<MoveKey> first = shared != null ? shared : KeySearch.of(lines, choices.get(0), context.meter);
        List<MoveKey> second = shared != null ? shared : KeySearch.of(lines, choices.get(1), context.meter);
        return first == null || second == null
                ? null
                : new GreedyPolicy(context, system, lines, List.of(first, second));
    }

    /**
     * Where the moves pick the items of one list, the terms of the items in the order of falling keys. A formula over these plays
     * the policy out with one sort.
     */
    public List<Vocabulary.Input> itemsInOrder() {
        Rules.Move line = context.rules.moves().get(0);
        List<Clause> loops =
                line.clauses().stream().filter(Clause.For.class::isInstance).toList();
        if (lines.size() > 1 || loops.size() != 1) {
            return List.of();
        }
        Clause.For loop = (Clause.For) loops.get(0);
        Expr items = Objects.requireNonNullElse(Terms.operandOf(loop.source(), Builtin.DISTINCT), loop.source());
        List<Expr> terms = lines.get(0).terms;
        List<Expr> ordered = new ArrayList<>();
        for (MoveKey key : keys.stream().map(own -> own.get(0)).distinct().toList()) {
            for (Expr term : terms.subList(0, Math.min(MOST_ORDERED, terms.size()))) {
                // Ties are broken alike in every list, so that their places match.
                Expr keyed = Terms.collect(
                        Terms.tupleOf(List.of(key.of(terms), Terms.valueOf(loop.pattern()), term)),
                        new Clause.For(loop.pattern(), items));
                Variable item = Terms.local("item", keyed.type().at(0));
                Expr falling = Terms.library(
                        Builtin.REVERSE, keyed.type(), Terms.library(Builtin.SORTED, keyed.type(), keyed));
                ordered.add(
                        Substitution.fresh(Terms.collect(Terms.component(item.read(), 2), Terms.loop(item, falling))));
            }
        }
        ordered.removeIf(list -> !LoopDepth.isLinear(list) || Uses.of(list).mover());
        return RuleTerms.compiled(context.rules, ordered, 1, context.meter);
    }

    /** The result when both players follow the policy: the winner, or first's points minus second's. O(plies * moves). */
    public Phrase playout() {
        return new PlayoutText(context, system, (line, player) -> {
                    MoveKey key = keys.get(player).get(line);
                    return lines.size() == 1
                            ? key.of(lines.get(line).terms)
                            : Terms.tupleOf(List.of(Terms.number(key.rank()), key.of(lines.get(line).terms)));
                })
                .call();
    }

    private static @Nullable TransitionSystem flattened(FormulaContext context) {
        try {
            TransitionSystem written = TransitionSystem.asWritten(
                    context.rules, context.game.traits().state());
            TransitionSystem flat = Flattening.of(
                    written.rewritten(new Inliner(context.game.format().constants())));
            return PlayoutText.canWrite(flat) ? flat : null;
        } catch (TooIntricate tooLong) {
            return null;
        }
    }

    /** Plays at random, and notes each position in which the choice matters. */
    private static boolean sample(
            CaseAnalysis analysis, List<MoveTerms> lines, List<List<List<KeySearch.Option>>> choices, Random random) {
        Position position = analysis.position();
        for (int ply = 0; ply < MOST_PLIES; ply++) {
            List<Move> moves = analysis.referee().moves(position, MOST_MOVES);
            if (moves.isEmpty() || moves.size() == MOST_MOVES) {
                break;
            }
            long value = analysis.valuation().value(position).asLong();
            List<KeySearch.Option> options = new ArrayList<>();
            for (Move move : moves) {
                long[] terms = lines.get(move.line()).at(analysis.theCase(), position, move);
                if (terms == null) {
                    return false;
                }
                options.add(new KeySearch.Option(
                        move.line(),
                        terms,
                        analysis.valuation().valueOf(position, move).asLong() == value));
            }
            if (!options.stream().allMatch(KeySearch.Option::isOptimal)) {
                choices.get(position.mover()).add(options);
            }
            position = position.after(moves.get(random.nextInt(moves.size())));
        }
        return true;
    }
}
