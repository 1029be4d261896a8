package whowins.prove.encode;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Values;
import whowins.lang.ir.Variable;
import whowins.passes.analysis.GameKind;
import whowins.passes.terms.Terms;
import whowins.prove.encode.Encoded.Item;
import whowins.prove.encode.Encoded.Unbounded;
import whowins.prove.encode.MoveFamily.Row;
import whowins.prove.smt.NotEncodable;
import whowins.prove.smt.SmtTerm;
import whowins.prove.smt.TermRange;

/**
 * What a position is to the prover: a row of ints, with the mover last where that matters. Under {@code parts} it is one part. What
 * play reads and never changes keeps the terms of the start, whose variables are the parameters.
 */
public final class PositionSpace {
    public final StartEncoding start;
    public final PieceLayout layout;
    public final boolean hasMover;

    private final GuardedLists lists;
    private final List<Row> entries = new ArrayList<>();
    private final List<PathState.Fault> faults;
    private final List<SmtTerm> fixed = new ArrayList<>();

    /** The list of parts, or a list of one element that stands for the whole position. */
    private final Encoded pieces;

    /** @param eitherStarts whether each player may move first, whatever the rules say */
    public PositionSpace(StartEncoding start, boolean eitherStarts) {
        this.start = start;
        Rules rules = start.rules;
        requireProvable(rules, start.traits.kind());
        lists = new GuardedLists(start.table);
        hasMover = start.traits.kind().partisan();
        ExprEncoder exprs = start.encoder();
        Rules.Parts parts = rules.parts();
        pieces = parts == null ? lists.dense(List.of(lists.dense(List.of()))) : exprs.value(parts.source());
        List<Item> items = pieces instanceof Unbounded any
                ? List.of(new Item(
                        any.generic().guard().and(any.length().atLeast(1)),
                        any.generic().value()))
                : exprs.path().at(parts == null ? rules.starts().span() : parts.span(), () -> lists.items(pieces));
        Bindings example = bound(
                items.isEmpty()
                        ? lists.placeholder(Objects.requireNonNull(parts).type())
                        : items.get(0).value());
        layout = new PieceLayout(
                lists, start.traits.state(), variable -> Objects.requireNonNull(example.find(variable)));
        for (Item item : items) {
            List<SmtTerm> row = exprs.path().under(item.guard(), () -> layout.row(bound(item.value()), exprs.path()));
            for (SmtTerm mover : hasMover && eitherStarts
                    ? List.of(start.table.number(Values.FIRST), start.table.number(Values.SECOND))
                    : List.of(start.starter())) {
                entries.add(new Row(item.guard(), withMover(row, mover)));
            }
        }
        faults = Terms.joined(start.faults(), exprs.path().takeFaults());
        for (Variable variable : start.traits.fixed()) {
            Encoded value = start.bindings().find(variable);
            // A fold of it might depend on the position or the move, which its variable cannot.
            if (value != null && value.holdsUnbounded()) {
                throw new NotEncodable("play that reads a list of varying length").at(variable.span());
            } else if (value != null) {
                StartEncoding.terms(value).stream()
                        .filter(term -> !term.isConstant())
                        .forEach(fixed::add);
            }
        }
    }

    /** The rows that a case can start with. */
    public List<Row> entries() {
        return entries;
    }

    /** The ways in which a case can fail before its first move. */
    public List<PathState.Fault> faults() {
        return faults;
    }

    /** The terms that play reads and never changes, constants apart. */
    public List<SmtTerm> fixed() {
        return fixed;
    }

    public List<SmtTerm> parameters() {
        return SmtTerm.variables(fixed);
    }

    /** What the givens demand of the parameters alone. */
    public SmtTerm assumptions() {
        Set<SmtTerm> parameters = new LinkedHashSet<>(parameters());
        return start.table.all(start.allowed().conjuncts().stream()
                .filter(fact -> parameters.containsAll(SmtTerm.variables(List.of(fact))))
                .toList());
    }

    public List<PieceLayout.Cell> cells() {
        return hasMover
                ? Terms.joined(layout.cells(), List.of(new PieceLayout.Cell("me", TermRange.BIT)))
                : layout.cells();
    }

    /** For each variable of the givens that is all of a cell at the start, the term of that cell in this row. */
    public Map<SmtTerm, SmtTerm> asGivens(List<SmtTerm> row) {
        Map<SmtTerm, SmtTerm> renaming = new LinkedHashMap<>();
        List<SmtTerm> parameters = parameters();
        for (int i = 0; i < row.size() && !entries.isEmpty(); i++) {
            SmtTerm cell = entries.get(0).cells().get(i);
            if (cell.isVariable() && !parameters.contains(cell)) {
                renaming.putIfAbsent(cell, row.get(i));
            }
        }
        return renaming;
    }

    /** A function of the start's row with this mover; under {@code parts}, its xor over all the parts. */
    public SmtTerm atStart(Function<List<SmtTerm>, SmtTerm> function, SmtTerm mover) {
        ExprEncoder exprs = start.encoder();
        Function<Encoded, SmtTerm> ofPiece =
                piece -> function.apply(withMover(layout.row(bound(piece), exprs.path()), mover));
        return start.rules.parts() == null ? ofPiece.apply(pieces) : exprs.xor(pieces, ofPiece);
    }

    List<SmtTerm> withMover(List<SmtTerm> row, SmtTerm mover) {
        return hasMover ? Terms.joined(row, List.of(mover)) : row;
    }

    /** The values at the start, with those of one part. */
    Bindings bound(Encoded part) {
        Bindings bindings = start.bindings();
        Rules.Parts parts = start.rules.parts();
        if (parts != null) {
            parts.pattern().bind(part, lists::field, bindings::set);
        }
        return bindings;
    }

    private static void requireProvable(Rules rules, GameKind kind) {
        if (!kind.isDeterministic() || !kind.hasIntegerValues()) {
            throw new NotEncodable("a game with chance, simultaneous moves, or a value that is no int");
        } else if (rules.played() != null) {
            throw new NotEncodable("`played`").at(rules.played().span());
        } else if (kind.sum() && !kind.hasGrundyValues()) {
            throw new NotEncodable("a sum without Grundy values (" + kind.noGrundyBecause() + ")");
        }
    }
}
