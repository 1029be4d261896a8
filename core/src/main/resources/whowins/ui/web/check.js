// @ts-nocheck
// The Check panel: the smallest counterexample to a claim.
import { button, byId, code, el, section, tableSection, verbatim, verdict } from './dom.js';
import { fillInput } from './earlier-input.js';
import { judge } from './judge.js';
import { Panel } from './panel.js';
import { proofView } from './proof.js';
import { solvePosition } from './solve.js';
import { goTo } from './tabs.js';

const panel = new Panel('check', ['claim'], check);

export function check() {
  panel.run('check', found => (found.holds ? held(found) : broken(found)));
}

byId('prove').onclick = () => panel.run('prove', proof => (proof.input === undefined ? proofView(proof) : broken(proof)));

function held({ proved, text }) {
  const lines = text.trim().split('\n').map(line => el('p', {}, line));
  return verdict(proved ? 'good' : 'nobody', proved ? 'Proved' : 'Checked, but not proved', lines);
}

function facts(heading, values) {
  return tableSection(heading, ['expression', 'value'], Object.entries(values).map(pair => pair.map(code)));
}

function broken(found) {
  const judgeIt = () => {
    fillInput(found.input);
    goTo('judge');
    judge();
  };
  const lead = found.least ? 'The smallest case that breaks it is ' : 'There may be a smaller case, but it fails on ';
  return [
    verdict('bad', 'The claim is false', el('p', {}, lead, code(found.position), '.')),
    section('As a judge’s input', verbatim(found.input)),
    el('div', { className: 'actions' },
      button('Solve this case', () => solvePosition(found.position), { className: 'small' }),
      button('Judge this input', judgeIt, { className: 'small' })),
    section('The claim', verbatim(found.claim, 'prose')),
    facts('Here it says', found.says),
    facts('In truth', found.truth),
    facts('Its pieces', found.pieces),
  ];
}
