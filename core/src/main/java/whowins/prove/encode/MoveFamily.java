package whowins.prove.encode;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Rules;
import whowins.prove.smt.SmtTerm;

/**
 * Some moves of one {@code move} line: one for each value of the binders that is legal.
 *
 * @param bound the scalars that its head binds, by name
 * @param legal it includes the binders' bounds, and that play has not ended
 * @param leaves what takes the place of the position or the part; one, unless the move splits a part
 */
public record MoveFamily(
        Rules.Move line,
        Map<String, SmtTerm> bound,
        List<Binder> binders,
        SmtTerm legal,
        List<Row> leaves,
        SmtTerm gain,
        SmtTerm again) {
    /** A variable that runs over a range, whose ends may read the binders before it. */
    public record Binder(SmtTerm variable, SmtTerm low, SmtTerm high) {}

    /** The ints of a position or a part, which is there where the guard holds. */
    public record Row(SmtTerm guard, List<SmtTerm> cells) {}

    public List<SmtTerm> variables() {
        return binders.stream().map(Binder::variable).toList();
    }

    /** Each way to give the binders constants from their ranges; null if there are more than so many. */
    public @Nullable List<Map<SmtTerm, SmtTerm>> instances(int most) {
        List<Map<SmtTerm, SmtTerm>> all = List.of(Map.of());
        for (SmtTerm variable : variables()) {
            if (variable.range().count() > most / all.size()) {
                return null;
            }
            List<Map<SmtTerm, SmtTerm>> longer = new ArrayList<>();
            for (Map<SmtTerm, SmtTerm> earlier : all) {
                for (long i = 0; i < variable.range().count(); i++) {
                    Map<SmtTerm, SmtTerm> values = new HashMap<>(earlier);
                    values.put(
                            variable,
                            variable.table().number(variable.range().low()).plus(i));
                    longer.add(values);
                }
            }
            all = longer;
        }
        return all;
    }

    /** For a person. */
    public String name() {
        return line.name().isEmpty() ? "the move on line " + line.span().place().line() : "`" + line.name() + "`";
    }
}
