package whowins.passes.rewrite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import whowins.base.Source;
import whowins.lang.ir.Case;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.TreeRewriter;
import whowins.lang.ir.UserFunction;
import whowins.lang.syntax.RulesPrinter;
import whowins.lang.types.TypeChecker;
import whowins.oracle.Corpus;
import whowins.oracle.Oracle;
import whowins.oracle.RandomRules;
import whowins.passes.terms.Substitution;

class TreeRewriterTest {
    private static Stream<Rules> games() {
        return Stream.concat(
                        Corpus.bundled().stream().map(Corpus::rules),
                        IntStream.range(0, 50).mapToObj(seed -> new Source("random", RandomRules.game(seed))))
                .map(TypeChecker::check);
    }

    @Test
    void copiesUnchanged() {
        TreeRewriter rewriter = new TreeRewriter();
        games().forEach(rules -> {
            assertThat(rewriter.all(Traversal.outsidePlay(rules))).isEqualTo(Traversal.outsidePlay(rules));
            for (Rules.Move move : rules.moves()) {
                assertThat(rewriter.clauses(move.clauses())).isEqualTo(move.clauses());
                assertThat(rewriter.block(move.body())).isEqualTo(move.body());
            }
        });
    }

    @Test
    void theChildrenOfANodeAreTheExpressionsInItsFields() {
        games().forEach(rules -> {
            List<Expr> roots = new ArrayList<>(Traversal.outsidePlay(rules));
            roots.addAll(Traversal.ofPlay(rules));
            for (Expr expr : Traversal.reachable(roots)) {
                assertThat(Traversal.children(expr)).isEqualTo(fields(expr).toList());
            }
            for (Rules.Move move : rules.moves()) {
                assertThat(Traversal.expressions(move))
                        .containsExactlyInAnyOrderElementsOf(fields(move).toList());
            }
        });
    }

    private static Stream<Expr> fields(Object node) {
        return Stream.of(node.getClass().getRecordComponents()).flatMap(field -> {
            try {
                return expressions(field.getAccessor().invoke(node));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        });
    }

    private static Stream<Expr> expressions(@Nullable Object value) {
        if (value instanceof List<?> list) {
            return list.stream().flatMap(TreeRewriterTest::expressions);
        } else if (value instanceof Clause || value instanceof Stmt) {
            return fields(value);
        }
        return value instanceof Expr expr ? Stream.of(expr) : Stream.empty();
    }

    @Test
    void substitutionCapturesNothing() {
        Rules rules = TypeChecker.check(new Source("rules", "def f(x) = sum(10 * x + i for i in 1..2)\nprint f(0)"));
        UserFunction f = ((Expr.Call) rules.prints().get(0).value()).function();
        Expr.Comprehension loop =
                (Expr.Comprehension) Traversal.children(f.body()).get(0);
        Expr i = Traversal.children(loop.element()).get(1);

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
