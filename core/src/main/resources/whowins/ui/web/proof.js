// What `prove` found, other than a counterexample.
import { el, section, tableSection, verbatim, verdict } from './dom.js';
import { withCode } from './wording.js';

/**
 * @typedef {object} Proof
 * @property {'proved' | 'refuted' | 'unknown'} status
 * @property {string | null} claim
 * @property {string} [method]
 * @property {{ name: string, text: string }[]} steps
 */

/** @param {Proof} proof */
export function proofView({ status, claim, method, steps }) {
  const headline = {
    proved: () => verdict('good', 'Proved', el('p', {}, `It holds for every case, ${method}.`)),
    refuted: () => verdict('bad', 'The claim is false', el('p', {}, `It was refuted ${method}.`)),
    unknown: () => verdict('nobody', 'Neither proved nor refuted'),
  }[status];
  return [
    headline(),
    claim !== null && section('The claim', verbatim(claim, 'prose')),
    tableSection('The steps', ['step', ''], steps.map(({ name, text }) => [name, el('span', { className: 'prose' }, withCode(text))])),
  ];
}
