/** Matrix games from files: tables as spreadsheets and people write them, and Gambit's {@code .nfg}. */
@NullMarked
package whowins.input.payoff;

import org.jspecify.annotations.NullMarked;
