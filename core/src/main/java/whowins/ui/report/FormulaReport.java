package whowins.ui.report;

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

    public static void write(JsonWriter json, Formula formula) {
        json.put("claim", formula.claim().orElse(null));
        json.put("status", status(formula));
        json.put("grounds", formula.grounds());
        json.put("cases", formula.cases());
        json.put("freshCases", formula.freshCases());
        json.put("completeTo", formula.completeTo());
        json.put("largestSize", formula.largestSize());
        json.put("observations", formula.observations());
    }

    static String status(Formula formula) {
        return formula.status().name().toLowerCase(Locale.ROOT);
    }
}
