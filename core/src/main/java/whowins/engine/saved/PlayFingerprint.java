package whowins.engine.saved;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import whowins.base.Span;
import whowins.engine.game.CompiledGame;
import whowins.lang.ir.Rules;
import whowins.lang.ir.UserFunction;
import whowins.lang.ir.Variable;

/**
 * The fingerprint of a transformed game, which has no text: that of its typed tree, without the places in the source. A release that
 * transforms the rules in another way so passes over the old values, and cannot misread them.
 */
final class PlayFingerprint {
    private final Fingerprint.Builder builder = new Fingerprint.Builder();

    /** The variables and functions met so far, numbered. */
    private final IdentityHashMap<Object, Integer> declared = new IdentityHashMap<>();

    private PlayFingerprint() {}

    static Fingerprint of(CompiledGame game) {
        Rules rules = game.rules();
        PlayFingerprint tree = new PlayFingerprint();
        tree.add(List.of(
                game.traits().state(),
                game.traits().fixed(),
                game.kind().sum(),
                rules.moves(),
                rules.ends(),
                rules.stuck(),
                rules.scored(),
                rules.forever()));
        return tree.builder.build();
    }

    private void add(@Nullable Object node) {
        if (node instanceof Variable || node instanceof UserFunction) {
            addDeclared(node);
        } else if (node instanceof Collection<?> all) {
            builder.text("[");
            all.forEach(this::add);
            builder.text("]");
        } else if (node instanceof Object[] nested) {
            add(Arrays.asList(nested));
        } else if (node instanceof long[] flat) {
            builder.text("flat").words(flat);
        } else if (node instanceof Record && !(node instanceof Span)) {
            builder.text(node.getClass().getSimpleName());
            for (RecordComponent component : node.getClass().getRecordComponents()) {
                add(read(component.getAccessor(), node));
            }
        } else if (!(node instanceof Span)) {
            builder.text(node instanceof Enum<?> constant ? constant.name() : String.valueOf(node));
        }
    }

    private void addDeclared(Object node) {
        boolean isNew = declared.putIfAbsent(node, declared.size()) == null;
        builder.text("#" + declared.get(node));
        if (isNew && node instanceof UserFunction function) {
            add(List.of(function.parameters(), function.body()));
        } else if (isNew) {
            add(((Variable) node).type());
        }
    }

    private static @Nullable Object read(Method accessor, Object node) {
        try {
            accessor.setAccessible(true);
            return accessor.invoke(node);
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError(accessor.toString(), impossible);
        }
    }
}
