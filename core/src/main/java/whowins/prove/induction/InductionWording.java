package whowins.prove.induction;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Stmt;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Variable;
import whowins.prove.smt.SmtTerm;

/** The steps of an induction in the words that suit a formula: those of Grundy values, of winning and losing, or of values. */
record InductionWording(PositionFormula formula, Rules rules) {
    static String progress(SmtTerm measure, int slack, boolean isEndlessADraw) {
        return "Play may be endless, but "
                + (isEndlessADraw ? "the winner" : "a player who is promised more than that gives")
                + " can end it: that player's moves below lower `" + measure + "`"
                + (slack == 0
                        ? ", and no best reply raises it."
                        : " by more than " + slack + ", and no best reply raises it by more.");
    }

    /** A name that the rules do not use. */
    String lowerValue() {
        Set<String> taken = Stream.concat(
                        rules.globals().stream(), rules.moves().stream().flatMap(move -> move.bound().stream()))
                .map(Variable::name)
                .collect(Collectors.toSet());
        return Stream.iterate("g", name -> name + "g")
                .filter(name -> !taken.contains(name))
                .findFirst()
                .orElseThrow();
    }

    String ends() {
        return formula.isGrundy()
                ? "The formula is never negative" + (rules.ends().isEmpty() ? "." : ", and is 0 where an `end` holds.")
                : "Where " + (rules.ends().isEmpty() ? "" : "an `end` holds or ")
                        + "there is no move, the formula gives the result.";
    }

    String bound() {
        return pick(
                "No move keeps the formula's value.",
                "Every move from a losing position is to a winning one.",
                "No move is worth more to the mover than the formula says.");
    }

    String breaksBound() {
        return pick(
                "keeps the formula's value",
                "leads from a losing position to a losing one",
                "is worth more to the mover than the formula says");
    }

    /** Without its full stop. */
    String witness() {
        return pick(
                "Each lower value `" + lowerValue() + "` is reached by a move",
                "Each winning position that is not final has a move to a losing one",
                "Each position that is not final has a move that is worth as much");
    }

    String lacksWitness() {
        return pick(
                "has no move to one of the values below the formula's",
                "has neither the result that the formula says nor a move to a losing position",
                "has neither the result that the formula says nor a move that is worth as much");
    }

    private String pick(String ofGrundy, String ofWins, String ofValues) {
        boolean isWinOrLose = !rules.scored()
                && formula.term().equalTo(0).isFalse()
                && rules.moves().stream().noneMatch(move -> Traversal.contains(move.body(), Stmt.Again.class));
        return formula.isGrundy() ? ofGrundy : isWinOrLose ? ofWins : ofValues;
    }
}
