package whowins.prove;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Answer;
import whowins.lang.ir.Expr;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Traversal;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.passes.terms.Terms;
import whowins.prove.encode.Bindings;
import whowins.prove.encode.MoveFamily;
import whowins.prove.encode.PlayEncoding;
import whowins.prove.encode.StartEncoding;
import whowins.prove.induction.PositionFormula;
import whowins.prove.smt.Assignment;
import whowins.prove.smt.NotEncodable;
import whowins.prove.smt.SmtOp;
import whowins.prove.smt.SmtTerm;
import whowins.prove.smt.TermRange;
import whowins.prove.smt.TermTable;

/** Makes induction hypotheses, above all by reading a claim as if each position were a case. They are guesses, so none can do harm. */
final class ClaimReading {
    private static final int MOST_MOVES_AHEAD = 24;
    private static final String OF_CLAIM =
            "Each position has the answer that the claim gives to a case that starts there.";

    private final PlayEncoding play;
    private final StartEncoding start;
    private final TermTable table;
    private final Answer answer;

    /** @param answer the one that the hypotheses give */
    ClaimReading(PlayEncoding play, Answer answer) {
        this.play = play;
        this.answer = answer;
        start = play.space.start;
        table = play.table;
    }

    /** The likeliest first. */
    List<PositionFormula> of(Expr claim) {
        List<PositionFormula> plain = start.rules.parts() != null ? ofParts(claim) : ofWhole(claim);
        return Terms.joined(plain, plain.stream().limit(1).map(this::butAtEnds).toList());
    }

    /** A claim is often wrong where play ends, as no case starts there. Only the first move of each family is looked for. */
    private PositionFormula butAtEnds(PositionFormula plain) {
        SmtTerm hasMove = table.truth(false);
        for (MoveFamily move : play.moves) {
            SmtTerm legal = move.legal();
            for (int i = move.binders().size() - 1; i >= 0; i--) {
                MoveFamily.Binder binder = move.binders().get(i);
                legal = legal.with(Map.of(binder.variable(), binder.low()))
                        .and(binder.low().atMost(binder.high()));
            }
            hasMove = hasMove.or(legal);
        }
        SmtTerm result = plain.isGrundy() ? table.number(0) : play.ended.choose(play.endWorth, play.stuckWorth);
        return formula(
                hasMove.choose(plain.term(), result), plain.text() + " Where play is over, it is the result instead.");
    }

    private List<PositionFormula> ofWhole(Expr claim) {
        Map<Long, SmtTerm> byMover = new HashMap<>();
        for (Expr conjunct : conjuncts(claim)) {
            List<Expr.Ask> asks = Traversal.reachable(List.of(conjunct)).stream()
                    .filter(Expr.Ask.class::isInstance)
                    .map(Expr.Ask.class::cast)
                    .toList();
            Long mover = asks.isEmpty() ? null : mover(asks.get(0));
            if (mover != null
                    && gives(asks.get(0).answer())
                    && asks.stream()
                            .allMatch(ask -> ask.answer() == asks.get(0).answer() && mover.equals(mover(ask)))) {
                byMover.computeIfAbsent(
                        mover, key -> solve(conjunct, asks.get(0).answer(), table.number(key)));
            }
        }
        if (byMover.isEmpty()) {
            return List.of();
        } else if (byMover.size() == 2 && play.space.hasMover) {
            return List.of(formula(
                    byMover(
                            Objects.requireNonNull(byMover.get(Values.FIRST)),
                            Objects.requireNonNull(byMover.get(Values.SECOND))),
                    OF_CLAIM));
        }
        Map.Entry<Long, SmtTerm> known = byMover.entrySet().iterator().next();
        if (!play.space.hasMover) {
            return List.of(formula(known.getValue(), OF_CLAIM));
        }
        List<PositionFormula> found = new ArrayList<>(List.of(
                formula(known.getValue(), OF_CLAIM + " With the other player to move, their roles are swapped.")));
        SmtTerm ahead = answer == Answer.GRUNDY ? null : oneMoveAhead(found.get(0));
        if (ahead != null) {
            found.add(formula(
                    play.mover.equalTo(known.getKey()).choose(known.getValue(), ahead),
                    OF_CLAIM + " With the other player to move, it has that of the best move."));
        }
        return found;
    }

    PositionFormula of(FormulaSource.Conjecture conjecture) {
        List<SmtTerm> terms = new ArrayList<>();
        for (Expr formula : conjecture.byMover()) {
            SmtTerm mover = table.number(terms.size());
            terms.add(worth(start.encoder(play.bindings(), mover).term(formula), answer, mover));
        }
        return formula(terms.size() == 1 ? terms.get(0) : byMover(terms.get(0), terms.get(1)), conjecture.text());
    }

    private boolean gives(Answer asked) {
        return asked == answer || (asked == Answer.VALUE && answer == Answer.WINNER);
    }

    private SmtTerm byMover(SmtTerm ofFirst, SmtTerm ofSecond) {
        return play.mover.equalTo(Values.FIRST).choose(ofFirst, ofSecond);
    }

    private static List<Expr> conjuncts(Expr claim) {
        return claim instanceof Expr.Logic logic && logic.and()
                ? Terms.joined(conjuncts(logic.left()), conjuncts(logic.right()))
                : List.of(claim);
    }

    /** Who starts in the case that a question is about; null if that case differs in more. */
    private @Nullable Long mover(Expr.Ask ask) {
        if (ask.replaced().isEmpty()) {
            return Assignment.ORIGIN.valueOf(start.starter()).longValue();
        }
        return ask.replaced().equals(List.of(Variable.STARTER)) && ask.values().get(0) instanceof Expr.Literal player
                ? (Long) player.value()
                : null;
    }

    /** The first value that makes the claim true, of the players or of those that it equates the answer with. */
    private @Nullable SmtTerm solve(Expr claim, Answer asked, SmtTerm mover) {
        SmtTerm unknown = table.variable("answer", TermRange.LONG);
        SmtTerm holds;
        try {
            holds = start.encoder(asCase(), mover)
                    .answering((question, values) -> unknown)
                    .term(claim);
        } catch (NotEncodable beyond) {
            return null;
        }
        List<SmtTerm> values = new ArrayList<>();
        if (asked == Answer.WINNER) {
            LongStream.of(Values.FIRST, Values.SECOND, Values.NOBODY)
                    .mapToObj(table::number)
                    .forEach(values::add);
        } else {
            SmtTerm.nodes(List.of(holds)).stream()
                    .filter(node -> node.op() == SmtOp.EQUAL && node.operands().contains(unknown))
                    .map(node -> node.operand(1 - node.operands().indexOf(unknown)))
                    .forEach(values::add);
        }
        SmtTerm result = null;
        for (int i = values.size() - 1; i >= 0; i--) {
            SmtTerm own = worth(values.get(i), asked, mover);
            result = result == null
                    ? own
                    : holds.with(Map.of(unknown, values.get(i))).choose(own, result);
        }
        return result;
    }

    /** A given that only sets a var up stands for that var. */
    private Bindings asCase() {
        Bindings bindings = play.bindings();
        for (Rules.Definition var : start.rules.vars()) {
            if (var.value() instanceof Expr.Read given
                    && start.traits.state().contains(var.variable())
                    && !start.traits.state().contains(given.variable())) {
                bindings.set(given.variable(), Objects.requireNonNull(bindings.find(var.variable())));
            }
        }
        return bindings;
    }

    private static SmtTerm worth(SmtTerm value, Answer asked, SmtTerm mover) {
        return switch (asked) {
            case WINNER -> PlayEncoding.worthOfWin(value, mover);
            case VALUE -> PlayEncoding.forPlayer(value, mover);
            default -> value;
        };
    }

    /** Each term whose xor over the parts the claim takes. */
    private List<PositionFormula> ofParts(Expr claim) {
        SmtTerm unknown = table.variable("answer", TermRange.LONG);
        List<SmtTerm> read = SmtTerm.variables(
                List.of(start.encoder().answering((question, values) -> unknown).term(claim)));
        Map<SmtTerm, SmtTerm> renaming = play.space.asGivens(play.state);
        return start.folds.all().entrySet().stream()
                .filter(fold -> fold.getKey().op() == SmtOp.BIT_XOR && read.contains(fold.getValue()))
                .map(fold -> formula(
                        fold.getKey().term().with(renaming),
                        "The Grundy value of one part is the term that the claim takes the xor of."))
                .toList();
    }

    /** Null where the moves are too many to spell out. */
    private @Nullable SmtTerm oneMoveAhead(PositionFormula known) {
        SmtTerm best = play.stuckWorth;
        SmtTerm hasMove = table.truth(false);
        int left = MOST_MOVES_AHEAD;
        for (MoveFamily move : play.moves) {
            List<Map<SmtTerm, SmtTerm>> instances = move.instances(left);
            if (instances == null || left == 0) {
                return null;
            }
            left -= instances.size();
            for (Map<SmtTerm, SmtTerm> values : instances) {
                UnaryOperator<SmtTerm> here = term -> term.with(values);
                SmtTerm worth = here.apply(known.after(move));
                best = here.apply(move.legal()).choose(hasMove.choose(best.apply(SmtOp.MAX, worth), worth), best);
                hasMove = hasMove.or(here.apply(move.legal()));
            }
        }
        return play.ended.choose(play.endWorth, best);
    }

    /** What is no part of a position gets some value. */
    private PositionFormula formula(SmtTerm term, String text) {
        Map<SmtTerm, SmtTerm> foreign = new HashMap<>();
        for (SmtTerm variable : SmtTerm.variables(List.of(term))) {
            if (!play.state.contains(variable) && !play.space.parameters().contains(variable)) {
                foreign.put(variable, table.number(Assignment.ORIGIN.valueOf(variable)));
            }
        }
        return new PositionFormula(answer == Answer.GRUNDY, play.state, term.with(foreign), text);
    }
}
