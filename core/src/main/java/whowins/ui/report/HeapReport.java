package whowins.ui.report;

import static whowins.base.Phrases.number;

import java.io.IOException;
import java.io.Writer;
import java.util.Locale;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import whowins.HeapGame.Analysis;
import whowins.HeapGame.Move;
import whowins.HeapGame.Period;
import whowins.HeapGame.Proof;
import whowins.HeapGame.Sum;

/** The analysis of a heap game as text, JSON or a list of values. */
public final class HeapReport {
    private static final int SHOWN_IN_TEXT = 20;
    private static final int SHOWN_IN_JSON = 1000;

    private HeapReport() {}

    /** A few lines for a person, with the verdict on a sum if there is one. */
    public static String text(Analysis analysis, @Nullable Sum sum) {
        StringBuilder text = new StringBuilder();
        line(text, "game", analysis.game().toString());
        line(text, "heaps", "0 to " + number(analysis.heaps() - 1));
        line(text, "values", values(analysis, 0, analysis.heaps()));
        line(text, "largest", number(analysis.max()) + ", first at heap " + number(analysis.maxAt()));
        Period period = analysis.period().orElse(null);
        if (period == null) {
            line(text, "period", "none proved");
            line(text, "losing", list(analysis::losingHeaps, Long::toString));
        } else {
            periodic(text, analysis, period);
        }
        if (sum != null) {
            verdict(text, sum);
        }
        return text.toString();
    }

    private static void periodic(StringBuilder text, Analysis analysis, Period period) {
        long start = period.preperiod();
        line(text, "period", number(period.length()) + ", proved");
        line(text, "preperiod", number(start));
        line(text, "repeating", values(analysis, start, period.length()));
        line(
                text,
                "proof",
                "G(n + " + period.length() + ") = G(n) for n from " + number(start) + " to "
                        + number(period.lastHeapOfProof() - period.length()) + " (heaps up to "
                        + number(period.lastHeapOfProof()) + "), so for ever, "
                        + (period.proof() == Proof.GUY_SMITH
                                ? "by the Guy-Smith theorem"
                                : "as no move reaches past that window"));
        line(text, "exceptions", list(analysis::exceptions, heap -> "G(" + heap + ")=" + analysis.value(heap)));
        String step = period.length() == 1 ? "+k" : "+" + period.length() + "k";
        line(text, "losing", list(analysis::losingHeaps, heap -> heap + (heap < start ? "" : step)));
    }

    private static void verdict(StringBuilder text, Sum sum) {
        line(text, "sum", sum.heaps().stream().map(String::valueOf).collect(Collectors.joining(" + ")));
        line(text, "winner", winner(sum) + " (Grundy value " + sum.grundy() + ")");
        for (Move move : sum.winningMoves()) {
            String leaves = move.leaves().stream().map(String::valueOf).collect(Collectors.joining(" and "));
            line(
                    text,
                    "move",
                    move.taken() == 0
                            ? "split " + move.heap() + " into " + leaves
                            : "take " + move.taken() + " from " + move.heap() + ", leaving "
                                    + (leaves.isEmpty() ? "nothing" : leaves));
        }
    }

    private static String winner(Sum sum) {
        return sum.firstWins() ? "first" : "second";
    }

    private static String values(Analysis analysis, long from, long count) {
        return first(LongStream.range(from, from + count), heap -> Integer.toString(analysis.value(heap)))
                + (count > SHOWN_IN_TEXT ? " ..." : "");
    }

    private static String list(Supplier<LongStream> heaps, LongFunction<String> show) {
        long count = heaps.get().count();
        String more = count > SHOWN_IN_TEXT ? " ... (" + number(count) + " in all)" : "";
        return count == 0 ? "none" : first(heaps.get(), show) + more;
    }

    private static String first(LongStream heaps, LongFunction<String> show) {
        return heaps.limit(SHOWN_IN_TEXT).mapToObj(show).collect(Collectors.joining(" "));
    }

    private static void line(StringBuilder text, String label, String content) {
        text.append(label + " ".repeat(12 - label.length()) + content + "\n");
    }

    /** Its lists are cut at a thousand heaps, and each has its full count beside it. */
    public static void write(JsonWriter json, Analysis analysis, @Nullable Sum sum) {
        json.put("code", analysis.game().code());
        json.put("heaps", analysis.heaps());
        json.put("max", analysis.max());
        json.put("maxAt", analysis.maxAt());
        Period period = analysis.period().orElse(null);
        json.put("proved", period != null);
        if (period != null) {
            json.put("preperiod", period.preperiod());
            json.put("period", period.length());
            json.put("proof", period.proof() == Proof.GUY_SMITH ? "guy-smith" : "window");
            json.put("proofUpto", period.lastHeapOfProof());
            json.put("exceptionCount", analysis.exceptions().count());
            json.put("exceptions", analysis.exceptions().limit(SHOWN_IN_JSON).boxed());
        }
        json.put("losingCount", analysis.losingHeaps().count());
        json.put("losing", analysis.losingHeaps().limit(SHOWN_IN_JSON).boxed());
        analysis.stop().ifPresent(limit -> json.put("stopped", limit.name().toLowerCase(Locale.ROOT)));
        if (sum != null) {
            verdict(json, sum);
        }
    }

    private static void verdict(JsonWriter json, Sum sum) {
        json.put("winner", winner(sum));
        json.put("grundy", sum.grundy());
        json.objects("moves", sum.winningMoves(), move -> {
            json.put("index", move.index());
            json.put("heap", move.heap());
            json.put("take", move.taken());
            json.put("leaves", move.leaves());
        });
    }

    /** The values as an OEIS b-file. */
    public static void writeBFile(Analysis analysis, Writer out) throws IOException {
        writeValues(analysis, ' ', out);
    }

    /** The values as CSV with a header. */
    public static void writeCsv(Analysis analysis, Writer out) throws IOException {
        out.write("heap,grundy\n");
        writeValues(analysis, ',', out);
    }

    private static void writeValues(Analysis analysis, char separator, Writer out) throws IOException {
        for (long heap = 0; heap < analysis.heaps(); heap++) {
            out.write(Long.toString(heap) + separator + analysis.value(heap) + '\n');
        }
        out.flush();
    }
}
