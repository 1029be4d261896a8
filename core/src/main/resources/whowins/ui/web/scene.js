// A drawn position as the server describes it. See "Routes" in the manual's page about this page.

/** @typedef {'first' | 'second'} Side */

/** @typedef {[figure: number, row: number, column: number]} Cell */

/**
 * @typedef {object} Figure
 * @property {'board' | 'tiles' | 'text' | 'heaps' | 'graph'} kind
 * @property {string} label
 * @property {string[][]} rows
 * @property {number} [firstVertex]
 * @property {[number, number][]} [edges]
 * @property {boolean} [directed]
 */

/** @typedef {{ pick: string, move: string, cells: Cell[] }} Target a move, and the cells that it changes */

/**
 * @typedef {object} Scene
 * @property {Figure[]} figures
 * @property {Record<Side, string>} marks
 * @property {{ mover: Side, cells: Cell[] }[]} trail
 * @property {Target[]} targets
 */

/**
 * @typedef {object} Move an entry of the list of moves; it has a value only where that was asked for
 * @property {string} pick
 * @property {string} move
 * @property {string} [value]
 * @property {string | null} [winner]
 * @property {boolean} [best]
 * @property {string} [odds]
 */

/**
 * @typedef {object} Game what Solve and Play both have
 * @property {Scene} scene
 * @property {string[]} board
 * @property {string} position
 * @property {Record<string, string>} names
 * @property {Side} mover
 * @property {Move[]} moves
 * @property {number} moveCount
 * @property {boolean} countIsWhole
 * @property {number | null} next
 * @property {boolean} scored
 * @property {boolean} chance
 * @property {boolean} simultaneous
 */

/** The column of the cell that stands for a whole heap. */
export const HEAD = -1;

/** A vertex or an edge that play has removed. */
export const ABSENT = '×';

/** @param {Cell} cell */
export const keyOf = cell => cell.join(',');

/** @param {string | undefined} content */
export const isBlank = content => !content || content === '.' || content === ' ';

/**
 * How a move turns out for the one who makes it. With points or luck, what counts is whether it is the best.
 * @param {Game} game
 * @param {Move | undefined} move
 * @returns {'good' | 'bad' | 'nobody' | ''}
 */
export function toneOf(game, move) {
  if (move?.value === undefined || move.odds) return '';
  if (game.scored || game.chance || game.simultaneous) return move.best ? 'good' : 'bad';
  if (move.winner === 'nobody') return 'nobody';
  return move.winner === game.mover ? 'good' : 'bad';
}
