package whowins.lang.types;

import java.util.Objects;
import whowins.lang.ir.Expr;
import whowins.lang.ir.InputType;
import whowins.lang.syntax.ExprSyntax;
import whowins.lang.syntax.InputSyntax;

/** Builds a given's checked input type, once inference has finished. */
record InputTypeBuilder(ExprBuilder values) implements InputSyntax.Visitor<InputType> {
    @Override
    public InputType visit(InputSyntax.Int range) {
        return new InputType.Int(values.expr(range.low()), values.expr(range.high()));
    }

    @Override
    public InputType visit(InputSyntax.Tuple tuple) {
        return new InputType.Tuple(tuple.elements().stream()
                .<InputType>map(each -> each.accept(this))
                .toList());
    }

    @Override
    public InputType visit(InputSyntax.Sequence list) {
        return new InputType.Sequence(length(list.length()), list.element().accept(this));
    }

    @Override
    public InputType visit(InputSyntax.Text text) {
        return new InputType.Text(text.isLine(), length(text.length()), values.expr(text.alphabet()));
    }

    @Override
    public InputType visit(InputSyntax.Structure structure) {
        return new InputType.Structure(
                structure.kind(),
                values.expr(structure.vertices()),
                values.optional(structure.edges()),
                structure.label() == null ? null : structure.label().accept(this));
    }

    @Override
    public InputType visit(InputSyntax.Choice choice) {
        return new InputType.Choice(choice.words());
    }

    private InputType.Length length(ExprSyntax length) {
        if (length instanceof ExprSyntax.Range range) {
            return new InputType.Length(
                    values.expr(range.low()), values.expr(Objects.requireNonNull(range.high())), true);
        }
        Expr exact = values.expr(length);
        return new InputType.Length(exact, exact, false);
    }
}
