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
  byId('rules-status').classList.toggle('wrong', wrong);
  fill(byId('rules-status'), text);
}

/** Marks a mistake in the rules, found by the checker or in play. */
export function markMistake({ place, reason }) {
  showStatus(true, `Line ${place.line}, column ${place.column}: `, withCode(reason));
  const from = editor.clipPos({ line: place.line - 1, ch: place.column - 1 });
  const to = { line: from.line, ch: from.ch + Math.max(1, place.width) };
  marks = [
    editor.markText(from, to, { className: 'at-fault' }),
    editor.addLineWidget(from.line, el('div', { className: 'mistake-in-place' }, withCode(reason))),
  ];
}

async function check(signal) {
  try {
    const { givens } = await call('rules', { rules: state.rules }, signal);
    // A job may have met a mistake in play by now, which the checker cannot see.
    if (marks.length === 0) showStatus(false, '✓ The rules are well formed.');
    const byName = givens.length > 0 && [' or by name: ', code(givens.map(name => `${name}=…`).join(' '))];
    fill(document.querySelector('.givens'), byName);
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
  watch(changed => (changed.includes('rules') || changed.includes('game')) && rulesChanged(changed));
}
