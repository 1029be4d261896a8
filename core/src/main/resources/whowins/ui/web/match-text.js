// What Play says: whose move it is, the hint, the result and the lesson.
import { code, el } from './dom.js';
import { brief, chanceToWin, DRAWS } from './expectation.js';
import { drawn, ordinal, percent, player } from './wording.js';

/** @typedef {import('./expectation.js').Value} Value */
/** @typedef {import('./scene.js').Side} Side */
/** @typedef {{ move: string, probability: number }} Advice */
/** @typedef {{ mover: Side, move: string, answer: string | null, drawn: string[], position: string }} Turn */

/**
 * @typedef {object} MatchOnly
 * @property {boolean} alone whether the opponent is whowins
 * @property {Side} side the user's; between two people, that of the one to move
 * @property {Turn[]} turns
 * @property {Record<Side, string>} points
 * @property {string} valueKind
 * @property {Value} standing
 * @property {Advice[]} hint
 * @property {Side | 'nobody'} [winner]
 * @property {string} margin
 * @property {number} [slip]
 * @property {Advice[]} missed
 * @property {Value} atStart
 * @property {Value} beforeSlip
 * @property {Value} afterSlip
 */

/** @typedef {import('./scene.js').Game & MatchOnly} Match */

const MOST_ADVISED = 8;

/** @param {Match} match */
const isOfLuck = match => match.chance || match.simultaneous;

/** @param {Side} side */
export const opponentOf = side => (side === 'first' ? 'second' : 'first');

/**
 * @param {Match} match
 * @param {Side} side
 */
function withMark(match, side) {
  const mark = match.scene.marks[side] === match.names[side] ? '' : match.scene.marks[side];
  const disc = el('i', { className: `disc ${side}`, ariaHidden: true }, mark);
  return [disc, ' ', player(match, side), mark !== '' && ` (${mark})`];
}

/** @param {Match} match */
export function sides(match) {
  const { side, points, alone } = match;
  /** @param {Side} who */
  const named = who => [withMark(match, who), match.scored && match.valueKind !== 'ordinal' && `, with ${points[who]} point${points[who] === '1' ? '' : 's'}`];
  return el('p', { className: 'sides' }, alone
    ? ['You are ', named(side), '; whowins is ', named(opponentOf(side)), '.']
    : [named('first'), ' against ', named('second'), '.']);
}

/** @param {Match} match */
export function aim({ valueKind, side, alone, names }) {
  return valueKind === 'ordinal' && el('p', {}, `${alone ? 'You want' : `${names[side]} wants`} the score ${side === 'first' ? 'late' : 'early'} in the dictionary.`);
}

/**
 * @param {Match} match
 * @returns {Turn[]} the user's last move and the replies to it; between two people, the last move
 */
export function recentTurns({ turns, side, alone }) {
  return turns.slice(alone ? Math.max(0, turns.findLastIndex(turn => turn.mover === side)) : -1);
}

/** @param {Match} match */
export function lastMoves(match) {
  /** @param {Side} side */
  const who = side => (match.alone && side === match.side ? 'You' : player(match, side));
  return el('p', {}, recentTurns(match).map((turn, i, turns) => [
    turn.mover === turns[i - 1]?.mover ? 'Then ' : [who(turn.mover), ' played '],
    code(turn.move),
    turn.answer !== null && [', and ', who(opponentOf(turn.mover)), ' played ', code(turn.answer)],
    drawn(turn),
    '. ',
  ]));
}

/**
 * @param {Match} match
 * @param {Advice[]} moves
 */
function advice(match, moves) {
  if (match.simultaneous && moves.length > 1) {
    return ['a mix of ', moves.map(({ move, probability }, i) => [i > 0 && ', ', code(move), ` (${percent(probability)})`])];
  }
  const others = moves.length > MOST_ADVISED && ` or ${moves.length - MOST_ADVISED} more`;
  return [moves.slice(0, MOST_ADVISED).map(({ move }, i) => [i > 0 && ' or ', code(move)]), others];
}

/**
 * What a player's prospects are measured by in a game of luck.
 * @param {Match} match
 */
const measure = match => (match.scored
  ? { name: 'expected margin', write: brief, note: '' }
  : { name: 'chance to win', write: chanceToWin, note: ` (${DRAWS})` });

/** @param {Match} match */
function outlook(match) {
  const { standing, side } = match;
  if (isOfLuck(match)) {
    const { name, write, note } = measure(match);
    return `Your ${name} is then ${write(standing)}${note}.`;
  }
  if (match.valueKind === 'ordinal') return `The score is then ${ordinal(standing.value)}.`;
  if (standing.winner === 'nobody') return 'That holds the draw.';
  const margin = standing.value.endsWith('infinity') ? ' by endless play' : ` by ${standing.value.replace('-', '')}`;
  const by = match.scored ? margin : '';
  return standing.winner === side ? `That wins${by}.` : `But the game is lost${by}, unless ${match.names[opponentOf(side)]} errs${match.alone ? ', which whowins never does' : ''}.`;
}

/** @param {Match} match */
export const hintText = match => el('p', {}, 'Best play is ', advice(match, match.hint), '. ', outlook(match));

/**
 * With luck a result says little of the moves, so they are judged by what could be expected when they were made.
 * @param {Match} match
 */
export function lesson(match) {
  const slipped = match.slip !== undefined && match.turns[match.slip - 1];
  const lost = match.winner === opponentOf(match.side);
  if (isOfLuck(match) && slipped) {
    const { name, write, note } = measure(match);
    return [
      `Your costliest mistake was move ${match.slip}, `, code(slipped.move), `. It left your ${name} at ${write(match.afterSlip)}, where `,
      advice(match, match.missed), ` kept it at ${write(match.beforeSlip)}${note}.`,
    ];
  }
  if (isOfLuck(match)) {
    const why = match.atStart.winner === opponentOf(match.side) ? 'the odds were against you from the start' : 'you were unlucky';
    return `You made no mistake${lost ? `: ${why}` : ''}.`;
  }
  if (slipped) return [`It turned at move ${match.slip}, `, code(slipped.move), ', where best play was ', advice(match, match.missed), '.'];
  if (match.valueKind === 'ordinal') return 'That is the best that you could get.';
  return lost && 'The game was lost from the start. Try the other side.';
}

/**
 * @param {Match} match
 * @returns {[tone: string, text: string]}
 */
export function headline(match) {
  const { winner, side, alone, names } = match;
  if (!winner) return [`${side} to-move`, alone ? 'Your move' : `${names[side]} to ${match.simultaneous ? 'choose, unseen' : 'move'}`];
  if (winner === 'nobody') return [winner, match.valueKind === 'ordinal' ? `The score is ${ordinal(match.standing.value)}` : 'A draw'];
  const by = match.scored ? ` by ${match.margin}` : '';
  if (!alone) return [winner, `${names[winner]} wins${by}`];
  return winner === side ? ['good', `You win${by}`] : ['bad', `You lose${by}`];
}
