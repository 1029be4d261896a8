// The user's games, in the browser's local storage, which all tabs share and none can lock.
//
// So no entry is ever overwritten. A change is written under a new key, and then removes the entry that it was made
// from. Two tabs that change one game at the same instant leave two entries, and nothing is lost.
import { keepInTab, keptInTab } from './storage.js';

/**
 * @typedef {object} SavedGame
 * @property {string} key of this revision's entry
 * @property {string} id the same in every revision
 * @property {string} name
 * @property {string} base the bundled game that it began as
 * @property {string} rules
 * @property {Record<string, string>} [fields] the position and the other short fields
 * @property {unknown} [history] the editor's undo history, which leads to these rules
 * @property {number} [editedAt] in milliseconds since 1970
 * @property {boolean} [draft] whether it opens in place of its base
 * @property {boolean} [linked] whether these are a link's rules, which typing leaves alone
 * @property {string} [copyOf] the id of the game that a link opened, where this is a copy of that
 * @property {boolean} [deleted]
 */

/** @typedef {{ game: SavedGame, replaces?: string }} Write */

const PREFIX = 'whowins.game.';

/** Version 1.0 had one slot for each bundled game, of bare rules. It is read in place, until a change replaces it. */
const SLOT_PREFIX = 'whowins.rules.';

/** The writes that storage has refused. They are tried again after a reload and with each later change. */
let refused = /** @type {Write[]} */ (keptInTab('unsaved') ?? []);

/** @type {Map<string, SavedGame>} */
let parsed = new Map();

/** @type {(() => void)[]} */
const watchers = [];

const randomId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/**
 * @param {string} base
 * @returns {string} what the user's version of a bundled game is called at first
 */
export const draftName = base => (base === 'my-game' ? base : `${base} (edited)`);

/**
 * @param {string} key
 * @returns {SavedGame[]} none where the entry is no game; such an entry is left alone
 */
function read(key) {
  if (key.startsWith(SLOT_PREFIX)) {
    const base = key.slice(SLOT_PREFIX.length);
    return [{ key, id: key, name: draftName(base), base, rules: localStorage.getItem(key) ?? '', draft: true }];
  }
  if (!key.startsWith(PREFIX)) return [];
  try {
    const game = parsed.get(key) ?? { ...JSON.parse(localStorage.getItem(key) ?? ''), key };
    return [game.id, game.name, game.base, game.rules].every(each => typeof each === 'string') ? [game] : [];
  } catch {
    return [];
  }
}

/** @returns {string[] | null} null where the browser forbids storage */
function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return null;
  }
}

/** @returns {SavedGame[]} the deleted ones too, with the last edited first */
export function allGames() {
  const stored = (storedKeys() ?? []).filter(key => !refused.some(write => write.replaces === key)).flatMap(read);
  parsed = new Map(stored.map(game => [game.key, game]));
  const games = new Map([...stored, ...unsavedGames()].map(game => [game.key, game]));
  return [...games.values()].sort((a, b) => (b.editedAt ?? 0) - (a.editedAt ?? 0) || a.name.localeCompare(b.name));
}

/** @returns {SavedGame[]} those that only this tab holds */
export const unsavedGames = () => refused.map(write => write.game);

export const isStorageForbidden = () => storedKeys() === null;

/**
 * @param {Write} write
 * @returns {boolean} whether storage took it
 */
function attempt({ game, replaces }) {
  try {
    localStorage.setItem(game.key, JSON.stringify({ ...game, key: undefined }));
    if (replaces) localStorage.removeItem(replaces);
    return true;
  } catch {
    return false;
  }
}

function flush() {
  refused = refused.filter(write => !attempt(write));
  keepInTab('unsaved', refused);
  watchers.forEach(watcher => watcher());
}

/**
 * @param {SavedGame} game
 * @returns {string | undefined} the key of the entry that stands for it in storage
 */
function withdraw(game) {
  const write = refused.find(each => each.game.key === game.key);
  refused = refused.filter(each => each !== write);
  return write ? write.replaces : game.key;
}

/**
 * @param {string} wanted
 * @returns {string} that name, with a number after it if it is taken
 */
function freeName(wanted) {
  const taken = new Set(allGames().map(game => game.name));
  let name = wanted;
  for (let n = 2; taken.has(name); n++) name = `${wanted} ${n}`;
  return name;
}

/**
 * @param {Omit<SavedGame, 'key' | 'id'>} content
 * @returns {SavedGame}
 */
export function addGame(content) {
  const game = { ...content, key: PREFIX + randomId(), id: randomId(), name: freeName(content.name), editedAt: Date.now() };
  refused.push({ game });
  flush();
  return game;
}

/**
 * @param {SavedGame} game as just read
 * @param {Partial<SavedGame>} changes
 */
export function changeGame(game, changes) {
  const replaces = withdraw(game);
  refused.push({ game: { ...game, ...changes, key: PREFIX + randomId() }, replaces });
  flush();
}

/**
 * Frees a game's space. This alone cannot be undone.
 * @param {SavedGame} game
 */
export function eraseGame(game) {
  const key = withdraw(game);
  if (key) localStorage.removeItem(key);
  flush();
}

/** @param {() => void} watcher hears of each change, by this tab or by another */
export function watchGames(watcher) {
  watchers.push(watcher);
  addEventListener('storage', watcher);
}

flush();
