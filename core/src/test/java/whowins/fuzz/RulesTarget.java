package whowins.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import whowins.Budget;
import whowins.Game;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.Source;
import whowins.engine.CaseAnalysis;
import whowins.engine.Session;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.InvalidCase;
import whowins.engine.tables.SolverOption;
import whowins.input.CaseSpace;
import whowins.lang.ir.Case;
import whowins.lang.types.TypeChecker;
import whowins.oracle.Corpus;
import whowins.oracle.NoAnswer;
import whowins.oracle.Oracle;
import whowins.oracle.RandomRules;

/** Rules, through the compiler and a few small solves, which must print what the oracle does. */
final class RulesTarget implements Target {
    private static final int ORACLE_POSITIONS = 100;

    @Override
    public List<byte[]> seeds() {
        return Stream.concat(
                        Game.bundledNames().stream()
                                .map(name -> Corpus.rules(name).text().replaceAll("(?m)^#.*\n", "")),
                        LongStream.range(0, 20).mapToObj(RandomRules::game))
                .map(text -> text.getBytes(UTF_8))
                .toList();
    }

    @Override
    public void use(byte[] bytes, Budget budget) {
        Meter meter = Target.meter(budget);
        Source source = new Source("rules", new String(bytes, UTF_8));
        List<Mistake> mistakes = TypeChecker.checkAll(source).mistakes();
        if (!mistakes.isEmpty()) {
            assertThatThrownBy(() -> TypeChecker.check(source)).isInstanceOf(Mistake.class);
        }
        CompiledGame game = CompiledGame.load(source, Map.of(), meter);
        CaseSpace space = new CaseSpace(game.format(meter));
        List<Case> cases = Games.smallCases(space, meter, 3, 5);
        SolverOption form = bytes.length % 2 == 0 ? SolverOption.PACK_AT_ONCE : SolverOption.NEVER_PACK;
        try (Session session = new Session(game, meter, form)) {
            for (Case givens : cases) {
                try {
                    CaseAnalysis analysis = session.analyse(givens);
                    compare(analysis.printed(1), new Oracle(game.rules(), ORACLE_POSITIONS), givens);
                    analysis.explain();
                } catch (InvalidCase invalid) {
                    assertThat(invalid.at(null).getMessage()).isNotBlank();
                }
                space.write(List.of(givens));
            }
        }
    }

    private static void compare(List<String> printed, Oracle oracle, Case givens) {
        try {
            assertThat(printed).isEqualTo(oracle.prints(givens, 1));
        } catch (NoAnswer none) {
            assertThat(none.why).as(none.getMessage()).isNotEqualTo(NoAnswer.Why.FAULT);
        }
    }
}
