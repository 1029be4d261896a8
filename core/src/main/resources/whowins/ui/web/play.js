// @ts-nocheck
// The Play panel: a game against the perfect opponent, or between two people.
import { Failure } from './api.js';
import { boardView } from './board.js';
import { bundledGames } from './bundled.js';
import { once } from './clicks.js';
import { rolls } from './dice.js';
import { button, code, el, section, tableSection, verdict } from './dom.js';
import { aim, headline, hintText, lastMoves, lesson, recentTurns, sides } from './match-text.js';
import { MOST_LISTED, moveList } from './move-list.js';
import { outcomesSwitch, Panel } from './panel.js';
import { followPlace } from './place.js';
import { state } from './state.js';
import { drawn, player } from './wording.js';
import { openBundled } from './workspace.js';

const panel = new Panel('play', ['start', 'side'], () => play({ ...panel.request(), moves: '', seed: freshSeed() }));
const places = followPlace('match', 'play', play);

const freshSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0]);
const withLast = (words, last) => `${words} ${last}`.trim();
const withoutLast = words => words.split(' ').slice(0, -1).join(' ');

/**
 * The server replays the game from its start. An opponent whose search hits a limit may then pick another best move, so the
 * turns that were `seen` must come again.
 */
function play(place, { seen = [], hinted = false, stretch = {}, valued = false } = {}) {
  const advice = valued ? 'values' : hinted ? 'hint' : 'none';
  const ask = async call => {
    const match = await call('play', { ...place, ...stretch, position: place.start, advice, most: MOST_LISTED });
    if (seen.every((turn, i) => i >= match.turns.length || turn.position === match.turns[i].position)) return match;
    throw new Failure({ kind: 'budget', message: 'Your opponent had too little time to find its earlier moves again. Raise the time limit.' });
  };
  const show = match => {
    // The colours come after the board, as they may take long or be out of reach, and play can go on without them.
    if (state.outcomes === 'true' && !valued && !match.winner) queueMicrotask(() => play(place, { seen: match.turns, hinted, stretch, valued: true }));
    return view({ ...match, alone: place.side !== 'both' }, place, hinted, stretch);
  };
  places.setOut(place, panel.run(ask, show, place, { keepsAnswer: true, isAside: valued }));
}

function history(match) {
  const move = turn => [code(turn.move), turn.answer !== null && [' against ', code(turn.answer)], drawn(turn)];
  const rows = match.turns.map((turn, i) => [i + 1, player(match, turn.mover), move(turn), code(turn.shortPosition)]);
  return tableSection('The game so far', ['#', 'player', 'move', 'leaves'], rows);
}

function nothingToPlay(match) {
  const instead = bundledGames.find(game => game.name === state.game)?.playInstead;
  return verdict('nobody', 'This game is already over', el('p', {}, 'No move is left in ', code(match.shortPosition), '. Give a position from earlier in the game.'),
    instead && el('p', {}, 'These rules score the rounds that their input lists. ', button(`Play ${instead}`, () => openBundled(instead), { className: 'small' })));
}

function view(match, place, hinted, stretch) {
  places.arrive(place);
  if (match.winner && match.turns.length === 0) return nothingToPlay(match);
  const seen = match.turns;
  // Each move has new luck, so an undo shows nothing of the opponent's next choice or of the dice.
  const onPick = pick => play({ ...place, moves: withLast(place.moves, pick), seed: withLast(place.seed, freshSeed()) }, { seen });
  const action = (label, disabled, onclick) => button(label, once(onclick), { className: 'small', disabled });
  const undo = action('Undo', place.moves === '', () => play({ ...place, moves: withoutLast(place.moves), seed: withoutLast(place.seed) }, { seen }));
  const advised = hinted && !match.winner ? match.hint.map(each => each.move) : [];
  const recent = recentTurns(match);
  const taught = match.winner && match.alone && lesson(match);
  const status = verdict(...headline(match), sides(match),
    boardView(match, { onPick, recent: recent.length, outcomes: true, advised }) || el('p', {}, code(match.shortPosition)),
    rolls(recent), lastMoves(match), aim(match), advised.length > 0 && hintText(match), taught && el('p', {}, taught));
  if (match.winner) return [status, el('div', { className: 'actions' }, undo), history(match)];
  const isBest = ({ move }) => advised.includes(move);
  const isUnlisted = hinted && !match.simultaneous && !match.moves.some(isBest);
  return [
    status,
    el('div', { className: 'actions' },
      action('Hint', hinted, () => play(place, { seen, hinted: true, stretch })),
      isUnlisted && action('Play the hint', false, () => onPick('best')),
      undo,
      outcomesSwitch(() => play(place, { seen, hinted, stretch }))),
    section(`Moves for ${match.names[match.side]}`, moveList(match, { onPick, isBest, stretch, onStretch: next => play(place, { seen, hinted, stretch: next }) })),
    history(match),
  ];
}
