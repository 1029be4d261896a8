// Positions as text that the field "Position" takes back: with the mover, and with the givens that play depends on.

/**
 * @typedef {object} Shown
 * @property {string} position
 * @property {string} resumable the same in full, after those givens
 * @property {string} mover
 * @property {Record<string, string>} names
 * @property {boolean} simultaneous
 */

/** Past these lengths the givens are left out, and are asked for if the position is given back. */
const LONGEST_IN_FULL = 600;
const LONGEST_IN_A_ROW = 40;

/**
 * @param {Shown} game
 * @param {string | undefined} mover
 */
const lead = (game, mover) => (game.simultaneous ? 'Both move at once: ' : (mover && `${game.names[mover]} to move: `) ?? '');

/** @param {Shown} game */
export const inFull = game => lead(game, game.mover) + (game.resumable.length <= LONGEST_IN_FULL ? game.resumable : game.position);

/**
 * @param {Shown} game
 * @param {{ mover: string, position: string }[]} steps
 * @param {number} index
 * @param {string} [lastMover] who is to move after the last step, if that is known
 */
export function leftBy(game, steps, index, lastMover) {
  const givens = game.resumable.endsWith(game.position) ? game.resumable.slice(0, -game.position.length) : '';
  return lead(game, steps[index + 1]?.mover ?? lastMover) + (givens.length <= LONGEST_IN_A_ROW ? givens : '') + steps[index].position;
}
