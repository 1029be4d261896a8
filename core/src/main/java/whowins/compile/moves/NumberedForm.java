package whowins.compile.moves;

import java.util.List;
import java.util.Set;
import whowins.compile.expr.ExprCompiler;
import whowins.compile.expr.MethodBuilder;
import whowins.compile.keys.NumberedKeys;
import whowins.lang.ir.Rules;
import whowins.lang.ir.Type;
import whowins.lang.ir.Variable;
import whowins.passes.analysis.PlayTraits;

/** Keys from a {@link NumberedKeys}. One class in this form serves every case of a game. */
public final class NumberedForm extends KeyedForm {
    public NumberedForm(Rules rules, PlayTraits traits) {
        super(rules, traits);
    }

    @Override
    public void load(MethodBuilder code, List<Variable> wanted) {
        PlayForm.loadFromArray(code, traits.state(), wanted);
    }

    @Override
    public void pushKey(MethodBuilder code, List<Variable> values, Set<Variable> changed) {
        code.self();
        code.callBase("beginRow");
        for (Variable value : values) {
            Type type = value.type();
            ExprCompiler.read(code, value);
            code.call(NumberedKeys.class, type.isScalar() ? "putScalar" : type.isFlat() ? "putFlat" : "putNested");
        }
        code.call(NumberedKeys.class, "end");
    }
}
