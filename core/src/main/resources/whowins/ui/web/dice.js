// Shows what chance drew.
import { code, el } from './dom.js';

/** The places of the pips of each face, in a grid of three by three. */
const PIPS = new Map(Object.entries({ 1: '4', 2: '08', 3: '048', 4: '0268', 5: '02468', 6: '023568' }));

/** @param {string} drawn a number up to 6 is a die's face */
function token(drawn) {
  const pips = PIPS.get(drawn);
  if (!pips) return el('span', { className: 'drawn' }, code(drawn));
  return el('span', { className: 'die' }, Array.from({ length: 9 }, (_, i) => el('i', { className: pips.includes(String(i)) ? 'pip' : '' })));
}

/**
 * The words say the same, so a screen reader skips it.
 * @param {{ mover: string, drawn: string[] }[]} turns
 */
export function rolls(turns) {
  const lucky = turns.filter(turn => turn.drawn.length > 0);
  return lucky.length > 0
    && el('div', { className: 'rolls', ariaHidden: true }, lucky.map(turn => el('span', { className: turn.mover }, turn.drawn.map(token))));
}
