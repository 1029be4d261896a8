// What stands above the editor: the open game's name, its buttons, and whether all is saved.
import { OWN_GAME, startOf } from './bundled.js';
import { button, el, fill } from './dom.js';
import { editHistory } from './editor.js';
import { element } from './elements.js';
import { download } from './game-files.js';
import { allGames, isStorageForbidden, unsavedGames, watchGames } from './game-store.js';
import { showMyGames } from './my-games.js';
import { state, watch } from './state.js';
import { isBundledOnShow, nameOnShow, restoreOriginal, savedOnShow } from './workspace.js';

/** @param {string} id */
const control = id => element(id, HTMLButtonElement);

function savedStatus() {
  const saved = savedOnShow();
  if (isBundledOnShow()) return 'Type to make your own copy.';
  if (!saved) return 'Another tab has changed this game. Typing here makes a copy.';
  return unsavedGames().some(game => game.key === saved.key) ? 'Not saved.' : 'Saved in this browser.';
}

function warnOfUnsaved() {
  const unsaved = unsavedGames();
  const text = isStorageForbidden()
    ? 'Not saved: this browser forbids storage. Download your games before you close or reload this tab.'
    : 'Not saved: this browser’s storage is full. Download your games before you close this tab, or erase some in My games.';
  const warning = element('unsaved-text', HTMLElement);
  // A screen reader speaks an alert again whenever it is written.
  if (warning.textContent !== text) warning.textContent = text;
  element('unsaved', HTMLElement).hidden = unsaved.length === 0;
  fill(element('unsaved-games', HTMLElement),
    unsaved.map(game => button(['Download ', el('q', {}, game.name)], () => download(game), { className: 'small' })));
}

function show() {
  const name = nameOnShow();
  const kept = allGames().filter(game => !game.deleted).length;
  document.title = `${name} · whowins`;
  element('game-name', HTMLElement).textContent = name;
  element('saved-status', HTMLElement).textContent = savedStatus();
  control('open-my-games').textContent = kept > 0 ? `My games (${kept})…` : 'My games…';
  control('undo').disabled = !editHistory.canUndo();
  control('redo').disabled = !editHistory.canRedo();
  control('rename').hidden = !savedOnShow();
  control('reset').hidden = state.rules === startOf(state.game).rules || Boolean(savedOnShow()?.linked && state.game === OWN_GAME.name);
  warnOfUnsaved();
}

export function setUpGameBar() {
  control('undo').onclick = editHistory.undo;
  control('redo').onclick = editHistory.redo;
  control('rename').onclick = () => showMyGames(savedOnShow());
  control('download').onclick = () => download({ name: nameOnShow(), rules: state.rules });
  control('reset').onclick = restoreOriginal;
  addEventListener('beforeunload', event => unsavedGames().length > 0 && event.preventDefault());
  // Deferred, as these listeners are called in the middle of a change.
  const showSoon = () => queueMicrotask(show);
  addEventListener('notice', showSoon);
  watchGames(showSoon);
  watch(showSoon);
}
