package whowins.passes.transitions;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import whowins.base.Allowance;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.Source;
import whowins.base.Ticks;
import whowins.engine.game.CaseSetup;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.InvalidCase;
import whowins.engine.game.Move;
import whowins.engine.game.Position;
import whowins.engine.game.Referee;
import whowins.lang.ir.Case;
import whowins.lang.ir.Rules;
import whowins.lang.types.TypeChecker;
import whowins.oracle.NoAnswer;
import whowins.oracle.Oracle;
import whowins.oracle.RandomCases;
import whowins.oracle.RandomRules;
import whowins.passes.terms.Agreement;
import whowins.passes.terms.Grammar;
import whowins.passes.terms.Inliner;
import whowins.passes.terms.Seeds;
import whowins.passes.terms.Substitution;
import whowins.passes.terms.TooIntricate;

/** Flattened, normalised and scheduled again, a game must have the same result and moves in each position that play reaches. */
class NormalFormTest {
    private static final int MOST_POSITIONS = 12;
    private static final int MOST_MOVES = 200;
    private static final Allowance FOR_A_CASE = Allowance.ofWork(2 * Ticks.MILLION);
    private static final String GIVENS = """
            cases eof
            given x: 0..3, y: 0..3, xs: list(3..4) of 0..3, b: bag(3) of 0..3, g: list(3) of list(3) of 0..2, t: (0..2, 0..2)
            const k = 1
            def down(n) = x if n <= 0 else down(n - 1)
            def get(i) = xs[i] if 0 <= i < len(xs) else y
            """;

    /** Dense in aliases, in reads of what has been assigned, and in loops that have a summary or nearly so. */
    private static final Grammar GRAMMAR = new Grammar("""
            small: 0 ¦ 1 ¦ 2 ¦ x % 3 ¦ y % 3 ¦ k ¦ k ¦ t[0] % 3 ¦ x ¦ $int % 3
            place: $small ¦ $small ¦ $small ¦ $small ¦ me ¦ other
            int: x ¦ y ¦ k ¦ 1 ¦ t[1] ¦ len(xs) ¦ sum(xs) ¦ last(b) ¦ xs[$place] ¦ b[$place] ¦ g[$place][$place] ¦ get($int)
            int: ($int + $int) ¦ ($int - $int) ¦ min($int, $int) ¦ ($int if $bool else $int) ¦ down(1) ¦ isqrt($int) ¦ bitlength($int)
            bool: x < y ¦ k > 0 ¦ me == first ¦ $int <= $int ¦ $int == $int ¦ $int in b ¦ ($bool and $bool) ¦ ($bool or $bool)
            target: x ¦ y ¦ xs[$place] ¦ xs[$place] ¦ b[$place] ¦ g[$place][$place] ¦ g[$place][$place] ¦ t[0]
            simple: $target = $int ¦ $target = $int ¦ $target += $int ¦ ($target, $target) = ($int, $int) ¦ (x, y) = (y, x)
            simple: gain $int ¦ again ¦ (x, y) = t ¦ t = (t[1], $int) ¦ g[$place] = g[$place] ¦ (xs, g[$place]) = (g[$place], xs)
            simple: xs[$small..$small] = [$int] ¦ xs = xs[1..] + [$int] ¦ b = b - [b[$place]] + [$int] ¦ xs = b[0..] ¦ b = bag(xs)
            round: x += i ¦ y -= xs[i] ¦ gain i * k ¦ xs[i] = 0 ¦ xs[i + 1] = 2 ¦ xs[2 - i] = 1 ¦ xs[me] += i ¦ x += y ¦ xs[i] = i
            round: gain 6 / i ¦ y = y + xs[k + i] - xs[k + i] + 1 ¦ x = i
            source: 0..k ¦ $small..$small ¦ indices(xs) ¦ [k, 0] ¦ b
            line: $simple ¦ $simple ¦ $simple ¦ $simple ¦ if $bool: $simple ¦ if $bool: $simple\\nelse: $simple
            line: for i in $source: $round ¦ for i in $source: $round; $round ¦ for i in $source:\\n    if i != k: $round
            line: if $bool:\\n    let old = xs; $simple; x = old[$place] ¦ if $bool:\\n    let unused = $int; $simple
            head: for k in 0..2 ¦ for k in [x % 3] ¦ for k in 1..1 ¦ for k in $source ¦ for k in 0..2 if $bool ¦ if $bool for k in [0, 2]
            end: # none ¦ end if $bool and $bool: score $int ¦ end if x >= len(xs): score 1 ¦ stuck: score $int
            """);

    @Test
    void keepsTheMovesOfRandomGames() {
        Agreement agreement = new Agreement();
        for (long seed : Seeds.of(150)) {
            compare(seed % 3 == 0 ? RandomRules.chanceGame(seed) : RandomRules.game(seed), seed, agreement);
        }
        assertThat(agreement.values()).isGreaterThan(5 * Seeds.of(150).length);
    }

    @Test
    void keepsThoseOfRandomStatements() {
        Agreement agreement = new Agreement();
        int flattened = 0;
        for (long seed : Seeds.of(500)) {
            SplittableRandom random = new SplittableRandom(seed);
            String body = GRAMMAR.expand("\\n$line".repeat(1 + (int) (seed % 4)), 4, random)
                    .replace("\\n", "\n    ");
            flattened += compare(
                            GIVENS + GRAMMAR.expand("move $head:" + body + "\n    gain 0\n$end", 3, random),
                            seed,
                            agreement)
                    ? 1
                    : 0;
        }
        agreement.assertTested(30);
        assertThat(flattened).isGreaterThan(Seeds.of(500).length / 2);
    }

    @Test
    void aFailureIsNotLeftToAnEffectThatDoesNotFail() {
        Agreement agreement = new Agreement();
        compare(GIVENS + "move: let root = isqrt(x - 2); x = bitlength(x - 2); gain 0", 0, agreement);
        compare(
                GIVENS + "move:\n  for i in 0..1: y = y + xs[x + i] - xs[x + i] + 1\n  x = (x + 1) % 5; gain 0",
                0,
                agreement);
        agreement.assertTested(1);
    }

    @Test
    void aVeryLongMoveStaysOpaque() {
        for (String statement : List.of("gain x", "let v@ = xs[x + @]")) {
            String body = IntStream.range(0, 700)
                    .mapToObj(i -> statement.replace("@", "" + i))
                    .collect(Collectors.joining("\n  "));
            CompiledGame game = CompiledGame.load(new Source("test", GIVENS + "move:\n  x = 0\n  " + body));
            TransitionSystem system =
                    TransitionSystem.asWritten(game.rules(), game.traits().state());
            assertThat(Flattening.of(system).transitions())
                    .singleElement()
                    .matches(each -> !each.opaque().isEmpty());
        }
    }

    /** Returns whether no move stayed opaque. */
    private static boolean compare(String text, long seed, Agreement agreement) {
        CompiledGame written;
        List<Case> cases;
        TransitionSystem system;
        Rules rules = TypeChecker.check(new Source("seed " + seed, text));
        try {
            written = CompiledGame.load(rules.source());
            cases = new Oracle(written.rules(), 0).read(RandomCases.input(rules, seed, 4));
            system = Flattening.of(
                    TransitionSystem.asWritten(written.rules(), written.traits().state())
                            .rewritten(new Inliner(cases.get(0))));
            system = seed % 2 == 0 ? NormalForm.of(system) : NormalForm.unrolled(NormalForm.of(system));
        } catch (Mistake | NoAnswer | TooIntricate | ArithmeticException leftAsWritten) {
            return false;
        }
        // Each local must be declared once.
        TransitionSystem ends = system.withTransitions(List.of()).rewritten(new Substitution(Map.of()));
        CompiledGame scheduled =
                written.with(ends.withTransitions(system.transitions()).rules());
        for (Case givens : cases) {
            try {
                Meter meter = Meter.unlimited(1);
                meter.within(
                        FOR_A_CASE, () -> walk(new CaseSetup(written, givens, meter), scheduled, agreement, meter));
            } catch (Mistake | InvalidCase | OutOfBudget noMorePositions) {
                // Those before this one stand.
            }
        }
        return system.transitions().stream().allMatch(each -> each.opaque().isEmpty());
    }

    /** Breadth first; returns the positions that it has compared. */
    private static List<Position> walk(CaseSetup setup, CompiledGame scheduled, Agreement agreement, Meter meter) {
        CompiledGame written = setup.referee.game();
        List<Position> positions = new ArrayList<>(List.of(setup.start));
        for (int i = 0; i < positions.size(); i++) {
            Position position = positions.get(i);
            boolean isSum = written.kind().sum();
            Case values = isSum
                    ? setup.theCase
                    : setup.theCase.with(
                            written.traits().state(), position.pieces().get(0));
            // A variable whose updates all vanish is no longer part of the position.
            Position image = isSum
                    ? position
                    : new Position(List.of(values.select(scheduled.traits().state())), position.mover());
            agreement.check(
                    () -> described(new Referee(written, values, meter), position, positions),
                    () -> described(new Referee(scheduled, values, meter), image, new ArrayList<>()),
                    () -> values + " " + position + "\n"
                            + written.rules().source().text());
        }
        return positions;
    }

    /** The result, and the moves in no order. The positions that they lead to are added to {@code reached}. */
    private static List<Object> described(Referee referee, Position position, List<Position> reached) {
        CompiledGame game = referee.game();
        List<Move> all = referee.moves(position, MOST_MOVES);
        Set<String> moves = new TreeSet<>();
        for (Move move : all.size() < MOST_MOVES ? all : List.<Move>of()) {
            List<Object> outcomes = new ArrayList<>();
            for (Move.Outcome outcome : move.outcomesOrItself()) {
                Position after = position.after(outcome.result());
                Object state = game.kind().sum()
                        ? after.pieces()
                        : referee.theCase()
                                .with(game.traits().state(), after.pieces().get(0));
                outcomes.add(List.of(state, after.mover(), outcome.result().gain(), outcome.odds()));
                if (!reached.contains(after) && reached.size() < MOST_POSITIONS) {
                    reached.add(after);
                }
            }
            moves.add(outcomes.toString());
        }
        return List.of(referee.result(position), all.size(), moves);
    }
}
