// @ts-nocheck
// All that the user has typed or chosen, in one place that the rest of the page watches.

export const BLANK = Object.freeze({
  game: '', rules: '', tab: 'solve', position: '', side: 'first', ranges: '', show: '', claim: '', input: '',
  start: '', walk: '', match: '', outcomes: 'false', byFormula: 'false', timeout: '', language: 'cpp', infer: 'false',
  manual: 'tutorial', hideRules: 'false', welcome: 'false',
});

/** @type {Record<string, string>} */
export const state = { ...BLANK };

const watchers = [];

/** The watcher is called with the names that have changed. */
export function watch(watcher) {
  watchers.push(watcher);
}

export function update(changes) {
  const changed = Object.keys(changes).filter(name => state[name] !== changes[name]);
  Object.assign(state, changes);
  if (changed.length > 0) watchers.forEach(watcher => watcher(changed));
}

/** Opens a game. Every name counts as changed, as two games may have the same base or rules. */
export function load(fields) {
  Object.assign(state, fields);
  watchers.forEach(watcher => watcher(Object.keys(BLANK)));
}

export const pick = names => Object.fromEntries(names.map(name => [name, state[name]]));

/** Keeps a named control and the state of that name in sync. A checkbox's state is `true` or `false`, as text. */
export function bind(control) {
  const { name } = control;
  Object.assign(control, { spellcheck: false, autocapitalize: 'off', autocomplete: 'off' });
  const isCheckbox = control.type === 'checkbox';
  control.addEventListener('input', () => update({ [name]: isCheckbox ? String(control.checked) : control.value }));
  watch(() => {
    if (isCheckbox) control.checked = state[name] === 'true';
    else if (control.value !== state[name]) control.value = state[name];
  });
}
