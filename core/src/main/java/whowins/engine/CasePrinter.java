package whowins.engine;

import java.util.ArrayList;
import java.util.List;
import whowins.base.Mistake;
import whowins.compile.expr.CompiledExpressions;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Values;

/** Turns the {@code print} declarations of one case into lines. */
record CasePrinter(Session session, CompiledExpressions.Scope scope) {
    /** Where several lines would do, the first. */
    List<String> lines(Rules.Print print) {
        List<String> lines = new ArrayList<>(1);
        for (Object line : values(print)) {
            lines.add(text(print.anyOf() ? Values.element(line, 0) : line, print));
        }
        return lines;
    }

    /** For each line, all that would do. */
    List<List<String>> acceptable(Rules.Print print) {
        List<List<String>> lines = new ArrayList<>(1);
        for (Object line : values(print)) {
            lines.add((print.anyOf() ? Values.elements(line) : List.of(line))
                    .stream().map(each -> text(each, print)).toList());
        }
        return lines;
    }

    /** A value for each line; under {@code any of}, a list that is not empty. */
    private List<Object> values(Rules.Print print) {
        CompiledExpressions expressions = session.game().expressions();
        if (print.condition() != null && (Long) expressions.evaluate(print.condition(), scope) == 0) {
            return List.of();
        }
        Object value = expressions.evaluate(print.value(), scope);
        List<Object> lines = print.each() ? Values.elements(value) : List.of(value);
        if (print.anyOf() && lines.stream().anyMatch(line -> Values.length(line) == 0)) {
            throw Mistake.inRules(print.value().span(), "'any of' has no line to print: this list is empty");
        }
        return lines;
    }

    private String text(Object value, Rules.Print print) {
        Type type = print.each() ? print.value().type().at(0) : print.value().type();
        return ValueText.printed(
                value, print.anyOf() ? type.at(0) : type, session.game().rules().players(), session.work());
    }
}
