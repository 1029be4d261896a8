package whowins.engine;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Set;
import whowins.base.Meter;
import whowins.base.Mistake;
import whowins.base.OutOfBudget;
import whowins.base.SourceLocation;
import whowins.engine.endless.EndlessPlayDetector;
import whowins.engine.game.CompiledGame;
import whowins.engine.game.InvalidCase;
import whowins.input.text.CaseReader;
import whowins.lang.ir.Case;
import whowins.lang.ir.Uses;
import whowins.lang.ir.Variable;

/** Answers a judge's input, case by case. Each answer is flushed before the next case is read. */
public final class Judge {
    /** Sets up one case, and gives its {@linkplain CaseAnalysis#output output}. */
    @FunctionalInterface
    public interface Printer {
        List<String> lines(Case givens, long caseNumber);
    }

    private Judge() {}

    /** Messages call the input by {@code name}. */
    public static void run(CompiledGame game, String name, Reader in, Writer out, boolean skipBlankLines, Meter meter) {
        try (Session session = new Session(game, meter)) {
            run(session, name, in, out, skipBlankLines);
        }
    }

    public static void run(Session session, String name, Reader in, Writer out, boolean skipBlankLines) {
        CaseReader reader = new CaseReader(session.game().format(session.meter()), name, in, skipBlankLines);
        run(
                session,
                reader,
                out,
                (givens, caseNumber) -> session.analyse(givens).output(caseNumber));
    }

    public static void run(Session session, CaseReader reader, Writer out, Printer printer) {
        long caseNumber = 0;
        for (Case givens = reader.next(); givens != null; givens = reader.next()) {
            caseNumber++;
            try {
                session.meter().poll();
                write(printer.lines(givens, caseNumber), out);
                out.flush();
            } catch (InvalidCase invalid) {
                throw reader.withHint(invalid.at(place(invalid, reader)));
            } catch (Mistake mistake) {
                throw mistake.withNote("for case " + caseNumber + ", at " + reader.place());
            } catch (OutOfBudget stop) {
                String why = EndlessPlayDetector.explain(stop, session.game(), givens, session.meter())
                        .getMessage();
                throw new OutOfBudget(stop.limit(), reader.place() + ": case " + caseNumber + ": " + why);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** The place of the given that the condition reads, if it reads just one; otherwise the start of the case. */
    private static SourceLocation place(InvalidCase invalid, CaseReader reader) {
        Set<Variable> read = Uses.of(invalid.expr()).globals();
        List<Variable> suspects =
                read.stream().filter(each -> each.kind() != Variable.Kind.CONST).toList();
        return suspects.size() == 1 && suspects.get(0).kind() == Variable.Kind.GIVEN
                ? reader.place(suspects.get(0))
                : reader.place();
    }

    private static void write(List<String> lines, Writer out) throws IOException {
        for (String line : lines) {
            out.write(line);
            out.write('\n');
        }
    }
}
