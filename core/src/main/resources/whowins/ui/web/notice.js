// The line that says what has just happened, and offers to undo it.
import { button, el, fill } from './dom.js';
import { element } from './elements.js';

/** A modal dialog hides the page's line from the user, so it has one of its own. */
const lines = [element('notice', HTMLElement), element('my-games-notice', HTMLElement)];

/** @type {(() => void) | undefined} */
let undoAction;
let said = 0;

export const canUndoAction = () => undoAction !== undefined;

export function undoLastAction() {
  const undo = undoAction;
  clearNotice();
  undo?.();
}

/**
 * @param {string} text
 * @param {() => void} [undo]
 * @returns {() => void} takes it back, unless something else has been said since
 */
export function say(text, undo) {
  const own = ++said;
  undoAction = undo;
  for (const line of lines) fill(line, text !== '' && [el('span', {}, text), undo && button('Undo', undoLastAction, { className: 'small' })]);
  dispatchEvent(new Event('notice'));
  return () => own === said && clearNotice();
}

export function clearNotice() {
  say('');
}
