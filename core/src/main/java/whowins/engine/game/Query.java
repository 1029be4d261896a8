package whowins.engine.game;

import whowins.compile.expr.CompiledExpressions;
import whowins.lang.ir.Expr;

/** A compiled question about a case, such as a claim. It sees what {@code print} sees. */
public record Query(Expr expr, CompiledExpressions expressions) {
    public String text() {
        return expr.span().text();
    }
}
