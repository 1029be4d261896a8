package whowins.spark;

import java.io.Serializable;

/**
 * What some rows add up to.
 *
 * @param wins the positions whose value is above 0
 * @param digest the sum of the keys' hashes, which does not depend on their order
 */
record Tally(long positions, long words, long wins, long losses, long digest) implements Serializable {
    static final Tally NONE = new Tally(0, 0, 0, 0, 0);

    Tally plus(Tally other) {
        return new Tally(
                positions + other.positions,
                words + other.words,
                wins + other.wins,
                losses + other.losses,
                digest + other.digest);
    }

    Tally plus(KeyedValue row) {
        return plus(new Tally(
                1, row.key().length, row.value() > 0 ? 1 : 0, row.value() < 0 ? 1 : 0, Outbox.hash(row.key())));
    }

    long draws() {
        return positions - wins - losses;
    }
}
