package whowins.formula.policy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.explore.CasesInPlay;
import whowins.formula.FormulaContext;
import whowins.formula.terms.RuleTerms;
import whowins.formula.terms.Vocabulary;
import whowins.lang.ir.Builtin;
import whowins.lang.ir.Case;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.lang.syntax.RulesPrinter;
import whowins.passes.terms.Costs;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.Substitution;
import whowins.passes.terms.Terms;
import whowins.passes.transitions.Transition;

/** The ints that one {@code move} line computes from what it binds, which are what a key is made of. */
final class MoveTerms {
    private static final int MOST_TERMS = 6;

    private final FormulaContext context;
    private final List<Variable> bound = new ArrayList<>();

    /** Ints and letters, which read the line's own variables, the position and nothing else. */
    final List<Expr> terms;

    private final List<Vocabulary.Input> compiled;

    /** @param paths the line's transitions */
    MoveTerms(FormulaContext context, Rules.Move line, List<Transition> paths) {
        this.context = context;
        Map<Variable, Expr> restated = new HashMap<>();
        for (Variable local : line.bound()) {
            bound.add(context.extraVariable(local.name(), local.type(), bound));
            restated.put(local, bound.get(bound.size() - 1).read());
        }
        Map<String, Expr> found = new LinkedHashMap<>();
        List<Expr> gains = paths.stream()
                .map(Transition::gain)
                .map(gain -> gain instanceof Expr.Arithmetic sum
                                && sum.operator() == Expr.Operator.ADD
                                && Terms.isLiteral(sum.left(), 0)
                        ? sum.right()
                        : gain)
                .toList();
        List<Expr> all = Terms.joined(
                gains,
                Traversal.reachable(paths.stream()
                        .flatMap(path -> path.expressions().stream())
                        .toList()));
        // A move that picks an index is about the element there, though it may never read it.
        for (Clause clause : line.clauses()) {
            Expr list = Terms.operandOf(clause.operand(), Builtin.INDICES);
            if (list != null && clause instanceof Clause.For loop) {
                all.add(Terms.at(list, loop.pattern().variables().get(0).read()));
            }
        }
        for (Expr node :
                Terms.joined(all, line.bound().stream().map(Variable::read).toList())) {
            for (long player = Values.FIRST; player <= Values.SECOND && isCandidate(node, line, gains); player++) {
                Expr term = RuleTerms.withBranchesTaken(
                        Substitution.apply(node, Variable.MOVER, Terms.scalar(player, Type.PLAYER)));
                if (!(term instanceof Expr.Literal)) {
                    found.putIfAbsent(RulesPrinter.print(term), term);
                }
            }
        }
        terms = found.values().stream().limit(MOST_TERMS).toList();
        compiled = RuleTerms.compiled(
                context.rules,
                terms.stream()
                        .map(term -> new Substitution(restated).rewrite(term))
                        .toList(),
                0,
                context.meter);
    }

    private static boolean isCandidate(Expr node, Rules.Move line, List<Expr> gains) {
        Set<Variable> locals = FreeVariables.of(node);
        locals.removeIf(read -> read.kind() != Variable.Kind.LOCAL || read.equals(Variable.MOVER));
        boolean isPlain = node instanceof Expr.Read || node instanceof Expr.Index || node instanceof Expr.Library;
        return (node.type() == Type.INT || node.type() == Type.LETTER)
                && Costs.isCheap(node)
                && !Traversal.any(node, Expr.Intrinsic.class::isInstance)
                && line.bound().containsAll(locals)
                && (gains.contains(node)
                        || (isPlain && (!locals.isEmpty() || line.bound().isEmpty())));
    }

    /** Null where one of them fails. */
    long @Nullable [] at(Case theCase, Position position, Move move) {
        Case values = CasesInPlay.restated(context.game, theCase, position)
                .with(bound, new Piece(move.bound().toArray()));
        long[] numbers = compiled.stream()
                .map(term -> term.value().apply(values))
                .takeWhile(Objects::nonNull)
                .mapToLong(value -> (Long) value)
                .toArray();
        return numbers.length == terms.size() ? numbers : null;
    }
}
