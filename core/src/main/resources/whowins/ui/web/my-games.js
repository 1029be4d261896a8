// The dialog that lists the user's games, to open, rename, download or delete them.
import { OWN_GAME } from './bundled.js';
import { button, el, fill, help } from './dom.js';
import { element } from './elements.js';
import { download, openFile } from './game-files.js';
import { addGame, allGames, eraseGame, unsavedGames, watchGames } from './game-store.js';
import { clearNotice, say } from './notice.js';
import { LONGEST_NAME, moveToDeleted, openOriginal, openSaved, rename, savedOnShow, undelete } from './workspace.js';

/** @typedef {import('./game-store.js').SavedGame} SavedGame */

const dialog = element('my-games', HTMLDialogElement);

/** @type {string | undefined} the id of the game whose name is being typed */
let renaming;

/**
 * @param {string} label
 * @param {SavedGame} game
 * @param {(game: SavedGame) => void} act
 */
const action = (label, game, act) => button(label, () => act(game), { className: 'small', ariaLabel: `${label}: ${game.name}` });

/** @param {SavedGame} game */
function description(game) {
  const when = game.editedAt && new Date(game.editedAt).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
  const unsaved = unsavedGames().some(each => each.key === game.key);
  const notes = [game.id === savedOnShow()?.id && 'open now', when].filter(Boolean).join(' · ');
  return [
    el('strong', {}, game.name),
    el('span', { className: 'help' }, unsaved && el('span', { className: 'unsaved' }, 'not saved '), notes),
    el('code', {}, game.rules.trimStart().slice(0, 200).split('\n')[0]),
  ];
}

/** @param {SavedGame | undefined} game */
function askForName(game) {
  renaming = game?.id;
  list();
  dialog.querySelector('form')?.querySelector('input')?.select();
}

/** @param {SavedGame} game */
function nameForm(game) {
  const input = el('input', { value: game.name, required: true, maxLength: LONGEST_NAME, pattern: '.*\\S.*' });
  input.oninput = () => input.setCustomValidity('');
  /** @param {SubmitEvent} event */
  const onsubmit = event => {
    event.preventDefault();
    const name = input.value.trim();
    if (allGames().some(other => other.name === name && other.id !== game.id && !other.deleted)) {
      input.setCustomValidity('Another game has that name.');
      input.reportValidity();
      return;
    }
    askForName(undefined);
    if (name !== game.name) rename(game, name);
  };
  return el('form', { onsubmit }, el('label', { className: 'wide' }, 'Name', input), el('button', {}, 'Rename'),
    button('Cancel', () => askForName(undefined)));
}

/** @param {SavedGame} game */
function liveRow(game) {
  if (game.id === renaming) return el('li', {}, nameForm(game));
  const open = () => {
    openSaved(game);
    dialog.close();
  };
  return el('li', {}, el('div', { className: 'about' }, description(game)), el('div', { className: 'actions' },
    action('Open', game, open), action('Rename', game, askForName), action('Download', game, download), action('Delete', game, moveToDeleted)));
}

/** @param {SavedGame} game leaves the browser only as a file, so that no click loses it */
function downloadAndErase(game) {
  download(game);
  eraseGame(game);
  say(`“${game.name}” is in your downloads, and no longer in this browser.`, () => addGame(game));
}

/** @param {SavedGame} game */
const deletedRow = game => el('li', {}, el('div', { className: 'about' }, description(game)), el('div', { className: 'actions' },
  action('Bring back', game, undelete), action('Download and erase', game, downloadAndErase)));

function list() {
  const games = allGames();
  const live = games.filter(game => !game.deleted);
  const deleted = games.filter(game => game.deleted);
  const none = el('li', {}, help('None yet. Rules that you type, or that come by a link, are kept here.'));
  const hadFocus = dialog.contains(document.activeElement);
  fill(element('saved-games', HTMLElement), live.length > 0 ? live.map(liveRow) : none);
  fill(element('deleted-games', HTMLElement), deleted.map(deletedRow));
  element('deleted', HTMLElement).hidden = deleted.length === 0;
  if (hadFocus && !dialog.contains(document.activeElement)) dialog.focus();
}

/** @param {SavedGame} [toRename] */
export function showMyGames(toRename) {
  clearNotice();
  dialog.showModal();
  askForName(toRename);
}

export function setUpMyGames() {
  const chooser = element('game-file', HTMLInputElement);
  element('open-my-games', HTMLElement).onclick = () => showMyGames();
  element('close-my-games', HTMLElement).onclick = () => dialog.close();
  element('new-game', HTMLElement).onclick = () => {
    openOriginal(OWN_GAME.name);
    dialog.close();
  };
  element('open-file', HTMLElement).onclick = () => chooser.click();
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (file && await openFile(file)) dialog.close();
    chooser.value = '';
  };
  watchGames(() => dialog.open && renaming === undefined && list());
}
