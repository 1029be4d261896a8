package whowins.ui.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Locale;
import whowins.Formula;
import whowins.base.Phrases;

/** The result of {@code pattern}, as text and as JSON. */
public final class FormulaReport {
    private FormulaReport() {}

    public static String text(Formula formula) {
        StringBuilder text = new StringBuilder();
        formula.claim().ifPresent(claim -> text.append(Phrases.printable(claim)).append('\n'));
        text.append(formula.grounds()).append('\n');
        formula.observations().forEach(seen -> text.append("  " + Phrases.printable(seen) + "\n"));
        return text.toString();
    }

    /** The one line that says what inferred answers rest on. */
    public static String note(Formula formula) {
        return "by the formula `" + Phrases.printable(formula.claim().orElseThrow()) + "`; " + formula.grounds();
    }

    public static void write(JsonGenerator json, Formula formula) throws IOException {
        json.writeStringField("claim", formula.claim().orElse(null));
        json.writeStringField("status", formula.status().name().toLowerCase(Locale.ROOT));
        json.writeStringField("grounds", formula.grounds());
        json.writeNumberField("cases", formula.cases());
        json.writeNumberField("freshCases", formula.freshCases());
        json.writeNumberField("completeTo", formula.completeTo());
        json.writeNumberField("largestSize", formula.largestSize());
        json.writeArrayFieldStart("observations");
        for (String seen : formula.observations()) {
            json.writeString(seen);
        }
        json.writeEndArray();
    }
}
