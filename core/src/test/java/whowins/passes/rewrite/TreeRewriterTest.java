package whowins.passes.rewrite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import whowins.base.Source;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.TreeRewriter;
import whowins.lang.ir.UserFunction;
import whowins.lang.ir.Walk;
import whowins.lang.syntax.RulesPrinter;
import whowins.lang.types.TypeChecker;
import whowins.oracle.Corpus;
import whowins.oracle.Oracle;
import whowins.oracle.RandomRules;

class TreeRewriterTest {
    private static Stream<Rules> games() {
        return Stream.concat(
                        Corpus.bundled().stream().map(Corpus::rules),
                        IntStream.range(0, 50).mapToObj(seed -> new Source("random", RandomRules.game(seed))))
                .map(TypeChecker::check);
    }

    @Test
    void copiesUnchangedAndMeetsEveryExpression() {
        games().forEach(rules -> {
            List<Expr> met = new ArrayList<>();
            TreeRewriter rewriter = new TreeRewriter() {
                @Override
                public Expr rewrite(Expr expr) {
                    met.add(expr);
                    return super.rewrite(expr);
                }
            };
            List<Expr> roots = new ArrayList<>(Walk.outsidePlay(rules));
            assertThat(rewriter.all(roots)).isEqualTo(roots);
            for (Rules.Move move : rules.moves()) {
                assertThat(rewriter.clauses(move.clauses())).isEqualTo(move.clauses());
                assertThat(rewriter.block(move.body())).isEqualTo(move.body());
                roots.addAll(Walk.expressions(move));
            }

            List<Expr> all = new ArrayList<>();
            roots.forEach(root -> Walk.each(root, all::add));
            assertThat(new HashSet<>(met)).isEqualTo(new HashSet<>(all));
        });
    }

    @Test
    void substitutionCapturesNothing() {
        Rules rules = TypeChecker.check(new Source("rules", "def f(x) = sum(10 * x + i for i in 1..2)\nprint f(0)"));
        UserFunction f = ((Expr.Call) rules.prints().get(0).value()).function();
        Expr.Comprehension loop = (Expr.Comprehension) Walk.children(f.body()).get(0);
        Expr i = Walk.children(loop.element()).get(1);

        // f(i), inlined under f's own loop over i.
        Expr inner = Substitution.apply(f.body(), f.parameters(), List.of(i));
        Expr both = new Expr.Comprehension(loop.clauses(), inner, loop.type(), loop.span());

        String text = RulesPrinter.print(both);
        assertThat(text).isEqualTo("[sum(10 * i2 + i for i in 1..2) for i2 in 1..2]");
        Oracle oracle = new Oracle(rules, 0);
        for (Expr expr : List.of(both, TypeChecker.expression(rules, new Source("text", text), null))) {
            assertThat(oracle.evaluate(expr, Case.empty(rules))).isEqualTo(new long[] {23, 43});
        }
    }

    @Test
    void substitutionRefusesAGlobal() {
        Rules rules = TypeChecker.check(new Source("rules", "given n: 0..9\ndef f() = n\nprint f()"));
        Expr call = rules.prints().get(0).value();
        assertThatThrownBy(() -> Substitution.apply(call, rules.globals(), List.of(call)))
                .isInstanceOf(IllegalArgumentException.class);
    }
}
