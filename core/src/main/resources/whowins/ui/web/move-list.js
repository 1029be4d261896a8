// The legal moves as buttons, a stretch at a time: for the keyboard, for screen readers, and for moves that change no cell.
import { once } from './clicks.js';
import { button, code, el, help } from './dom.js';
import { prospect } from './expectation.js';
import { toneOf } from './scene.js';
import { number, outcome } from './wording.js';

/** @typedef {import('./scene.js').Game} Game */
/** @typedef {import('./scene.js').Move} Move */

/** @typedef {{ from?: string, find?: string }} Stretch where the list starts, and a text that its moves contain */

/**
 * @typedef {object} Options
 * @property {(pick: string) => void} onPick
 * @property {(move: Move) => boolean} isBest such moves are marked, and come first when there are many
 * @property {Stretch} stretch
 * @property {(stretch: Stretch) => void} onStretch
 */

export const MOST_LISTED = 1000;
const MOST_IN_ORDER = 20;

/**
 * @param {Game} game
 * @param {Move} move
 * @param {Options} options
 */
function moveButton(game, move, { onPick, isBest }) {
  const { value, winner = null } = move;
  const leadsTo = value !== undefined && (game.chance || game.simultaneous ? prospect : outcome)(game, { value, winner });
  const label = [code(move.move), move.odds && el('small', {}, `1 in ${number(BigInt(move.odds))}`), leadsTo && el('small', {}, leadsTo)];
  return button(label, once(() => onPick(move.pick)), { className: `move ${toneOf(game, move)} ${isBest(move) ? 'best' : ''}` });
}

/**
 * @param {Game} game
 * @param {Options} options
 */
function pager(game, { stretch: { from = '0', find = '' }, onStretch }) {
  const first = Number(from);
  const listed = game.moves.filter(move => move.pick !== 'best').length;
  const total = `${game.countIsWhole ? '' : 'more than '}${number(game.moveCount)}`;
  const sought = el('input', { value: find, name: 'find', autocomplete: 'off' });
  const start = el('input', { value: first + 1, name: 'from', type: 'number', min: 1, required: true });
  /** @param {SubmitEvent} event */
  const onsubmit = event => {
    event.preventDefault();
    onStretch({ from: String(start.valueAsNumber - 1), find: sought.value });
  };
  /**
   * @param {string} label
   * @param {number | null} to
   */
  const step = (label, to) => button(label, () => onStretch({ from: String(to), find }), { disabled: to === null });
  const searched = `${number(first + 1)} to ${number(game.next ?? game.moveCount)} of ${total}`;
  return el('form', { className: 'pager', onsubmit },
    first >= game.moveCount ? help(`There are only ${total} moves.`) : help(find ? `Among moves ${searched}, ${number(listed)} ${listed === 1 ? 'has' : 'have'} this text.` : `Moves ${searched}.`),
    el('label', { className: 'wide' }, 'Find a move', sought),
    el('label', { className: 'short' }, 'From number', start),
    el('button', {}, 'List'),
    step('Earlier', first === 0 ? null : Math.max(0, find ? 0 : first - MOST_LISTED)),
    step('Later', game.next));
}

/**
 * @param {Game} game
 * @param {Options} options
 */
export function moveList(game, options) {
  const { isBest, stretch } = options;
  const moves = game.moves.length > MOST_IN_ORDER ? game.moves.toSorted((a, b) => Number(isBest(b)) - Number(isBest(a))) : game.moves;
  const isPartial = game.next !== null || stretch.from !== undefined;
  return [el('div', { className: 'moves' }, moves.map(move => moveButton(game, move, options))), isPartial && pager(game, options)];
}
