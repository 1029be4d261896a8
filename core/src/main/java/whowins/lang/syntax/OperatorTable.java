package whowins.lang.syntax;

import org.jspecify.annotations.Nullable;
import whowins.lang.ir.Expr.Operator;
import whowins.lang.ir.Expr.Relation;
import whowins.lang.syntax.Token.Kind;

/** What each operator means, and how tightly it binds: a higher level binds tighter. */
final class OperatorTable {
    static final int WHERE = -2;
    static final int IFF = -1;
    static final int CONDITIONAL = 0;
    static final int OR = 1;
    static final int AND = 2;
    static final int NOT = 3;
    static final int COMPARISON = 4;
    static final int RANGE = 5;
    /** The loosest arithmetic, of which a range's ends are made. */
    static final int ARITHMETIC = 6;

    static final int SIGN = 12;
    static final int POWER = 13;
    static final int ATOM = 14;

    private OperatorTable() {}

    /** The level of a token that stands after an operand; 0 when it is no operator. */
    static int level(Token token) {
        return token.kind() == Kind.SYMBOL || token.kind() == Kind.NAME ? level(token.text()) : 0;
    }

    static int level(String symbol) {
        return switch (symbol) {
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
            case "**" -> POWER;
            default -> 0;
        };
    }

    static Operator arithmetic(String symbol) {
        for (Operator operator : Operator.values()) {
            if (operator.symbol.equals(symbol)) {
                return operator;
            }
        }
        throw new IllegalArgumentException(symbol);
    }

    /** The relation that starts with this token. */
    static Relation relation(String token) {
        for (Relation relation : Relation.values()) {
            if (relation.symbol.equals(token.equals("not") ? "not in" : token)) {
                return relation;
            }
        }
        throw new IllegalArgumentException(token);
    }

    /** The operator of {@code +=} and its like. */
    static @Nullable Operator update(Token token) {
        String symbol = token.text();
        boolean updates =
                token.kind() == Kind.SYMBOL && symbol.length() > 1 && symbol.endsWith("=") && level(token) == 0;
        return updates ? arithmetic(symbol.substring(0, symbol.length() - 1)) : null;
    }
}
