package whowins.lang.types;

import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Mistake;
import whowins.lang.ir.Expr.Operator;
import whowins.lang.syntax.ExprSyntax;
import whowins.lang.types.TypeTerm.Form;

/**
 * An operator whose meaning depends on its operands' types: {@code + - * /}, a range or an index. A type may be unknown
 * yet, as that of a recursive call or of an empty list's elements is.
 */
final class OverloadedOperator {
    private final ExprSyntax node;
    private final TypeTerm left;
    private final TypeTerm right;
    private final NumericConversions numbers;
    private final TypeTerm result = TypeTerm.hole();
    private boolean decided;

    private OverloadedOperator(ExprSyntax node, TypeTerm left, TypeTerm right, NumericConversions numbers) {
        this.numbers = numbers;
        this.node = node;
        this.left = left;
        this.right = right;
    }

    /** The type of a binary operation, a range or an index, of operands with these types. */
    static TypeTerm result(
            ExprSyntax node, TypeTerm left, TypeTerm right, Unifier unifier, NumericConversions numbers) {
        OverloadedOperator overload = new OverloadedOperator(node, left, right, numbers);
        unifier.decide(overload);
        return overload.result;
    }

    /** Decides the operator and returns null, or returns the hole that it has to wait for. */
    @Nullable
    TypeTerm attempt(Unifier unifier) {
        if (decided || unifier.spreadsError(List.of(left, right, result), node.span())) {
            decided = true;
            return null;
        }
        TypeTerm awaited = node instanceof ExprSyntax.Binary binary
                ? arithmetic(binary, unifier)
                : node instanceof ExprSyntax.Index index ? index(index, unifier) : range(unifier);
        decided = awaited == null;
        return awaited == null ? null : awaited.actual();
    }

    /** Gives up, unless it is decided: what is still open in its result becomes the error type. */
    void abandon(Unifier unifier) {
        if (!decided) {
            decided = true;
            unifier.unify(result, TypeTerm.ERROR, node.span());
        }
    }

    /** Defaults each type that is still unknown to the simplest that fits. */
    void settle(Unifier unifier) {
        for (TypeTerm hole = attempt(unifier); hole != null; hole = attempt(unifier)) {
            unifier.expect(hole, guess(hole == left.actual()), node.span());
        }
    }

    private TypeTerm guess(boolean forLeft) {
        if (node instanceof ExprSyntax.Binary binary) {
            TypeTerm other = forLeft ? right : left;
            if (binary.operator() == Operator.MULTIPLY) {
                return result.is(Form.SEQUENCE) && !other.is(Form.SEQUENCE) ? result : TypeTerm.INT;
            } else if (result.is(Form.SEQUENCE)) {
                return result;
            } else if (other.is(Form.SEQUENCE)) {
                return binary.operator() == Operator.ADD
                        ? TypeTerm.list(TypeTerm.hole())
                        : TypeTerm.bag(TypeTerm.hole());
            }
        }
        return node instanceof ExprSyntax.Index && forLeft ? TypeTerm.list(TypeTerm.hole()) : TypeTerm.INT;
    }

    private @Nullable TypeTerm arithmetic(ExprSyntax.Binary binary, Unifier unifier) {
        Operator operator = binary.operator();
        if (left.is(Form.GAME) || right.is(Form.GAME)) {
            return ofGames(binary, unifier);
        } else if (operator == Operator.MULTIPLY) {
            if (left.is(Form.SEQUENCE) || right.is(Form.SEQUENCE)) {
                boolean listFirst = left.is(Form.SEQUENCE);
                expect(listFirst ? binary.right() : binary.left(), listFirst ? right : left, TypeTerm.INT, unifier);
                return give(TypeTerm.list((listFirst ? left : right).element()), unifier);
            } else if (left.is(Form.HOLE) || right.is(Form.HOLE)) {
                return left.is(Form.HOLE) ? left : right;
            }
        } else if (operator == Operator.ADD || operator == Operator.SUBTRACT) {
            if (left.is(Form.HOLE) && !right.is(Form.INT)) {
                return left;
            } else if (left.is(Form.SEQUENCE)) {
                return joinOrRemove(binary, unifier);
            }
        }
        TypeTerm number = numberType(binary);
        expect(binary.left(), left, number == TypeTerm.EXTENDED ? TypeTerm.INT : number, unifier);
        expect(binary.right(), right, number, unifier);
        return give(number, unifier);
    }

    /** Games are added and subtracted, and an int times a game is the sum of so many copies. */
    private @Nullable TypeTerm ofGames(ExprSyntax.Binary binary, Unifier unifier) {
        boolean isMultiple = binary.operator() == Operator.MULTIPLY;
        if (isMultiple
                && (left.is(Form.SEQUENCE) || right.is(Form.SEQUENCE) || (left.is(Form.GAME) && right.is(Form.GAME)))) {
            throw Mistake.inRules(node.span(), "a game value can be multiplied only by an int");
        } else if (!isMultiple && binary.operator() != Operator.ADD && binary.operator() != Operator.SUBTRACT) {
            throw Mistake.inRules(node.span(), "a game value takes only + and -, * by an int, and comparisons");
        }
        expect(binary.left(), left, isMultiple && !left.is(Form.GAME) ? TypeTerm.INT : TypeTerm.GAME, unifier);
        expect(binary.right(), right, isMultiple && !right.is(Form.GAME) ? TypeTerm.INT : TypeTerm.GAME, unifier);
        return give(TypeTerm.GAME, unifier);
    }

    /** Of the operators on an extended int, only negation keeps it so. */
    private TypeTerm numberType(ExprSyntax.Binary binary) {
        boolean takesFractions = switch (binary.operator()) {
            case ADD, SUBTRACT, MULTIPLY, DIVIDE -> true;
            default -> false;
        };
        if (takesFractions && (left.is(Form.FRACTION) || right.is(Form.FRACTION))) {
            return TypeTerm.FRACTION;
        }
        boolean negates = binary.operator() == Operator.SUBTRACT
                && binary.left() instanceof ExprSyntax.Int zero
                && zero.value() == 0;
        return negates && right.is(Form.EXTENDED) ? TypeTerm.EXTENDED : TypeTerm.INT;
    }

    private void expect(ExprSyntax operand, TypeTerm found, TypeTerm wanted, Unifier unifier) {
        unifier.expect(numbers.convert(operand, found, wanted), wanted, operand.span());
    }

    private @Nullable TypeTerm joinOrRemove(ExprSyntax.Binary binary, Unifier unifier) {
        if (binary.operator() == Operator.SUBTRACT
                && !unifier.unify(left, TypeTerm.bag(TypeTerm.hole()), node.span())) {
            throw Mistake.inRules(
                    binary.left().span(),
                    "'-' takes an int or a bag, but this is " + left.described()
                            + ". Make it a bag, or keep what you want with [x for x in xs if ...]");
        }
        TypeTerm joined = numbers.convert(binary.left(), left, NumericConversions.wider(left, right));
        expect(binary.right(), right, TypeTerm.listOrBag(joined.element()), unifier);
        return give(joined, unifier);
    }

    private @Nullable TypeTerm index(ExprSyntax.Index index, Unifier unifier) {
        if (left.is(Form.HOLE)) {
            return left;
        } else if (left.is(Form.TUPLE)) {
            int size = left.parts().size();
            if (index.index() instanceof ExprSyntax.Int literal && literal.value() >= 0 && literal.value() < size) {
                return give(left.parts().get((int) literal.value()), unifier);
            }
            throw Mistake.inRules(
                    index.index().span(),
                    "the index of this tuple must be a written number from 0 to " + (size - 1)
                            + ". To compute an index, use a list");
        } else if (!left.is(Form.SEQUENCE)) {
            throw Mistake.inRules(
                    index.target().span(), "only a list, bag or tuple has elements, but this is " + left.described());
        }
        unifier.expect(left.element(), result, node.span());
        if (right.is(Form.HOLE)) {
            return right;
        } else if (!right.is(Form.PLAYER)) {
            expect(index.index(), right, TypeTerm.INT, unifier);
        }
        return null;
    }

    /** The two ends have one type already. */
    private @Nullable TypeTerm range(Unifier unifier) {
        unifier.expect(TypeTerm.list(left), result, node.span());
        if (!left.is(Form.HOLE) && !left.is(Form.INT) && !left.is(Form.LETTER)) {
            throw Mistake.inRules(
                    node.span(), "a range runs between two ints or two letters, but each end is " + left.described());
        }
        return left.is(Form.HOLE) ? left : null;
    }

    private @Nullable TypeTerm give(TypeTerm type, Unifier unifier) {
        unifier.expect(type, result, node.span());
        return null;
    }
}
