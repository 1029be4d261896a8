// @ts-nocheck
// The Solve panel: who wins and why, with moves to click through.
import { boardView } from './board.js';
import { once } from './clicks.js';
import { rolls } from './dice.js';
import { button, code, el, help, section, tableSection, verbatim, verdict } from './dom.js';
import { expectations, whoIsAhead } from './expectation.js';
import { formulaNotes } from './formulas.js';
import { MOST_LISTED, moveList } from './move-list.js';
import { outcomesSwitch, Panel } from './panel.js';
import { followPlace } from './place.js';
import { state } from './state.js';
import { mixedView } from './strategies.js';
import { goTo } from './tabs.js';
import { approximate, count, drawn, outcome, player } from './wording.js';

/** A longer position is shown cut short. */
const LONGEST_IN_FULL = 2000;

const panel = new Panel('solve', ['position', 'byFormula'], solve);
const places = followPlace('walk', 'solve', walk);

function solve() {
  walk({ ...panel.request(), moves: '' });
}

/** Shows a position that another panel has found. */
export function solvePosition(position) {
  goTo('solve', { position });
  solve();
}

/** A formula takes only a case. Search takes any position, and reports a true mistake as well. */
function unlessMistake(failure) {
  if (failure.kind !== 'mistake') throw failure;
  return false;
}

function walk(place, stretch = {}) {
  const ask = async call => {
    const inferred = place.byFormula === 'true' && place.moves === '' && await call('solve', { ...place, infer: true }).catch(unlessMistake);
    return inferred.formulas ? inferred : call('explore', { ...place, ...stretch, explain: true, most: MOST_LISTED });
  };
  const view = game => {
    places.arrive(place);
    return game.formulas ? [headline(game, game, el('p', {}, code(game.shortPosition))), formulaNotes(game.formulas)] : explanation(game, place, stretch);
  };
  places.setOut(place, panel.run(ask, view, place, { keepsAnswer: place.moves !== '' || 'from' in stretch }));
}

/** The output is shown unless it is only the winner's name, as it may say that the position cannot arise. */
function printed(game) {
  const isPlain = game.printed?.length === 1 && game.printed[0] === (game.winner === 'nobody' ? 'draw' : game.names[game.winner]);
  return game.printed?.length > 0 && !isPlain && el('div', { className: 'printed' }, el('span', {}, 'The rules print'), verbatim(game.printed.join('\n')));
}

function position(game, onPick) {
  return [
    boardView(game, { onPick, outcomes: state.outcomes === 'true' }),
    printed(game),
    !game.pending && rolls(game.turns.slice(-1)),
    el('p', {}, code(game.fullPosition.length <= LONGEST_IN_FULL ? game.fullPosition : game.shortPosition)),
    game.pending && el('p', {}, player(game, game.mover), ' has played ', code(game.pending), '.'),
    game.scored && Object.values(game.points).some(points => points !== '0')
      && el('p', {}, `That counts the points so far: ${game.names.first} ${game.points.first}, ${game.names.second} ${game.points.second}.`),
  ];
}

function headline(game, solution, shown) {
  const over = game.moveCount === 0;
  const isOpen = game.chance && !over;
  const { grundy, canonical, mean, temperature } = solution ?? {};
  return verdict(
    game.winner ?? 'nobody',
    `${over ? 'The game is over' : 'With best play'}: ${(isOpen ? whoIsAhead : outcome)(game, game)}`,
    shown,
    isOpen && expectations(game).map(sentence => el('p', {}, sentence)),
    game.valueKind === 'ordinal' && el('p', {}, `Nobody wins: ${game.names.first} wants the score late in the dictionary, and ${game.names.second} wants it early.`),
    grundy !== undefined && el('p', {}, `The Grundy value is ${grundy}.`),
    canonical !== undefined && el('p', {}, game.names.first === 'Left' ? 'It is worth ' : `For ${game.names.first} as Left, it is worth `, code(canonical), `: mean ${mean}, temperature ${temperature}, outcome ${solution.outcome}.`),
  );
}

function line(heading, game, steps) {
  const row = (step, i) => [i + 1, player(game, step.mover), [code(step.move), drawn(step)], code(step.shortPosition)];
  return tableSection(heading, ['#', 'player', 'move', 'leaves'], steps.map(row));
}

function played(game) {
  const note = ({ mistake, before, after }) => {
    if (!mistake) return before === undefined ? 'too large to judge' : '';
    const turn = [before, after].map(value => outcome(game, { value, winner: ['second', 'nobody', 'first'][Math.sign(approximate(value)) + 1] }));
    return el('span', { className: 'tinted bad' }, `a mistake: from “${turn[0]}” to “${turn[1]}”`);
  };
  const row = (move, i) => [i + 1, player(game, move.mover), code(move.move), note(move)];
  return tableSection('Played so far', ['#', 'player', 'move', 'note'], game.played.map(row));
}

function reasons(game) {
  const part = (each, i) => [i, code(each.part), each.grundy];
  const summand = (each, i) => [i, code(each.part), code(each.canonical), each.mean, each.temperature];
  return [
    line(game.lineEnds ? 'A line of best play' : 'How a line of best play starts', game, game.line),
    tableSection('Parts: the mover wins when the xor of their values is not 0', ['#', 'part', 'Grundy value'], game.parts.map(part)),
    tableSection('Parts: the position is worth their sum', ['#', 'part', 'value', 'mean', 'temperature'], (game.summands ?? []).map(summand)),
    played(game),
  ];
}

function explanation(game, place, stretch) {
  const { solution } = game;
  const picks = place.moves.split(' ').filter(Boolean);
  const go = kept => walk({ ...place, moves: kept.join(' ') });
  const onPick = pick => go([...picks, pick]);
  const effort = solution && help(`Solved by ${solution.solver}; ${count(solution.positions, 'position')}.`);
  const warning = solution?.warning !== undefined && section('Warning', verbatim(solution.warning, 'prose'));
  if (game.simultaneous) return [mixedView({ ...game, ...solution }, position(game, onPick)), warning, effort];
  const back = (label, kept) => button(label, once(() => go(kept)), { className: 'small', disabled: picks.length === 0 });
  const allAlike = game.moves.every(move => move.best);
  const listed = moveList(game, { onPick, isBest: move => !allAlike && move.best, stretch, onStretch: next => walk(place, next) });
  return [
    headline(game, solution, position(game, onPick)),
    warning,
    el('div', { className: 'actions' }, back('Back', picks.slice(0, -1)), back('Back to the start', []),
      game.scene.targets.length > 0 && outcomesSwitch(() => panel.show(explanation(game, place, stretch)))),
    game.moveCount > 0 && section(`${game.pending ? 'What chance can give' : `Moves for ${game.names[game.mover]}`}: pick one to follow it`, listed),
    solution && reasons({ ...game, ...solution }),
    line('How you got here', game, game.turns),
    effort,
  ];
}
