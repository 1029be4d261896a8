// @ts-nocheck
// The Solve panel: who wins and why, with moves to click through.
import { button, code, el, help, section, tableSection, verbatim, verdict } from './dom.js';
import { moveButtons } from './moves.js';
import { Panel } from './panel.js';
import { mixedView } from './strategies.js';
import { goTo } from './tabs.js';
import { count, outcome, player } from './wording.js';

const panel = new Panel('solve', ['position'], solve);

function solve() {
  panel.run('solve', explanation);
}

/** Shows a position that another panel has found. */
export function solvePosition(position) {
  goTo('solve', { position });
  solve();
}

function walk(request, picks) {
  if (picks.length === 0) panel.run('solve', explanation, request);
  else panel.run('explore', result => explored(result, request, picks), { ...request, moves: picks.join(' ') });
}

function headline(game) {
  const over = game.moves.length === 0;
  return verdict(
    game.winner,
    `${over ? 'The game is over' : 'With best play'}: ${outcome(game, game)}`,
    el('p', {}, !over && [player(game, game.mover), ' to move: '], code(game.position)),
    game.grundy !== undefined && el('p', {}, `The Grundy value is ${game.grundy}.`),
  );
}

function moves(game, request, picks) {
  const keepsValue = move => move.value === game.value;
  const allAlike = game.moves.every(keepsValue);
  const buttons = moveButtons(game, pick => walk(request, [...picks, pick]), move => !allAlike && keepsValue(move));
  return game.moves.length > 0 && section(`Moves for ${game.names[game.mover]}: pick one to follow it`, buttons);
}

function line(heading, game, steps) {
  const row = (step, i) => [i + 1, player(game, step.mover), code(step.move), code(step.position)];
  return tableSection(heading, ['#', 'player', 'move', 'leaves'], steps.map(row));
}

function played(game) {
  const note = ({ mistake, before, after }) => {
    if (!mistake) return before === undefined ? 'too large to judge' : '';
    const turn = [before, after].map(value => outcome(game, { value, winner: ['second', 'nobody', 'first'][Math.sign(value) + 1] }));
    return el('span', { className: 'tinted bad' }, `a mistake: from “${turn[0]}” to “${turn[1]}”`);
  };
  const row = (move, i) => [i + 1, player(game, move.mover), code(move.move), note(move)];
  return tableSection('Played so far', ['#', 'player', 'move', 'note'], game.played.map(row));
}

function explanation(game, request) {
  const effort = help(`Solved by ${game.solver}; ${count(game.positions, 'position')}.`);
  const warning = game.warning !== undefined && section('Warning', verbatim(game.warning, 'prose'));
  if (game.strategies) return [mixedView(game), warning, effort];
  const part = (each, i) => [i, code(each.part), each.grundy];
  return [
    headline(game),
    warning,
    moves(game, request, []),
    tableSection('Parts: the mover wins when the xor of their values is not 0', ['#', 'part', 'Grundy value'], game.parts.map(part)),
    played(game),
    line(game.lineEnds ? 'A line of best play' : 'How a line of best play starts', game, game.line),
    effort,
  ];
}

function explored(game, request, picks) {
  const back = (label, kept) => button(label, () => walk(request, kept), { className: 'small' });
  return [
    headline(game),
    el('div', { className: 'actions' }, back('Back', picks.slice(0, -1)), back('Back to the start', [])),
    moves(game, request, picks),
    line('How you got here', game, game.turns),
  ];
}
