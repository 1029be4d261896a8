// @ts-nocheck
// The Play panel: a game against the perfect opponent.
import { board, button, code, el, section, tableSection, verdict } from './dom.js';
import { brief, chanceToWin, DRAWS } from './expectation.js';
import { moveButtons } from './moves.js';
import { Panel } from './panel.js';
import { drawn, ordinal, percent } from './wording.js';

const panel = new Panel('play', ['position', 'side'], newGame);

const MOST_ADVISED = 8;

const isTurnsOfLuck = match => match.chance && !match.simultaneous;

const opponentOf = side => (side === 'first' ? 'second' : 'first');

function newGame() {
  play({ ...panel.request(), seed: crypto.getRandomValues(new Uint32Array(1))[0] }, []);
}

/** The server replays the game from its start. An opponent whose search hits a limit may then pick another best move. */
function play(request, picks, seen = []) {
  const repeats = ({ turns }) => seen.every((turn, i) => i >= turns.length || turn.position === turns[i].position);
  const changed = () => verdict('bad', 'The game cannot go on', el('p', {}, 'Your opponent had too little time to find its earlier moves again. Try a smaller position.'));
  panel.run('play', match => (repeats(match) ? view(match, request, picks, false) : changed()), { ...request, moves: picks.join(' ') });
}

function advice(match, moves) {
  if (moves.length === 1) return code(moves[0].move);
  if (isTurnsOfLuck(match)) {
    const others = moves.length > MOST_ADVISED && ` or ${moves.length - MOST_ADVISED} more`;
    return [moves.slice(0, MOST_ADVISED).map(({ move }, i) => [i > 0 && ' or ', code(move)]), others];
  }
  return ['a mix of ', moves.map(({ move, probability }, i) => [i > 0 && ', ', code(move), ` (${percent(probability)})`])];
}

/** What the player's prospects are measured by in a game of luck, how to write that, and what to add. */
const measure = match => (match.scored ? ['expected margin', brief, ''] : ['chance to win', chanceToWin, ` (${DRAWS})`]);

function outlook(match) {
  const [name, write, note] = measure(match);
  return isTurnsOfLuck(match) && ` Your ${name} is then ${write(match.standing)}${note}.`;
}

function standing(match) {
  const { points, side } = match;
  const wish = side === 'first' ? 'late' : 'early';
  return [
    el('p', {}, code(match.position)),
    board(match.board),
    match.valueKind === 'ordinal'
      ? el('p', {}, `You want the score ${wish} in the dictionary.`)
      : match.scored && el('p', {}, `Points: you ${points[side]}, your opponent ${points[opponentOf(side)]}.`),
  ];
}

/** What has happened since the player chose: their own luck, and the opponent's moves. */
function lastReply({ turns, side }) {
  const last = turns.findLastIndex(turn => turn.mover === side);
  const own = turns[last];
  if (own?.answer) return el('p', {}, 'Your opponent played ', code(own.answer), drawn(own), '.');
  const replies = turns.slice(last + 1).map((turn, i) => [i > 0 && ', then ', code(turn.move), drawn(turn)]);
  return [
    own && drawn(own) && el('p', {}, 'You played ', code(own.move), drawn(own), '.'),
    replies.length > 0 && el('p', {}, 'Your opponent played ', replies, '.'),
  ];
}

/** A result says little of the moves here, so they are judged by what could be expected when they were made. */
function lessonOfLuck(match, slipped, lost) {
  const [name, write, note] = measure(match);
  if (slipped) {
    return [
      `Your costliest mistake was move ${match.slip}, `, code(slipped.move), `. It left your ${name} at ${write(match.afterSlip)}, where `,
      advice(match, match.missed), ` kept it at ${write(match.beforeSlip)}${note}.`,
    ];
  }
  const why = match.atStart.winner === opponentOf(match.side) ? 'the odds were against you from the start' : 'you were unlucky';
  return `You made no mistake${lost ? `: ${why}` : ''}.`;
}

function lesson(match, lost) {
  const slipped = match.slip && match.turns[match.slip - 1];
  if (isTurnsOfLuck(match)) return lessonOfLuck(match, slipped, lost);
  if (slipped) return [`It turned at move ${match.slip}, `, code(slipped.move), ', where best play was ', advice(match, match.missed), '.'];
  if (match.valueKind === 'ordinal') return 'That is the best that you could get.';
  return lost && 'You were behind from the start. Try the other side.';
}

function ending(match) {
  const by = match.scored ? ` by ${match.margin}` : '';
  const [tone, headline] = {
    [match.side]: ['good', `You win${by}`],
    [opponentOf(match.side)]: ['bad', `You lose${by}`],
    nobody: ['nobody', match.valueKind === 'ordinal' ? `The score is ${ordinal(match.standing.value)}` : 'A draw'],
  }[match.winner];
  const taught = lesson(match, tone === 'bad');
  return verdict(tone, headline, lastReply(match), standing(match), taught && el('p', {}, taught));
}

function history({ turns, side }) {
  const who = ({ mover }) => el('span', { className: `tinted ${mover}` }, mover === side ? 'you' : 'opponent');
  const move = turn => [code(turn.move), turn.answer !== null && [' against ', code(turn.answer)], drawn(turn)];
  const rows = turns.map((turn, i) => [i + 1, who(turn), move(turn), code(turn.position)]);
  return tableSection('The game so far', ['#', 'player', 'move', 'leaves'], rows);
}

function view(match, request, picks, hinted) {
  const action = (label, disabled, onclick) => button(label, onclick, { className: 'small', disabled });
  const undo = action('Undo', picks.length === 0, () => play(request, picks.slice(0, -1), match.turns));
  if (match.winner) return [ending(match), el('div', { className: 'actions' }, undo), history(match)];
  const hint = action('Hint', hinted, () => panel.show(view(match, request, picks, true)));
  const isAdvised = ({ move }) => hinted && match.hint.some(each => each.move === move);
  return [
    verdict(match.side, 'Your move', lastReply(match), standing(match), hinted && el('p', {}, 'Best play is ', advice(match, match.hint), '.', outlook(match))),
    section('Pick a move', moveButtons(match, pick => play(request, [...picks, pick], match.turns), isAdvised)),
    el('div', { className: 'actions' }, hint, undo),
    history(match),
  ];
}
