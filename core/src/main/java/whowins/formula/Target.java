package whowins.formula;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import whowins.engine.CaseAnalysis;
import whowins.engine.game.CompiledGame;
import whowins.formula.learn.Example;
import whowins.formula.terms.Phrase;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Type;
import whowins.lang.ir.Uses;

/** What a formula is sought for. */
public sealed interface Target permits Target.OfAnswer, PrintedValue {
    /** Null for a value that is no plain answer, and so has no minimax recurrence. */
    @Nullable
    Answer answer();

    /** The values in one case, by search. Each example holds the case's vars too. */
    List<Example> solve(CaseAnalysis analysis, long size);

    /** The winner, the value or the Grundy value of the case itself. */
    record OfAnswer(Answer answer) implements Target {
        /** The answer from which most of what the rules print follows. */
        public static OfAnswer of(CompiledGame game) {
            Set<Answer> asked = Uses.of(game.rules().printed()).answers();
            if (asked.contains(Answer.GRUNDY) && game.kind().hasGrundyValues()) {
                return new OfAnswer(Answer.GRUNDY);
            }
            boolean needsPoints = !Collections.disjoint(asked, Set.of(Answer.VALUE, Answer.TOTALS, Answer.BEST));
            return new OfAnswer(game.rules().scored() && needsPoints ? Answer.VALUE : Answer.WINNER);
        }

        @Override
        public List<Example> solve(CaseAnalysis analysis, long size) {
            long value = switch (answer) {
                case GRUNDY ->
                    analysis.valuation()
                            .grundy(
                                    analysis.position(),
                                    analysis.referee().game().rules().starts().span());
                case VALUE -> analysis.value().asLong();
                default -> analysis.winner();
            };
            return List.of(new Example(analysis.theCase(), value, size));
        }

        public Phrase subject() {
            return Phrase.verbatim(Phrase.Level.ATOM, answer.name().toLowerCase(Locale.ROOT));
        }

        public Type type() {
            return answer == Answer.WINNER ? Type.PLAYER : Type.INT;
        }
    }
}
