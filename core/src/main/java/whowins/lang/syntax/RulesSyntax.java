package whowins.lang.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Source;
import whowins.base.Span;
import whowins.lang.ir.Rules;

/**
 * A rules file as written, sorted by kind of declaration. Lists are in written order.
 *
 * @param players the two or three written names, or none
 * @param scored whether any move or result gives points
 * @param gains whether any move does
 * @param unread what is missing from the rest, after mistakes
 */
public record RulesSyntax(
        Source source,
        List<String> players,
        List<Global> globals,
        List<Def> defs,
        Cases cases,
        List<Overall> overall,
        List<ExprSyntax> requires,
        @Nullable ExprSyntax starts,
        @Nullable Parts parts,
        List<Move> moves,
        boolean scored,
        boolean gains,
        List<End> ends,
        @Nullable Result stuck,
        @Nullable Result forever,
        @Nullable ExprSyntax played,
        List<Print> prints,
        @Nullable ExprSyntax between,
        List<ExprSyntax> claims,
        @Nullable ExprSyntax show,
        List<Move> symmetries,
        UnreadText unread) {

    public sealed interface Global {
        ExprSyntax.Name name();
    }

    /** A {@code const} or a {@code var}. */
    public record Definition(ExprSyntax.Name name, boolean isConst, ExprSyntax value) implements Global {}

    public record Given(ExprSyntax.Name name, InputSyntax input, boolean startsLine, boolean inHeader)
            implements Global {}

    /** The operand is the condition of {@code until}, the range after {@code count:}, or the name of the count. */
    public record Cases(Rules.Count count, @Nullable ExprSyntax operand) {}

    public record Overall(ExprSyntax summand, ExprSyntax limit, Span span) {}

    public record Def(ExprSyntax.Name name, List<ExprSyntax.Name> parameters, ExprSyntax body) {}

    public record Parts(ExprSyntax pattern, ExprSyntax source, Span span) {}

    /** The span is the head's. */
    public record Move(
            String name, boolean simultaneous, List<ExprSyntax.Step> steps, List<StmtSyntax> body, Span span) {}

    public record End(ExprSyntax condition, Result result) {}

    /** {@code score value}, {@code value wins}, or without a value {@code draw}. */
    public record Result(boolean isScore, @Nullable ExprSyntax value, Span span) {}

    /** For {@code print for}, {@code each} is true and the value is a comprehension of the lines. */
    public record Print(@Nullable ExprSyntax condition, ExprSyntax value, boolean each, boolean anyOf) {}

    public boolean simultaneous() {
        return !moves.isEmpty() && moves.get(0).simultaneous();
    }
}
