package whowins.formula.terms;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.base.Meter;
import whowins.base.Source;
import whowins.engine.game.CompiledGame;
import whowins.explore.CaseGenerator;
import whowins.formula.CompiledFormula;
import whowins.formula.FormulaContext;
import whowins.input.generate.SampleScale;
import whowins.lang.ir.Case;
import whowins.prove.MissingSolver;

/** The Java twin of each operation against its words, as the language runs them. */
class TermTwinsTest {
    private static final int ROWS = 24;
    private static final int TERMS_OF_A_KIND = 2;

    /** The last has the names that formulas would bind. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "given k: 0..9, xs: list(0..9) of -9..30",
                "given n: 1..9, a: bag(n) of 0..9, b: list(n) of (0..9, 0..1)",
                "given a: 0..999, b: 1..99",
                "given s: word(1..9) of \"01?\", t: word(1..9) of '0'..'9'",
                "given r: 1..3, c: 1..4, g: list(r) of word(c) of \".#\", h: list(r) of list(c) of 0..9",
                "given n: 1..9, v: 1..n, e: tree(n), w: list(n) of 0..9",
                "given n: 1..9, p: parents(n)",
                "given x: 1..9, xs: list(1..9) of 0..9, i: 0..3, t1: 0..5, len: 0..3, sum: 1..4\ndef gaps(y) = y"
            })
    void everyKindOfTermSaysWhatItComputes(String givens) {
        CompiledGame game = CompiledGame.load(new Source("rules", givens + "\nmove if false: again"));
        try (FormulaContext context = new FormulaContext(game, Meter.unlimited(1), new MissingSolver())) {
            CaseGenerator generator = new CaseGenerator(context.solver, 1);
            List<Case> rows = Stream.generate(() -> generator.sample(new SampleScale(999, 9)))
                    .limit(ROWS)
                    .toList();
            TermPool pool = TermEnumerator.run(
                    context.vocabulary(context.freeGivens(), Map.of(), List.of()),
                    rows,
                    new TermEnumerator.Breadth(2_000, 2_000),
                    context.meter);
            Map<String, Integer> seen = new HashMap<>();
            Predicate<Phrase> isNewKind = words -> seen.merge(kind(words), 1, Integer::sum) <= TERMS_OF_A_KIND;
            pool.ints().stream()
                    .filter(term -> isNewKind.test(term.phrase()))
                    .forEach(term -> assertValues(context, term.phrase(), rows, row -> term.values()[row]));
            pool.lists().stream()
                    .filter(term -> isNewKind.test(term.phrase))
                    .forEach(term -> assertValues(context, term.phrase, rows, row -> term.rows[row]));
            assertThat(seen).hasSizeGreaterThan(40);
        }
    }

    @Test
    void aTermInsideALoopOrWrittenTwiceGetsAName() {
        Phrase total = Phrase.atom("sum(@0)", Phrase.verbatim(Phrase.Level.ATOM, "xs"));
        Phrase loop =
                Phrase.atom("max(_x % ?0 for _x in _alternate(@1))", total, Phrase.verbatim(Phrase.Level.ATOM, "xs"));
        assertThat(ProgramText.of(loop, new FreeNames(Set.of("xs", "t1"), Set.of())))
                .isEqualTo(
                        "max(x % t2 for x in alternate(xs)) where t2 = sum(xs); def alternate(xs1) = [xs1[i] for i in indices(xs1) if i % 2 == 0]");
    }

    @Test
    void theRulesOwnTermsAreMined() {
        CompiledGame game = CompiledGame.load(new Source("rules", """
                given k: 1..9, s: word(1..1e5) of 'a'..'z', n: 1..1e18
                def vowels(t) = len([c for c in t if c in "aeiou"])
                move for i in indices(s) if vowels(s[..i]) > 0 and any(d * d == n for d in 1..n): s = s[i + 1..]
                end if len(s) == k: draw
                """));
        try (FormulaContext context = new FormulaContext(game, Meter.unlimited(1), new MissingSolver())) {
            assertThat(context.vocabulary(context.freeGivens(), Map.of(), List.of())
                            .inputs())
                    .map(input -> ProgramText.of(input.phrase(), context.names))
                    .contains("len(s) - k", "vowels(s)", "[c in \"aeiou\" for c in s]")
                    .as("nothing that is too slow at full size")
                    .noneMatch(text -> text.contains("1..n") || text.contains("s[..i]"));
        }
    }

    private static String kind(Phrase words) {
        String inner = words.arguments().size() > 1
                ? words.arguments().get(words.arguments().size() - 1).template()
                : "";
        return words.template()
                + (words.template().contains(" for ") ? inner : "")
                + (words.callee() == null
                        ? ""
                        : ProgramText.of(words.callee().body(), new FreeNames(Set.of(), Set.of()))
                                .length());
    }

    private static void assertValues(
            FormulaContext context, Phrase words, List<Case> rows, IntFunction<Object> expected) {
        Function<Case, Object> compiled =
                CompiledFormula.compiler(context, List.of()).apply(words);
        for (int row = 0; row < rows.size(); row++) {
            assertThat(compiled.apply(rows.get(row)))
                    .as(ProgramText.of(words, context.names) + " at " + rows.get(row))
                    .isEqualTo(expected.apply(row));
        }
    }
}
