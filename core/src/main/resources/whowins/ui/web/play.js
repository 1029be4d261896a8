// @ts-nocheck
// The Play panel: a game against the perfect opponent.
import { button, code, el, section, tableSection, verdict } from './dom.js';
import { moveButtons } from './moves.js';
import { Panel } from './panel.js';
import { percent } from './wording.js';

const panel = new Panel('play', ['position', 'side'], newGame);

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

function advice(moves) {
  if (moves.length === 1) return code(moves[0].move);
  return ['a mix of ', moves.map(({ move, probability }, i) => [i > 0 && ', ', code(move), ` (${percent(probability)})`])];
}

function standing(match) {
  const { points, side } = match;
  return [
    el('p', {}, code(match.position)),
    match.scored && el('p', {}, `Points: you ${points[side]}, your opponent ${points[opponentOf(side)]}.`),
  ];
}

function lastReply({ turns, side }) {
  const replies = turns.slice(turns.findLastIndex(turn => turn.mover === side) + 1).map(turn => turn.move);
  const text = turns.at(-1)?.answer ?? replies.join(', then ');
  return text !== '' && el('p', {}, 'Your opponent played ', code(text), '.');
}

function ending(match) {
  const by = match.scored ? ` by ${match.margin}` : '';
  const [tone, headline] = {
    [match.side]: ['good', `You win${by}`],
    [opponentOf(match.side)]: ['bad', `You lose${by}`],
    nobody: ['nobody', 'A draw'],
  }[match.winner];
  const slipped = match.slip && match.turns[match.slip - 1];
  const lesson = slipped
    ? [`It turned at move ${match.slip}, `, code(slipped.move), ', where best play was ', advice(match.missed), '.']
    : tone === 'bad' && 'You were behind from the start. Try the other side.';
  return verdict(tone, headline, lastReply(match), standing(match), lesson && el('p', {}, lesson));
}

function history({ turns, side }) {
  const who = ({ mover }) => el('span', { className: `tinted ${mover}` }, mover === side ? 'you' : 'opponent');
  const move = turn => [code(turn.move), turn.answer !== null && [' against ', code(turn.answer)]];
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
    verdict(match.side, 'Your move', lastReply(match), standing(match), hinted && el('p', {}, 'Best play is ', advice(match.hint), '.')),
    section('Pick a move', moveButtons(match, pick => play(request, [...picks, pick], match.turns), isAdvised)),
    el('div', { className: 'actions' }, hint, undo),
    history(match),
  ];
}
