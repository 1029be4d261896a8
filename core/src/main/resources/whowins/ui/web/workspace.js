// The game that this tab has open, and all that replaces or changes it.
//
// The invariant: the rules in the editor are a bundled game's, or are in the store. So opening others loses nothing.
// Typing changes a saved game only if it is the user's own and still holds what this tab showed; else it makes a copy.
import { OWN_GAME, startOf } from './bundled.js';
import { fieldsOf, rememberFields, upgraded } from './game-fields.js';
import { addGame, allGames, changeGame, draftName } from './game-store.js';
import { clearNotice, say } from './notice.js';
import { load, pick, state, update, watch } from './state.js';

/** @typedef {import('./game-store.js').SavedGame} SavedGame */

/** Saved with the rules. A judge's input is not, as one could fill the storage. */
const SAVED_FIELDS = ['position', 'start', 'side', 'ranges', 'show', 'claim'];

/** These are the user's choice rather than a game's, so they stay when another game opens. */
const LASTING_FIELDS = ['tab', 'language', 'outcomes', 'timeout', 'manual', 'hideRules'];

export const LONGEST_NAME = 60;

const FROM_A_LINK = ' (from a link)';
const EARLIER = ' (earlier)';

/** @type {SavedGame | undefined} as it was last seen; none while a bundled game is open */
let opened;

/** Whether it was opened by a link, even one to the user's own game. */
let byLink = false;

let typedHere = false;

const liveGames = () => allGames().filter(game => !game.deleted);

/** @param {string | undefined} id */
const latest = id => allGames().find(game => game.id === id);

/** @returns {SavedGame | undefined} the saved game on show, unless another tab has since edited or deleted it */
export function savedOnShow() {
  const saved = liveGames().find(game => game.id === opened?.id && game.rules === state.rules);
  opened = saved ?? opened;
  return saved;
}

export const isBundledOnShow = () => opened === undefined;

/** @returns {string} */
export const nameOnShow = () => (savedOnShow() ?? opened)?.name ?? state.game;

/** @returns {string | undefined} the id that lets a reload or the Back button go on with the user's own game */
export const ownId = () => (byLink ? undefined : opened?.id);

/** @returns {string} what tells the game on show from every other */
export const keyOnShow = () => opened?.id ?? state.game;

/** Before rules typed in this tab are replaced, saves them again if another tab has overwritten them. */
function keepIfOvertyped() {
  if (opened && typedHere && latest(opened.id) && !allGames().some(game => game.rules === state.rules)) {
    addGame({ name: opened.name + EARLIER, base: opened.base, rules: state.rules, fields: pick(SAVED_FIELDS) });
  }
}

/** At first no game is on show. */
const leave = () => state.game !== '' && rememberFields(keyOnShow());

/**
 * @param {SavedGame | undefined} game
 * @param {Record<string, string>} fields
 * @param {boolean} linked
 */
function show(game, fields, linked = false) {
  keepIfOvertyped();
  typedHere = false;
  opened = game;
  byLink = linked;
  clearNotice();
  load(fields);
}

/**
 * @param {SavedGame | undefined} game
 * @param {string} base
 * @param {Record<string, string>} [changes]
 */
function resume(game, base, changes) {
  leave();
  const saved = game && { ...upgraded(game.fields ?? {}), rules: game.rules };
  show(game, { ...startOf(base), ...fieldsOf(game?.id ?? base), ...saved, ...pick(LASTING_FIELDS), ...changes });
}

/** @param {string} base */
export const openOriginal = base => resume(undefined, base);

/** @param {SavedGame} game */
export const openSaved = game => resume(game, game.base);

/**
 * @param {string} base opened as the user last edited it, unless they have since restored the original
 * @param {Record<string, string>} [changes] to the state
 */
export const openBundled = (base, changes) => resume(liveGames().find(game => game.draft && game.base === base), base, changes);

/**
 * Returns to a game that this tab has had open, with its rules and fields as they are now.
 * @param {string} key as {@link keyOnShow} gave it
 * @param {Record<string, string>} changes
 * @returns {boolean} false if the game is gone
 */
export function revisit(key, changes) {
  const saved = liveGames().find(game => game.id === key);
  if (key === keyOnShow()) update(changes);
  else if (saved || startOf(key).game === key) resume(saved, saved?.base ?? key, changes);
  return key === keyOnShow();
}

/** @param {Record<string, string>} fields */
const savedFields = fields => Object.fromEntries(SAVED_FIELDS.map(name => [name, fields[name]]));

/**
 * Opens what an address or a reload brings, and saves its rules if they are new.
 * @param {Record<string, string>} fields the whole state
 * @param {{ name?: string | null, id?: string }} from the name in the link, and what {@link ownId} gave for it
 */
export function openAddressed(fields, { name, id }) {
  leave();
  const { game: base, rules } = fields;
  const alike = liveGames().filter(game => game.rules === rules);
  const own = alike.find(game => game.id === id);
  if (own) {
    show(own, fields);
  } else if (rules === startOf(base).rules) {
    show(undefined, fields);
  } else if (alike.length > 0) {
    show(alike[0], fields, true);
  } else {
    const called = name?.replace(FROM_A_LINK, '').trim().slice(0, LONGEST_NAME) || (base === OWN_GAME.name ? 'game' : base);
    const linked = id === undefined;
    const game = addGame({ name: called + (linked ? FROM_A_LINK : EARLIER), base, rules, fields: savedFields(fields), linked });
    show(game, fields, linked);
    say(`These rules are now in My games, as “${game.name}”.`);
  }
}

/**
 * @param {string} name
 * @param {string} rules
 */
export function openAsNew(name, rules) {
  const fields = { position: '', start: '', ranges: '', claim: '' };
  openSaved(addGame({ name: name.slice(0, LONGEST_NAME), base: OWN_GAME.name, rules, fields }));
}

/**
 * @param {string} rules as the user has just typed them
 * @param {unknown} history the editor's
 */
export function typeRules(rules, history) {
  const saved = savedOnShow();
  const edit = { rules, history, fields: pick(SAVED_FIELDS), editedAt: Date.now() };
  const source = opened;
  if (!source) {
    opened = addGame({ ...edit, name: draftName(state.game), base: state.game, draft: true });
    clearNotice();
  } else if (saved && (byLink || saved.linked)) {
    const name = `${saved.name.replace(FROM_A_LINK, '')} (edited)`;
    opened = addGame({ ...edit, name, base: saved.base, copyOf: saved.id });
    say(`Your changes go to a copy, “${opened.name}”. “${saved.name}” stays as it was.`);
  } else if (saved) {
    changeGame(saved, edit);
  } else {
    opened = addGame({ ...edit, name: source.name, base: source.base, draft: source.draft, copyOf: source.copyOf });
    say(`Another tab has changed “${source.name}”, so your changes here go to a copy, “${opened.name}”.`);
  }
  byLink = false;
  typedHere = true;
  update({ rules });
}

/**
 * Changes a game, but never its rules, so it cannot conflict with typing in other tabs.
 * @param {string} id
 * @param {Pick<Partial<SavedGame>, 'name' | 'draft' | 'deleted'>} changes
 */
function relabel(id, changes) {
  const game = latest(id);
  if (game) changeGame(game, changes);
}

/** @param {string} id */
function reopen(id) {
  const game = latest(id);
  if (game) openSaved(game);
}

/** Opens the link's rules or the bundled game that the open one began as, with the fields as they are. */
export function restoreOriginal() {
  const edited = savedOnShow() ?? opened;
  if (!edited) return;
  const drafts = edited.draft ? allGames().filter(game => game.draft && game.base === edited.base) : [];
  const original = liveGames().find(game => game.id === edited.copyOf);
  drafts.forEach(game => relabel(game.id, { draft: false }));
  show(original, { ...state, rules: (original ?? startOf(edited.base)).rules }, original !== undefined);
  say(`This is the original. Your version is in My games, as “${edited.name}”.`, () => {
    drafts.forEach(game => relabel(game.id, { draft: true }));
    reopen(edited.id);
  });
}

/**
 * @param {SavedGame} game
 * @param {string} name
 */
export function rename(game, name) {
  relabel(game.id, { name });
  say(`Renamed “${game.name}” to “${name}”.`, () => relabel(game.id, { name: game.name }));
}

/** @param {SavedGame} game */
export function undelete(game) {
  relabel(game.id, { deleted: false });
  say(`“${game.name}” is back.`);
}

/** @param {SavedGame} game kept among the deleted games */
export function moveToDeleted(game) {
  const wasOpen = game.id === opened?.id;
  relabel(game.id, { deleted: true });
  if (wasOpen) openOriginal(game.base);
  say(`Deleted “${game.name}”.`, () => {
    undelete(game);
    if (wasOpen) reopen(game.id);
  });
}

addEventListener('pagehide', keepIfOvertyped);
addEventListener('pagehide', leave);

watch(() => {
  const saved = byLink ? undefined : savedOnShow();
  if (saved && SAVED_FIELDS.some(name => (upgraded(saved.fields ?? {})[name] ?? startOf(saved.base)[name]) !== state[name])) {
    changeGame(saved, { fields: pick(SAVED_FIELDS) });
  }
});
