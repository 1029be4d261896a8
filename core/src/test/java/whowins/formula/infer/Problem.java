package whowins.formula.infer;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import whowins.base.Meter;
import whowins.base.OutOfBudget;
import whowins.base.Source;
import whowins.engine.CaseAnalysis;
import whowins.engine.RulesFiles;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.Query;
import whowins.engine.game.QueryFault;
import whowins.formula.FormulaContext;
import whowins.formula.trust.BoundarySearch;
import whowins.input.generate.CaseSampler;
import whowins.input.generate.SampleScale;
import whowins.input.text.CaseReader;
import whowins.lang.ir.Case;
import whowins.lang.ir.ValueText;
import whowins.prove.MissingSolver;
import whowins.prove.smt.SmtSolver;
import whowins.prove.smt.Z3Solver;

/** Rules, with an input at their full limits and its true output. */
record Problem(Source rules, String input, String output) {
    enum Verdict {
        RIGHT,
        DECLINED,
        WRONG
    }

    /** The note is the formula, or why there was no answer. */
    record Attempt(Verdict verdict, String note) {}

    /** What follows this line defines {@code known()}, and is hidden from the search for a formula. */
    private static final String MARK = "# The known answer";

    private static final int CASES = 300;
    private static final int[] LENGTHS = {1, 2, 3, 4, 6, 9, 14, 30, 100, 400};
    private static final int LONGEST = 20_000;

    static Problem ofCorpus(String name) {
        Path folder = Path.of("src/test/resources/corpus");
        return new Problem(
                RulesFiles.bundled(name),
                read(folder.resolve(name + ".big.in")),
                read(folder.resolve(name + ".big.ans")));
    }

    /** Cases of every size and shape, half of them moved to where the known answer changes. */
    static Problem ofKnown(Source source) {
        CompiledGame game = CompiledGame.load(source);
        Query known = game.query(new Source("known", "known()"), null);
        Random random = new Random(7);
        List<Case> cases = new ArrayList<>();
        StringBuilder output = new StringBuilder();
        try (FormulaContext context = new FormulaContext(game, Meter.unlimited(1), new MissingSolver())) {
            CaseSampler sampler = context.space.sampler(7, globals -> context.open(globals) != null);
            BoundarySearch boundary = new BoundarySearch(context, analysis -> answer(known, analysis), random);
            while (cases.size() < CASES) {
                int length = cases.size() == CASES - 1 ? LONGEST : LENGTHS[random.nextInt(LENGTHS.length)];
                Case drawn =
                        sampler.next(new SampleScale(2L << random.nextInt(random.nextBoolean() ? 62 : 16), length));
                if (drawn != null) {
                    cases.add(random.nextBoolean() ? drawn : boundary.across(drawn));
                    CaseAnalysis analysis = context.session.analyse(cases.get(cases.size() - 1));
                    output.append(ValueText.printed(
                                    analysis.evaluate(known), known.expr().type(), context.rules.players()))
                            .append('\n');
                }
            }
            Source rules = new Source(
                    source.name(), source.text().substring(0, source.text().indexOf(MARK)));
            return new Problem(rules, context.space.write(cases), output.toString());
        }
    }

    /** Without proofs, so that the tests of a formula decide. */
    Attempt attempt() {
        return attempt(Meter.unlimited(1), new MissingSolver());
    }

    /** As the command does. */
    Attempt attempt(Meter meter) {
        try (SmtSolver smt = new Z3Solver()) {
            return attempt(meter, smt);
        }
    }

    private Attempt attempt(Meter meter, SmtSolver smt) {
        CompiledGame game = CompiledGame.load(rules);
        StringWriter out = new StringWriter();
        List<String> notes = new ArrayList<>();
        try {
            InferringSolver.judge(
                    game,
                    new CaseReader(game.format(), "input", new StringReader(input), false),
                    out,
                    meter,
                    smt,
                    finding -> notes.add(finding.claim() + "; " + finding.status()));
            return new Attempt(output.equals(out.toString()) ? Verdict.RIGHT : Verdict.WRONG, String.join("", notes));
        } catch (OutOfBudget declined) {
            return new Attempt(
                    output.startsWith(out.toString()) ? Verdict.DECLINED : Verdict.WRONG, declined.getMessage());
        }
    }

    /** Null where the known formula fails, as it may outside the bounds. */
    private static Long answer(Query known, CaseAnalysis analysis) {
        try {
            return (Long) analysis.evaluate(known);
        } catch (QueryFault outOfBounds) {
            return null;
        }
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
