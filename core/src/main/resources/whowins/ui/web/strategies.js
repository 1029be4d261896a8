// @ts-nocheck
// The solution of a game in which both players move at once.
import { code, el, help, tableSection, verdict } from './dom.js';
import { inFull, whoIsAhead } from './expectation.js';
import { approximate, percent } from './wording.js';

/** A longer fraction would bury what stands around it. */
const LONGEST_FRACTION = 40;

function strategy(game, who) {
  // An object puts keys that look like natural numbers first, so the written order is lost either way.
  const order = new Intl.Collator('en', { numeric: true });
  const choices = Object.entries(game.strategies[who]).sort(([a], [b]) => a - b || order.compare(a, b));
  const row = ([choice, probability]) => {
    const share = approximate(probability);
    const shown = game.exact && probability.length <= LONGEST_FRACTION ? probability : share.toFixed(9);
    return [code(choice), code(shown), percent(share), el('meter', { value: share, ariaHidden: true })];
  };
  return tableSection(`${game.names[who]} chooses`, ['choice', 'probability', 'share', ''], choices.map(row));
}

/** `shown` is the position, and all else that stands under the headline. */
export function mixedView(game, shown) {
  const over = Object.keys(game.strategies.first).length === 0;
  const measure = game.scored ? `The ${over ? '' : 'expected '}margin` : 'P(win) − P(loss)';
  return [
    verdict(
      game.winner ?? 'nobody',
      `${over ? 'The game is over' : 'With best play'}: ${whoIsAhead(game, game)}`,
      shown,
      el('p', {}, `${measure} for ${game.names.first} is ${inFull(game)}.`),
    ),
    !game.exact && help('The exact fractions grow too long, so the probabilities are approximate.'),
    strategy(game, 'first'),
    strategy(game, 'second'),
  ];
}
