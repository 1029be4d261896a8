// Says what an inferred answer rests on.
import { code, el, verdict } from './dom.js';
import { withCode } from './wording.js';

/** @param {{ claim: string, status: string, grounds: string }[]} formulas */
export const formulaNotes = formulas => formulas.map(({ claim, status, grounds }) => verdict(
  status === 'proved' ? 'good' : 'nobody',
  status === 'proved' ? 'By a proved formula' : 'By a formula that is only checked, and may be wrong',
  el('p', {}, code(claim)),
  el('p', { className: 'help' }, withCode(grounds))));
