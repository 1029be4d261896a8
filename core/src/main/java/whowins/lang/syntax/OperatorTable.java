package whowins.lang.syntax;

import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Expr.Operator;
import whowins.lang.ir.Expr.Relation;
import whowins.lang.syntax.Token.Kind;

/** What each operator means, and how tightly it binds: a higher level binds tighter. */
final class OperatorTable {
    static final int OR = 1;
    static final int AND = 2;
    static final int NOT = 3;
    static final int COMPARISON = 4;
    static final int RANGE = 5;
    /** The loosest arithmetic, of which a range's ends are made. */
    static final int ARITHMETIC = 6;

    static final int SIGN = 12;

    private OperatorTable() {}

    /** The level of a token that stands after an operand; 0 when it is no operator. */
    static int level(Token token) {
        if (token.kind() != Kind.SYMBOL && token.kind() != Kind.NAME) {
            return 0;
        }
        return switch (token.text()) {
            case "or" -> OR;
            case "and" -> AND;
            case "==", "!=", "<", "<=", ">", ">=", "in", "not" -> COMPARISON;
            case ".." -> RANGE;
            case "|" -> ARITHMETIC;
            case "^" -> ARITHMETIC + 1;
            case "&" -> ARITHMETIC + 2;
            case "<<", ">>" -> ARITHMETIC + 3;
            case "+", "-" -> ARITHMETIC + 4;
            case "*", "/", "%" -> ARITHMETIC + 5;
            case "**" -> SIGN + 1;
            default -> 0;
        };
    }

    static Operator arithmetic(String symbol) {
        return switch (symbol) {
            case "+" -> Operator.ADD;
            case "-" -> Operator.SUBTRACT;
            case "*" -> Operator.MULTIPLY;
            case "/" -> Operator.DIVIDE;
            case "%" -> Operator.REMAINDER;
            case "**" -> Operator.POWER;
            case "&" -> Operator.AND;
            case "|" -> Operator.OR;
            case "^" -> Operator.XOR;
            case "<<" -> Operator.SHIFT_LEFT;
            case ">>" -> Operator.SHIFT_RIGHT;
            default -> throw new IllegalArgumentException(symbol);
        };
    }

    static Relation relation(String symbol) {
        return switch (symbol) {
            case "==" -> Relation.EQUAL;
            case "!=" -> Relation.NOT_EQUAL;
            case "<" -> Relation.LESS;
            case "<=" -> Relation.LESS_OR_EQUAL;
            case ">" -> Relation.GREATER;
            case ">=" -> Relation.GREATER_OR_EQUAL;
            case "in" -> Relation.IN;
            case "not" -> Relation.NOT_IN;
            default -> throw new IllegalArgumentException(symbol);
        };
    }

    /** The operator of {@code +=} and its like. */
    static @Nullable Operator update(Token token) {
        String symbol = token.text();
        boolean updates =
                token.kind() == Kind.SYMBOL && symbol.length() > 1 && symbol.endsWith("=") && level(token) == 0;
        return updates ? arithmetic(symbol.substring(0, symbol.length() - 1)) : null;
    }
}
