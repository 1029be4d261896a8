package whowins.prove.encode;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import whowins.base.Meter;
import whowins.base.Source;
import whowins.lang.ir.Case;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Type;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.lang.types.TypeChecker;
import whowins.oracle.NaiveGame;
import whowins.oracle.NoAnswer;
import whowins.oracle.Oracle;
import whowins.oracle.RandomCases;
import whowins.oracle.RandomRules;
import whowins.passes.analysis.PlayTraits;
import whowins.passes.terms.FreeVariables;
import whowins.passes.terms.Seeds;
import whowins.prove.smt.Assignment;
import whowins.prove.smt.NotEncodable;
import whowins.prove.smt.SmtOp;
import whowins.prove.smt.SmtTerm;
import whowins.prove.smt.TermRange;
import whowins.prove.smt.TermTable;

/** The terms of expressions and of moves, at the values of a case, against the oracle. */
class EncodingTest {
    private static final long[] EDGES = {
        Long.MIN_VALUE, -65, -7, -2, -1, 0, 1, 2, 5, 10, 62, 63, 64, 1L << 32, Long.MAX_VALUE
    };

    private final Map<SmtTerm, BigInteger> values = new HashMap<>();
    private final Assignment point = new Assignment(values);
    private TermTable table;
    private int compared;
    private int failing;

    @Test
    void randomExpressionsHaveTheOraclesValuesAndFaults() {
        for (long seed : Seeds.of(500)) {
            Rules rules = TypeChecker.check(new Source("seed " + seed, RandomRules.formulas(seed)));
            Oracle oracle = new Oracle(rules, 0);
            for (Case theCase : cases(oracle, rules, seed)) {
                Traversal.reachable(rules.printed()).stream()
                        .filter(expr -> !(expr instanceof Expr.Read || expr instanceof Expr.Literal))
                        .filter(expr ->
                                FreeVariables.of(expr).stream().noneMatch(read -> read.kind() == Variable.Kind.LOCAL))
                        .forEach(expr -> compare(expr, rules, theCase, 2));
            }
        }
        assertThat(compared).isGreaterThan(20 * Seeds.of(500).length);
        assertThat(failing).isPositive();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a + b",
                "a - b",
                "-a",
                "a * b",
                "a / b",
                "a % b",
                "a & b",
                "a | b",
                "a ^ b",
                "a & 7",
                "a << b",
                "a >> b",
                "2 ** b",
                "(-2) ** b",
                "(-3) ** b",
                "a ** 3",
                "abs(a)",
                "popcount(a)",
                "bitlength(a)",
                "digits(a)",
                "[3, 4, 5][a]",
                "[3, 4, 5][a..b]",
                "sum([a, b, -1])",
                "mex([a, b])",
                "a in b..5",
                "sorted([a, b, 1])",
                "any(1 / x > 0 for x in [a, b])",
                "a != 0 and b / a > 1",
                "bag([1, a]) - [b]",
                "combinations([a, b, 0], 2)",
                "factors(a % 12)",
                "divisors(a % 12)",
                "isqrt(a % 12 - 1)",
                "prime(a % 12 - 2)"
            })
    void operationsAgreeAtTheEdgesOf64Bits(String text) {
        Rules rules = TypeChecker.check(new Source("rules", "given a: 0..1, b: 0..1\nprint " + text + "\n"));
        for (long a : EDGES) {
            for (long b : EDGES) {
                compare(rules.printed().get(0), rules, Case.of(a, b), Long.MAX_VALUE);
            }
        }
        assertThat(compared).isGreaterThan(EDGES.length * EDGES.length / 2);
    }

    @Test
    void randomGamesHaveTheOraclesMoves() {
        for (long seed : Seeds.of(2_500)) {
            Rules rules = TypeChecker.check(new Source("seed " + seed, RandomRules.game(seed)));
            Oracle oracle = new Oracle(rules, 0);
            try {
                table = new TermTable(Meter.unlimited(1));
                StartEncoding start = StartEncoding.of(
                        table, rules, PlayTraits.of(rules), oracle.format().constants());
                PositionSpace space = new PositionSpace(start, false);
                PlayEncoding play = new PlayEncoding(
                        space,
                        space.cells().stream()
                                .map(cell -> cell.range().intersection(TermRange.of(-40, 40)))
                                .toList());
                cases(oracle, rules, seed).forEach(theCase -> compareMoves(play, oracle, theCase));
            } catch (NotEncodable | NoAnswer beyond) {
                // Most random games hold a list of varying length.
            }
        }
        assertThat(compared).isGreaterThan(Seeds.of(2_500).length / 10);
    }

    private static List<Case> cases(Oracle oracle, Rules rules, long seed) {
        try {
            return oracle.read(RandomCases.input(rules, seed, 3));
        } catch (NoAnswer faultyConstant) {
            return List.of();
        }
    }

    /** Each scalar of the case is a variable, with so much room on either side that little is folded. */
    private void compare(Expr expr, Rules rules, Case theCase, long room) {
        table = new TermTable(Meter.unlimited(1));
        values.clear();
        Bindings bindings = new Bindings();
        rules.givens()
                .forEach(given -> bindings.set(
                        given.variable(),
                        symbolic(theCase.get(given.variable()), given.variable().type(), room)));
        PathState path = new PathState(table, expr.span());
        String where = expr.span() + " `" + expr.span().text() + "` in " + theCase;
        try {
            Encoded encoded =
                    new ExprEncoder(path, theCase, bindings, table.number(0), new FoldVariables()).value(expr);
            boolean fails = point.satisfies(PathState.any(table, path.takeFaults()));
            try {
                Object expected = new Oracle(rules, 0).evaluate(expr, theCase);
                assertThat(fails).as(where).isFalse();
                assertThat(new Object[] {plain(encoded, expr.type())}).as(where).isEqualTo(new Object[] {expected});
            } catch (NoAnswer none) {
                assertThat(fails || none.why == NoAnswer.Why.TOO_HARD)
                        .as(where + " " + none)
                        .isTrue();
                failing++;
            }
            compared++;
        } catch (NotEncodable beyond) {
            // Then nothing is proved.
        }
    }

    private Encoded symbolic(Object value, Type type, long room) {
        if (value instanceof Long number) {
            TermRange near = TermRange.of(-room, room).apply(SmtOp.ADD, TermRange.of(number, number));
            SmtTerm variable = table.variable(
                    "v", type == Type.BOOL ? TermRange.BIT : room == Long.MAX_VALUE ? TermRange.LONG : near);
            values.put(variable, BigInteger.valueOf(number));
            return new Encoded.Scalar(type == Type.BOOL ? variable.equalTo(1) : variable);
        }
        return new GuardedLists(table)
                .dense(IntStream.range(0, Values.length(value))
                        .mapToObj(i -> symbolic(Values.element(value, i), type.at(i), room))
                        .toList());
    }

    private Object plain(Encoded value, Type type) {
        if (value instanceof Encoded.Progression range) {
            return LongStream.rangeClosed(number(range.low()), number(range.high()))
                    .toArray();
        } else if (value instanceof Encoded.Items list) {
            List<Encoded.Item> present = list.items().stream()
                    .filter(item -> point.satisfies(item.guard()))
                    .toList();
            return Values.compose(
                    type,
                    IntStream.range(0, present.size())
                            .mapToObj(i -> plain(present.get(i).value(), type.at(i)))
                            .toList());
        }
        return number(value.term());
    }

    private long number(SmtTerm term) {
        return point.valueOf(term).longValueExact();
    }

    /** Under parts, those of the first part alone. */
    private void compareMoves(PlayEncoding play, Oracle oracle, Case theCase) {
        StartEncoding start = play.space.start;
        Rules rules = start.rules;
        values.clear();
        Case lone = theCase;
        for (Rules.Given given : rules.givens()) {
            Encoded encoded = start.bindings().find(given.variable());
            Object value = theCase.get(given.variable());
            if (encoded instanceof Encoded.Unbounded any) {
                if (Values.length(value) == 0
                        || !SmtTerm.variables(play.space.entries().get(0).cells())
                                .containsAll(SmtTerm.variables(
                                        StartEncoding.terms(any.generic().value())))
                        || rules.parts() == null) {
                    return;
                }
                lone = lone.with(
                        given.variable(), Values.compose(given.variable().type(), List.of(Values.element(value, 0))));
                values.put(any.length(), BigInteger.ONE);
                value = Values.element(value, 0);
                encoded = any.generic().value();
            }
            List<SmtTerm> variables = SmtTerm.variables(StartEncoding.terms(encoded));
            List<Object> scalars = flat(value).toList();
            IntStream.range(0, variables.size())
                    .forEach(i -> values.put(variables.get(i), BigInteger.valueOf((Long) scalars.get(i))));
        }
        List<SmtTerm> row = play.space.entries().get(0).cells();
        for (int i = 0; i < row.size(); i++) {
            values.put(play.state.get(i), point.valueOf(row.get(i)));
            if (!play.state.get(i).range().holds(point.valueOf(row.get(i)))) {
                return;
            }
        }
        List<String> found = new ArrayList<>();
        boolean fails = point.satisfies(PathState.any(table, play.space.faults()));
        for (MoveFamily move : play.moves) {
            for (Map<SmtTerm, SmtTerm> binders : move.instances(10_000)) {
                Assignment there = point.with(binders);
                fails |= there.satisfies(PathState.any(table, play.faults));
                if (there.satisfies(move.legal())) {
                    found.add(describe(
                            move.leaves().stream()
                                    .filter(leaf -> there.satisfies(leaf.guard()))
                                    .map(leaf -> leaf.cells().stream()
                                            .limit(play.space.layout.cells().size())
                                            .map(there::valueOf)
                                            .toList()
                                            .toString()),
                            there.valueOf(move.gain()).longValue(),
                            there.satisfies(move.again())));
                }
            }
        }
        if (!fails && !point.satisfies(PathState.any(table, play.faults))) {
            assertThat(found).as(rules.source().text() + lone).hasSameElementsAs(expected(oracle, lone, start));
            compared += found.isEmpty() ? 0 : 1;
        }
    }

    private List<String> expected(Oracle oracle, Case theCase, StartEncoding start) {
        long mover = number(start.starter());
        try {
            return oracle.moves(theCase).stream()
                    .map(NaiveGame.Move::certain)
                    .map(made -> {
                        List<Object> whole = start.traits.state().stream()
                                .map(each -> made.after().globals().get(each.slot()))
                                .toList();
                        Stream<Object> pieces =
                                start.rules.parts() == null ? Stream.of(whole) : made.after().parts().stream();
                        return describe(
                                pieces.map(piece -> flat(piece).toList().toString()),
                                made.firstGains() + made.secondGains(),
                                made.after().mover() == mover);
                    })
                    .toList();
        } catch (NoAnswer none) {
            assertThat(none.why)
                    .as(start.rules.source().text() + theCase + none)
                    .isEqualTo(NoAnswer.Why.TOO_HARD);
            throw none;
        }
    }

    private static String describe(Stream<String> pieces, long gain, boolean again) {
        return pieces.sorted(Comparator.naturalOrder()).toList() + " gains " + gain + (again ? " again" : "");
    }

    private static Stream<Object> flat(Object value) {
        return value instanceof Long
                ? Stream.of(value)
                : (value instanceof List<?> list ? list : Values.elements(value))
                        .stream().flatMap(EncodingTest::flat);
    }
}
