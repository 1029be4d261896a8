package whowins.export;

import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.engine.CaseAnalysis;
import whowins.engine.game.CompiledGame;
import whowins.engine.method.HeapPlay;
import whowins.export.lower.ProgramTraits;
import whowins.export.method.FormulaMethod;
import whowins.export.method.GraphFacts;
import whowins.export.method.ProgramPlan;
import whowins.export.method.SearchMethod;
import whowins.export.method.StatedBounds;
import whowins.formula.infer.FormulaProgram;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;
import whowins.passes.recognise.HeapCandidate;
import whowins.passes.recognise.RecognisedHeapGame;
import whowins.passes.rewrite.CaseShape;
import whowins.passes.rewrite.TransformedGame;
import whowins.passes.rewrite.Transformer;
import whowins.passes.terms.Terms;
import whowins.solve.heap.Period;

/** Chooses the exact method of a program. Whowins chooses for each case; here the largest that the givens allow decides for all. */
final class MethodPlanner {
    /** From this size of a case on, tables pay. */
    private static final long LARGE = 64;

    /** Search is as quick as a period up to this heap. */
    private static final long LARGE_HEAP = 1_000_000;

    private static final Set<Answer> SOLVED = EnumSet.complementOf(EnumSet.of(Answer.POINTS, Answer.CASE));

    private final CompiledGame game;
    private final Rules rules;
    private final CaseSamples samples;
    private final List<Expr> output;
    private final Set<Variable> replaced;

    /**
     * @param samples of the rules without their played moves
     * @param formulas any expressions that the program has beside those of the rules
     */
    private MethodPlanner(CompiledGame game, CaseSamples samples, List<Expr> formulas) {
        this.game = game;
        this.samples = samples;
        rules = game.rules();
        output =
                Terms.joined(rules.printed(), Stream.ofNullable(rules.between()).toList());
        replaced = ProgramTraits.replacedIn(Terms.joined(output, formulas));
    }

    /** Throws {@link Mistake} for a game that no exported method solves. */
    static ProgramPlan plan(
            CompiledGame game, Set<String> settings, @Nullable FormulaProgram formula, CaseSamples samples) {
        FormulaMethod formulas = formula == null ? null : new FormulaMethod(formula);
        MethodPlanner planner =
                new MethodPlanner(game, samples, formulas == null ? List.of() : formulas.expressions(game.rules()));
        return new ProgramPlan(game, settings, planner.search(), formulas, planner.isLarge());
    }

    private boolean isLarge() {
        return samples.largest == null || samples.fallsShort || samples.size(samples.largest) >= LARGE;
    }

    private SearchMethod search() {
        if (Collections.disjoint(Uses.of(output).answers(), SOLVED)) {
            return SearchMethod.unused(rules);
        } else if (Uses.of(output).answers().stream().anyMatch(Answer::isConways)) {
            throw refusal(
                    "it prints a canonical form, a mean, a temperature or an outcome class, and exported programs have no partisan values");
        } else if (Uses.of(output).answers().contains(Answer.BESTMOVES)) {
            throw refusal("it prints `bestmoves`, and exported programs have no names of moves; print `best`");
        } else if (Uses.of(output).answers().stream().anyMatch(Answer::isOfWholeGame)) {
            throw refusal("it prints a period or a preperiod, and exported programs prove none");
        } else if (!game.kind().isSequential()) {
            throw refusal("the value of a `both` game needs a linear program");
        }
        FlatMoves moves = flat(rules);
        boolean isAcyclic = Acyclicity.isProved(moves);
        if (rules.chance() && !isAcyclic && new SampleTrials(samples).showCycle()) {
            throw refusal("it has chance, and a position can repeat");
        }
        CaseAnalysis largest = samples.largest;
        if (largest == null) {
            return SearchMethod.plain(GraphFacts.of(isAcyclic));
        } else if (isFew(largest)) {
            return SearchMethod.plain(GraphFacts.FEW);
        }
        boolean isHeapGame = HeapCandidate.isPossible(rules, game.traits());
        Period period = isHeapGame && isLarge() ? period(largest) : null;
        if (period != null) {
            return SearchMethod.of(period);
        }
        CaseShape shape = CaseShape.of(
                game.traits(), largest.theCase(), largest.position().pieces(), false);
        TransformedGame image = transformed(shape);
        boolean hasLargeHeap = isHeapGame && samples.size(largest) > LARGE_HEAP;
        // Without Grundy values, the outcomes of one heap are what repeats.
        boolean hasPeriod = game.kind().hasGrundyValues() || (!game.kind().sum() && isAcyclic);
        return SearchMethod.plain(new GraphFacts(isAcyclic, false, shape.lengths()))
                .withImage(
                        image,
                        image != null && Acyclicity.isProved(flat(image.system().rules())))
                .withSubtraction(
                        hasLargeHeap && hasPeriod && moves != null ? SubtractionAmounts.greatest(moves) : null);
    }

    static Mistake refusal(String reason) {
        return Mistake.inInput("this game cannot be exported: " + reason);
    }

    private @Nullable FlatMoves flat(Rules play) {
        return FlatMoves.of(play, new StatedBounds(rules, game.format().constants()), replaced);
    }

    /** Whether every case starts in one position, apart from its played moves, and a search from it meets few others and no cycle. */
    private boolean isFew(CaseAnalysis sample) {
        Set<Variable> read =
                new HashSet<>(Terms.joined(game.traits().state(), game.traits().fixed()));
        read.addAll(
                Uses.of(Traversal.ofPlay(rules.withQuestion(null, List.of()))).globals());
        return game.kind().hasIntegerValues()
                && !game.kind().sum()
                && Collections.disjoint(Uses.of(output).answers(), Set.of(Answer.GRUNDY, Answer.LENGTH))
                && replaced.isEmpty()
                && read.stream().noneMatch(each -> each.kind() == Variable.Kind.GIVEN)
                && new SampleTrials(samples).reachability(sample) == Reachability.FEW;
    }

    private @Nullable Period period(CaseAnalysis sample) {
        if (game.traits().fixed().stream().anyMatch(each -> each.kind() != Variable.Kind.CONST)) {
            return null;
        }
        return samples.attempt(() -> {
            HeapPlay play = sample.valuation().heapPlay();
            if (play != null) {
                play.grundy(RecognisedHeapGame.LARGEST_HEAP);
            }
            return play == null ? null : play.period();
        });
    }

    private @Nullable TransformedGame transformed(CaseShape shape) {
        boolean mayBeLarger = samples.fallsShort || (!replaced.isEmpty() && isLarge());
        TransformedGame image = Transformer.transform(
                rules, game.traits(), game.format().constants(), mayBeLarger ? shape.enlarged() : shape);
        if (image != null && image.parts() != null && game.kind().hasPartisanValues() && !shape.isCautious()) {
            // A program has no partisan values, so a sum would only slow its search.
            return transformed(shape.cautious());
        }
        // The linked lists of appended scores hold ints.
        return game.kind().valueType().equals(new Type.ListOf(Type.BOOL)) ? null : image;
    }
}
