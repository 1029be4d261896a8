// @ts-nocheck
// The Judge panel: a judge's input, and what the rules print for it.
import { byId, help, section, verbatim } from './dom.js';
import { fillInput } from './earlier-input.js';
import { formulaNotes } from './formulas.js';
import { Panel } from './panel.js';
import { pick } from './state.js';

const panel = new Panel('judge', ['input', 'byFormula'], judge);

const view = ({ output, formulas = [] }) => [
  formulaNotes(formulas),
  section('Output', output === '' ? help('The rules print nothing for this input.') : verbatim(output)),
];

export function judge() {
  const request = panel.request();
  panel.run(call => call('judge', { ...request, infer: request.byFormula }), view, request);
}

function takeInput({ input }) {
  fillInput(input);
  return [];
}

byId('use-position').onclick = () => panel.run('input', takeInput, pick(['rules', 'position']));
