package whowins.compile.expr;

import whowins.compile.keys.ValueCodec;

/** Where a variable's value is while compiled code runs. */
public sealed interface VariableStorage {
    /** A JVM local. */
    record Local(int slot) implements VariableStorage {}

    /** A list that stays packed, in a JVM local of type long. */
    record Packed(int slot, ValueCodec codec) implements VariableStorage {}

    /** Known when the class is made. */
    record Constant(Object value) implements VariableStorage {}

    /** A field of the generated class. */
    record Field(String name) implements VariableStorage {}

    /** The variable's slot in {@link GeneratedExpressions#slots}. */
    record Global() implements VariableStorage {}
}
