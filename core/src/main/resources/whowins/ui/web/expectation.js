// Expected values in words, for games with chance and those in which both move at once.
import { approximate } from './wording.js';

/**
 * @typedef {object} Value as the server writes it
 * @property {string} value
 * @property {string | null} winner null when an estimate is too near 0
 * @property {number} [error]
 */

/** @typedef {{ names: Record<string, string>, scored: boolean }} Game */

/** The value of a game without points tells only this sum, since a draw may be possible. */
export const DRAWS = 'a draw counts as half';

/** A longer fraction would bury what stands around it. */
const LONGEST_FRACTION = 40;
const LONGEST_BRIEF = 12;

/** @param {Value} value */
export function inFull({ value, error = 0 }) {
  if (error > 0) return `${value}, to within ${error}`;
  if (!value.includes('/')) return value;
  const decimal = `about ${approximate(value).toPrecision(6)}`;
  return value.length > LONGEST_FRACTION ? decimal : `${value}, ${decimal}`;
}

/** @param {Value} value */
export function brief({ value, error = 0 }) {
  const isShort = error === 0 && (value.length <= LONGEST_BRIEF || !value.includes('/'));
  return isShort ? value : `about ${approximate(value).toFixed(4)}`;
}

/**
 * Only a certainty is written as 0% or 100%.
 * @param {Value} value P(win) − P(loss)
 * @param {boolean} [isOwn] whether it is the value of the player whose chance is wanted
 */
export function chanceToWin({ value }, isOwn = true) {
  const share = 50 + (isOwn ? 50 : -50) * approximate(value);
  if (Math.abs(Number(value)) === 1 && !value.includes('.')) return `${share}%`;
  const rounded = Number(share.toFixed(2));
  if (rounded <= 0) return 'under 0.01%';
  return rounded >= 100 ? 'over 99.99%' : `${rounded}%`;
}

/**
 * @param {Game} game
 * @param {Value} value
 */
export function whoIsAhead(game, { winner }) {
  if (winner === null) return 'too close to say who is ahead';
  return winner === 'nobody' ? 'the game is even' : `${game.names[winner]} is ahead`;
}

/**
 * What a move or an outcome leads to, on its button.
 * @param {Game & { mover: string }} game
 * @param {Value} value first's
 */
export function prospect(game, value) {
  if (game.scored) return `${game.names.first} expects ${brief(value)}`;
  return `${game.names[game.mover]} wins ${chanceToWin(value, game.mover === 'first')}`;
}

/**
 * The sentences under the headline of a game of turns with chance.
 * @param {Game & Value} game
 */
export function expectations(game) {
  const { first, second } = game.names;
  if (!game.scored) {
    return [
      `Chance to win (${DRAWS}): ${first} ${chanceToWin(game)}, ${second} ${chanceToWin(game, false)}.`,
      `P(win) − P(loss) for ${first} is ${inFull(game)}.`,
    ];
  }
  const endless = game.value.endsWith('infinity') ? ` Play may go on for ever, which ${game.value === 'infinity' ? first : second} wins.` : '';
  return [`The expected margin for ${first} is ${inFull(game)}.${endless}`];
}
