// @ts-nocheck
// The rules editor. It has the rules checked as they are typed, and shows a mistake where it is.
import { call } from './api.js';
import { byId, code, el, fill } from './dom.js';
import { rulesMode } from './highlight.js';
import { canUndoAction, undoLastAction } from './notice.js';
import { state, watch } from './state.js';
import { withCode } from './wording.js';
import { savedOnShow, typeRules } from './workspace.js';

const TYPING_PAUSE = 350;

let editor;
let marks = [];

/** The panel whose job met the mistake that is marked, if it was met in play. */
let metBy;
let checking = new AbortController();

/** With no edit to undo, Undo takes back what was last announced, such as restoring the original. */
export const editHistory = {
  canUndo: () => editor.historySize().undo > 0 || canUndoAction(),
  canRedo: () => editor.historySize().redo > 0,
  undo: () => (editor.historySize().undo > 0 ? editor.undo() : undoLastAction()),
  redo: () => editor.redo(),
};

function showStatus(wrong, ...text) {
  marks.forEach(mark => mark.clear());
  marks = [];
  metBy = undefined;
  byId('rules-status').classList.toggle('wrong', wrong);
  fill(byId('rules-status'), text);
}

/** Marks a mistake in the rules, found by the checker or by a panel's job. */
export function markMistake({ place, reason }, panel) {
  showStatus(true, `Line ${place.line}, column ${place.column}: `, withCode(reason));
  metBy = panel;
  const from = editor.clipPos({ line: place.line - 1, ch: place.column - 1 });
  const to = { line: from.line, ch: from.ch + Math.max(1, place.width) };
  marks = [
    editor.markText(from, to, { className: 'at-fault' }),
    editor.addLineWidget(from.line, el('div', { className: 'mistake-in-place' }, withCode(reason))),
  ];
}

/** The panel has a new answer, so what its last job met no longer stands. */
export function forgetMistakeInPlay(panel) {
  if (metBy === panel) checkSoon();
}

async function check(signal) {
  try {
    const { givens, names } = await call('rules', { rules: state.rules }, signal);
    // A job may have met a mistake in play by now, which the checker cannot see.
    if (marks.length === 0) showStatus(false, '✓ The rules are well formed.');
    const byName = givens.length > 0 && [', or by name: ', code(givens.map(name => `${name}=…`).join(' '))];
    fill(document.querySelector('.givens'), byName);
    for (const side of ['first', 'second']) {
      fill(document.querySelector(`[name=side] [value=${side}]`), names[side] === side ? side : `${names[side]} (${side})`);
    }
  } catch (failure) {
    if (signal.aborted) return;
    if (failure.place) markMistake(failure);
    else showStatus(true, withCode(failure.message));
  }
}

function rulesChanged(changed) {
  if (editor.getValue() !== state.rules) editor.setValue(state.rules);
  if (changed.includes('game')) {
    const history = savedOnShow()?.history;
    editor.clearHistory();
    if (history) editor.setHistory(history);
  }
  checkSoon();
}

function checkSoon() {
  showStatus(false);
  checking.abort();
  const { signal } = checking = new AbortController();
  setTimeout(() => signal.aborted || check(signal), TYPING_PAUSE);
}

export function setUpEditor() {
  CodeMirror.defineMode('rules', rulesMode);
  CodeMirror.commands.undo = editHistory.undo;
  editor = CodeMirror(byId('editor'), {
    mode: 'rules',
    theme: 'rules',
    lineNumbers: true,
    lineWrapping: true,
    matchBrackets: true,
    indentUnit: 4,
    screenReaderLabel: 'Rules',
    // Tab is left to move the focus, or the keyboard could not leave the editor.
    extraKeys: { Tab: false, 'Shift-Tab': false },
  });
  editor.on('change', (_, change) => change.origin === 'setValue' || typeRules(editor.getValue(), editor.getHistory()));
  watch(changed => {
    if (changed.includes('hideRules')) {
      document.body.classList.toggle('without-rules', state.hideRules === 'true');
      editor.refresh();
    }
    if (changed.includes('rules') || changed.includes('game')) rulesChanged(changed);
  });
}
