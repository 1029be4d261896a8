package whowins.engine.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import whowins.base.Phrases;
import whowins.base.StepCounter;
import whowins.lang.ir.Case;
import whowins.lang.ir.Clause;
import whowins.lang.ir.Piece;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.ValueText;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.passes.analysis.PlayTraits;

/** How one game's positions and moves are written. */
public record Notation(Rules rules, PlayTraits traits, StepCounter work) {
    /** The text of more parts than this would be truncated anyway. */
    private static final int MOST_PARTS = 240;

    /** As in {@code total = 20, left = [4, 3]}, or {@code parts 3, 4}. A long one is truncated. */
    public String position(Position position) {
        if (rules.parts() == null) {
            return traits.state().isEmpty()
                    ? "(nothing changes)"
                    : piece(position.pieces().get(0));
        }
        return ValueText.abridged(parts(position, MOST_PARTS, ValueText::abridged));
    }

    /** The same after the values of {@code context}, and never truncated. */
    String inFull(Position position, List<Variable> context, Case theCase) {
        StringJoiner text = new StringJoiner(", ");
        context.forEach(each -> text.add(each.name() + " = " + ValueText.literal(theCase.get(each), each.type())));
        if (rules.parts() == null) {
            for (int i = 0; i < traits.state().size(); i++) {
                Variable variable = traits.state().get(i);
                text.add(variable.name() + " = "
                        + ValueText.literal(position.pieces().get(0).get(i), variable.type()));
            }
        } else {
            text.add(parts(position, Integer.MAX_VALUE, ValueText::literal));
        }
        return text.toString();
    }

    /** One piece, with its variables' names. */
    public String piece(Piece piece) {
        StringJoiner text = new StringJoiner(", ");
        for (int i = 0; i < piece.size(); i++) {
            Variable variable = traits.state().get(i);
            text.add(variable.name() + " = " + ValueText.abridged(piece.get(i), variable.type()));
        }
        return ValueText.abridged(text.toString());
    }

    /** As in {@code take 2}; where there are several parts, {@code part 0: take 2}. */
    public String move(Position position, Move move) {
        return move(position, move.part(), move.line(), move.bound());
    }

    String move(Position position, int part, int line, List<Object> bound) {
        return (position.pieces().size() > 1 ? "part " + part + ": " : "") + move(line, bound);
    }

    /** One side's share of the values that a {@code both} line has bound. */
    public String choice(List<Object> bound, int side) {
        int firsts = ((Clause.For) rules.moves().get(0).clauses().get(0))
                .pattern()
                .variables()
                .size();
        return side == 0 ? boundValues(0, bound, 0, firsts) : boundValues(0, bound, firsts, bound.size());
    }

    String move(int line, List<Object> bound) {
        String name = rules.moves().get(line).name();
        if (bound.isEmpty()) {
            return name.isEmpty() ? "move" : Phrases.printable(name);
        }
        return (name.isEmpty() ? "" : Phrases.printable(name) + " ") + boundValues(line, bound, 0, bound.size());
    }

    /** What chance drew in one move, as in {@code 3, then 5}. */
    public static String drawn(List<String> elements) {
        return ValueText.abridged(Phrases.printable(String.join(", then ", elements)));
    }

    /** A range of the values that a {@code move} line has bound, without its name. */
    private String boundValues(int line, List<Object> bound, int from, int to) {
        List<Variable> names = rules.moves().get(line).bound();
        StringJoiner text = new StringJoiner(" ");
        for (int i = from; i < to; i++) {
            text.add(ValueText.printed(bound.get(i), names.get(i).type(), rules.players(), work));
        }
        return Phrases.printable(text.toString());
    }

    /** The move as {@code best} and {@code played} hold it. */
    public Object written(int part, List<Object> bound) {
        List<Object> values = new ArrayList<>();
        if (rules.parts() != null) {
            values.add((long) part);
        }
        values.addAll(bound);
        Type type = Objects.requireNonNull(rules.moveType());
        return values.size() == 1 ? values.get(0) : Values.compose(type, values);
    }

    private String parts(Position position, int most, BiFunction<Object, Type, String> written) {
        StringJoiner parts = new StringJoiner(", ", position.pieces().size() == 1 ? "part " : "parts ", "");
        position.pieces().stream().limit(most).forEach(piece -> parts.add(part(piece, written)));
        return parts.setEmptyValue("no parts").toString();
    }

    private String part(Piece piece, BiFunction<Object, Type, String> written) {
        StringJoiner text = piece.size() == 1 ? new StringJoiner("") : new StringJoiner(", ", "(", ")");
        for (int i = 0; i < piece.size(); i++) {
            text.add(written.apply(piece.get(i), traits.state().get(i).type()));
        }
        return text.toString();
    }
}
