// @ts-nocheck
// The phrases that panels share. `game` is any result that has `names` and `scored`.
import { code, el } from './dom.js';

export const number = n => n.toLocaleString('en');

export const count = (n, noun) => `${number(n)} ${noun}${n === 1 ? '' : 's'}`;

/** A message, with what it has in backquotes as code. */
export const withCode = text => text.split('`').map((piece, i) => (i % 2 ? code(piece) : piece));

export const player = (game, who) => el('span', { className: `tinted ${who}` }, game.names[who]);

/** A score that is a word or a list. */
export const ordinal = value => value || 'the empty word';

/** What chance drew in a turn. */
export const drawn = turn => turn.drawn?.length > 0 && [' and chance gave ', code(turn.drawn.join(', then '))];

/** In a game without chance. Values stay text, as a JavaScript number would round a large one. */
export function outcome(game, { winner, value }) {
  if (game.valueKind === 'ordinal') return `the score is ${ordinal(value)}`;
  if (winner === 'nobody') return 'a draw';
  if (value.endsWith('infinity')) return `${game.names[winner]} wins by endless play`;
  return `${game.names[winner]} wins${game.scored ? ` by ${value.replace('-', '')}` : ''}`;
}

export const percent = share => `${(100 * share).toFixed(1)}%`;

/** From an integer, a decimal, an infinity or `p/q`, whose terms may each be too large for a number. */
export function approximate(text) {
  const [p, q] = text.split('/');
  const SCALE = 10n ** 18n;
  return q === undefined ? Number(p.replace('inf', 'Inf')) : Number(BigInt(p) * SCALE / BigInt(q)) / Number(SCALE);
}
