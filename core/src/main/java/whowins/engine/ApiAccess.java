package whowins.engine;

import java.lang.invoke.MethodHandles;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import whowins.base.Meter;
import whowins.engine.explain.Explanation;
import whowins.engine.game.CompiledGame;
import whowins.lang.ir.Rules;

/**
 * Lends the package-private side of the public API to the facade, as the JDK's "shared secrets" do: Java has no friend
 * packages, and a public member would become API. The API lies above this package, so its types are parameters here.
 *
 * @param <G> the public game
 * @param <B> the public budget
 */
public abstract class ApiAccess<G, B> {
    private static volatile @Nullable ApiAccess<?, ?> registered;

    /** Called once, as the class {@code G} is initialised. */
    public final void register() {
        registered = this;
    }

    @SuppressWarnings("unchecked") // There is one subclass.
    public static <G, B> ApiAccess<G, B> of(Class<G> game) {
        try {
            MethodHandles.lookup().ensureInitialized(game);
        } catch (IllegalAccessException impossible) {
            throw new AssertionError(impossible);
        }
        return (ApiAccess<G, B>) Objects.requireNonNull(registered);
    }

    /** Runs work as every API call does: on a deep stack, within the budget, and failing with the public exceptions. */
    public abstract <T> T call(B budget, Function<Meter, T> work);

    public abstract Rules rules(G game);

    /** The constants that have been replaced, by name. */
    public abstract Map<String, String> settings(G game);

    /** Compiles the game on first use. */
    public abstract CompiledGame compiled(G game, Meter meter);

    /** The public form of an explanation. */
    public abstract <S> S solution(Explanation explanation, Class<S> type);

    /** The public exception for an inner one or for a lack of memory; any other failure as it is. */
    public abstract Throwable published(Throwable failure);
}
