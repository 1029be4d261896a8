// @ts-nocheck
// The state as a link, and the browser's history of it. It is all in the fragment, which a browser sends to no server.
import { startOf } from './bundled.js';
import { byId } from './dom.js';
import { fieldsOf, upgraded } from './game-fields.js';
import { say } from './notice.js';
import { PLACES, withoutRules, withRules } from './place.js';
import { BLANK, state, watch } from './state.js';
import { keepInTab, keptInTab } from './storage.js';
import { isBundledOnShow, keyOnShow, nameOnShow, openAddressed, ownId, revisit } from './workspace.js';

/** Well within the addresses that browsers take, even when each character is escaped. */
const LONGEST_LINKED_INPUT = 100_000;
const ALWAYS_LINKED = ['game', 'position', 'start'];

/** Browsers refuse an address that changes at every key. */
const ADDRESS_DELAY = 400;

let pending;
/** The fragment before the last write. */
let earlier;
let retractCopied = () => {};
let isFollowing = false;

/** The state, and its entry in the history, as they were before the latest change. */
let last;

function fragment() {
  const start = startOf(state.game);
  const linked = Object.entries(state)
    .filter(([name, value]) => ALWAYS_LINKED.includes(name) || (value !== start[name] && name !== 'welcome'))
    .filter(([name, value]) => name !== 'input' || value.length <= LONGEST_LINKED_INPUT)
    .map(([name, value]) => [name, PLACES.includes(name) ? withoutRules(value, state.rules) : value]);
  if (!isBundledOnShow()) linked.push(['name', nameOnShow()]);
  return `#${new URLSearchParams(linked)}`;
}

function remember() {
  const kept = keepInTab('tab', { fragment: location.hash, earlier, state, name: nameOnShow(), id: ownId() });
  byId('input-unkept').hidden = kept || state.input.length <= LONGEST_LINKED_INPUT;
}

const entry = () => [{ id: ownId(), key: keyOnShow() }, '', fragment()];

function writeAddress() {
  earlier = location.hash;
  history.replaceState(...entry());
  remember();
}

/** Another game, a move and another page of the manual each make an entry that Back returns from. */
function changed(names) {
  retractCopied();
  clearTimeout(pending);
  const isStep = names.some(name => name === 'game' || (name === 'tab' && state.tab === 'manual') || (['manual', ...PLACES].includes(name) && last?.state[name]));
  if (last && isStep && !isFollowing) {
    history.replaceState(...last.entry);
    history.pushState(...entry());
  } else {
    pending = setTimeout(writeAddress, ADDRESS_DELAY);
  }
  last = { state: { ...state }, entry: entry() };
  remember();
}

/** What Back and Forward change: the view, and each place that differs with the fields that it began from. All else that was typed stays. */
function steppedTo({ tab, manual, walk, match, position, start, side }, key) {
  const now = key === keyOnShow() ? state : fieldsOf(key);
  return { tab, manual, ...(walk && walk !== now.walk && { walk, position }), ...(match && match !== now.match && { match, start, side }) };
}

function open(parameters, visited) {
  const linked = upgraded(Object.fromEntries([...parameters].filter(([name]) => Object.hasOwn(BLANK, name))));
  if (Object.keys(linked).length === 0) return false;
  const start = startOf(linked.game);
  const fields = { ...start, ...linked, game: start.game };
  for (const name of PLACES) fields[name] = withRules(linked[name], fields.rules);
  if (visited?.key !== undefined && state.game !== '' && revisit(visited.key, steppedTo(fields, visited.key))) return true;
  openAddressed(fields, { name: parameters.get('name'), id: visited?.id });
  if (linked.game && linked.game !== start.game && !('rules' in linked)) {
    say(`The link names the game “${linked.game}”, which whowins does not have. This is a game to start your own from.`);
  }
  return true;
}

function follow(restore) {
  isFollowing = true;
  try {
    return restore();
  } finally {
    isFollowing = false;
  }
}

const parametersOf = address => new URLSearchParams(new URL(address).hash.slice(1));

async function share() {
  writeAddress();
  const copied = await navigator.clipboard?.writeText(location.href).then(() => true, () => false);
  const leftOut = state.input.length > LONGEST_LINKED_INPUT ? ' The input in Judge is too long for a link, and is left out.' : '';
  retractCopied = say(`${copied ? 'Copied' : 'The link is in the address bar'}. It restores these rules, and where you are in Solve and Play.${leftOut}`);
}

/** Restores the state from before a reload, or else from the address. False when there is neither. */
export function setUpLink() {
  const saved = keptInTab('tab');
  watch(changed);
  // A write that is still pending is meant for the entry that has just been left.
  addEventListener('popstate', () => clearTimeout(pending));
  addEventListener('hashchange', event => follow(() => open(parametersOf(event.newURL), history.state)));
  byId('share').onclick = share;
  // The address lags behind the last keys, and the saved state does not. A reload may even start just before a write.
  const isReload = performance.getEntriesByType('navigation')[0]?.type === 'reload';
  const isSaved = saved?.fragment === location.hash || (isReload && saved?.earlier === location.hash);
  if (!isSaved) return follow(() => open(parametersOf(location.href), history.state));
  openAddressed({ ...BLANK, ...upgraded(saved.state) }, saved);
  return true;
}
