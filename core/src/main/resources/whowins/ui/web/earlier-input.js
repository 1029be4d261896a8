// Keeps a history of the judge's inputs that were replaced by a button, a link or another game, and not by typing.
import { button, el, fill, help } from './dom.js';
import { element } from './elements.js';
import { state, update, watch } from './state.js';
import { keepInTab, keptInTab } from './storage.js';

const field = element('judge-input', HTMLTextAreaElement);

/** The latest first. */
let earlier = /** @type {string[]} */ (keptInTab('inputs') ?? []);

/**
 * What the field holds, unless the page wrote that and can do so again. At first it is what the field held on this tab's
 * last visit, since a bookmark or a link from another site loads the page anew.
 */
let worthKeeping = /** @type {{ state: { input: string } } | null} */ (keptInTab('tab'))?.state.input ?? '';

/** @param {string} input */
function row(input) {
  const preview = input.slice(0, 200).trim().replaceAll('\n', ' ↵ ');
  return el('li', {}, el('code', {}, preview), button('Put back', () => update({ input }), { className: 'small' }));
}

function list() {
  const kept = keepInTab('inputs', earlier);
  fill(element('earlier-input', HTMLElement), earlier.length > 0 && [
    help(`Your earlier input, kept until you ${kept ? 'close' : 'close or reload'} this tab:`),
    el('ul', {}, earlier.map(row)),
  ]);
}

/** @param {string} input made by the page, from a position or a counterexample */
export function fillInput(input) {
  if (input === state.input) return;
  const wasKept = earlier.includes(input);
  update({ input });
  if (!wasKept) worthKeeping = '';
}

export function setUpEarlierInput() {
  // In the capturing phase, so that the watcher below already knows that the change was typed.
  field.addEventListener('input', () => (worthKeeping = field.value), { capture: true });
  watch(/** @param {string[]} changed */ changed => {
    if (!changed.includes('input') || state.input === worthKeeping) return;
    earlier = [...new Set([worthKeeping, ...earlier])].filter(input => input.trim() !== '' && input !== state.input);
    worthKeeping = state.input;
    list();
  });
  list();
}
