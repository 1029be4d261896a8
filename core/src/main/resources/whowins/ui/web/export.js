// The Export panel: the game as a program for a judge, and how far that program can be trusted.
import { button, el, section, verbatim, verdict } from './dom.js';
import { downloadText } from './game-files.js';
import { Panel } from './panel.js';
import { withCode } from './wording.js';

/**
 * @typedef {object} SourceFile
 * @property {string} source
 * @property {string} name one under which it compiles
 * @property {string} method how it answers, in one line
 * @property {'exact' | 'proved' | 'checked'} status
 */

const STATUSES = {
  exact: { tone: 'good', headline: 'An exact program' },
  proved: { tone: 'good', headline: 'A program that rests on a proved formula' },
  checked: { tone: 'nobody', headline: 'A program that rests on an unproved formula' },
};

/** @type {Panel} */
const panel = new Panel('export', ['language', 'infer'], () => panel.run('export', view));

/**
 * @param {SourceFile} file
 * @param {Record<string, string>} request
 */
function trust({ method, status }, { infer }) {
  const { tone, headline } = STATUSES[status];
  return verdict(tone, headline,
    status === 'exact' && infer === 'true' && el('p', {}, 'No usable formula was found, so this is the exact program.'),
    status === 'checked' && el('p', {}, 'The formula is only checked, so it may be wrong in a case that was not tried.'),
    el('p', { className: 'help' }, withCode(method)));
}

/**
 * @param {SourceFile} file
 * @param {Record<string, string>} request
 */
function view(file, request) {
  const listing = verbatim(file.source);
  const outcome = el('span', { className: 'help', role: 'status' });
  const copy = async () => {
    const copied = await navigator.clipboard?.writeText(file.source).then(() => true, () => false);
    if (!copied) getSelection()?.selectAllChildren(listing);
    outcome.textContent = copied ? 'Copied.' : 'The browser would not copy it. The source is selected for you to copy.';
  };
  const actions = el('div', { className: 'actions' },
    button('Copy', copy, { className: 'small' }),
    button('Download', () => downloadText(file.name, file.source), { className: 'small' }),
    outcome);
  return [trust(file, request), section(file.name, actions, listing)];
}
