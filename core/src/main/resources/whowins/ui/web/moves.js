// @ts-nocheck
// The legal moves, as buttons.
import { button, code, el, help } from './dom.js';
import { prospect } from './expectation.js';
import { number, outcome } from './wording.js';

const MOST_IN_ORDER = 20;
const MOST_SHOWN = 1000;

/**
 * A move that has a `value` shows where it leads. `onPick` is given the move's index. Those that are `best` are marked,
 * and come first when there are many.
 */
export function moveButtons(game, onPick, best) {
  const { moves } = game;
  const indexed = [...moves.entries()];
  if (moves.length > MOST_IN_ORDER) indexed.sort(([, a], [, b]) => best(b) - best(a));
  const buttons = indexed.slice(0, MOST_SHOWN).map(([index, move]) => {
    const leadsTo = move.value !== undefined && el('small', {}, (game.chance ? prospect : outcome)(game, move));
    const label = [code(move.move), move.odds && el('small', {}, `1 in ${number(BigInt(move.odds))}`), leadsTo];
    return button(label, () => onPick(index), { className: `move ${move.winner ?? ''} ${best(move) ? 'best' : ''}` });
  });
  return [
    el('div', { className: 'moves' }, buttons),
    moves.length > MOST_SHOWN && help(`These are ${MOST_SHOWN} of ${game.moreMoves ? 'more than ' : ''}${number(moves.length)} moves.`),
  ];
}
