// @ts-nocheck
// The state as a link. It is all in the fragment, which a browser sends to no server.
import { startOf } from './bundled.js';
import { byId } from './dom.js';
import { say } from './notice.js';
import { BLANK, state, watch } from './state.js';
import { keepInTab, keptInTab } from './storage.js';
import { isBundledOnShow, nameOnShow, openAddressed, ownId } from './workspace.js';

const LONGEST_LINKED_INPUT = 2000;
const ALWAYS_LINKED = ['game', 'position'];

/** Browsers refuse an address that changes at every key. */
const ADDRESS_DELAY = 400;

let pending;
let retractCopied = () => {};

function fragment() {
  const start = startOf(state.game);
  const linked = Object.entries(state)
    .filter(([name, value]) => ALWAYS_LINKED.includes(name) || value !== start[name])
    .filter(([name, value]) => name !== 'input' || value.length <= LONGEST_LINKED_INPUT);
  if (!isBundledOnShow()) linked.push(['name', nameOnShow()]);
  return `#${new URLSearchParams(linked)}`;
}

function remember() {
  const kept = keepInTab('tab', { fragment: location.hash, state, name: nameOnShow(), id: ownId() });
  byId('input-unkept').hidden = kept || state.input.length <= LONGEST_LINKED_INPUT;
}

function writeAddress() {
  history.replaceState({ id: ownId() }, '', fragment());
  remember();
}

function followLink(address) {
  const parameters = new URLSearchParams(new URL(address).hash.slice(1));
  const linked = [...parameters].filter(([name]) => Object.hasOwn(BLANK, name));
  const fields = Object.fromEntries(linked);
  const start = startOf(fields.game);
  if (linked.length > 0) openAddressed({ ...start, ...fields, game: start.game }, { name: parameters.get('name'), id: history.state?.id });
  return linked.length > 0;
}

async function share() {
  writeAddress();
  const copied = await navigator.clipboard?.writeText(location.href).then(() => true, () => false);
  retractCopied = say(`${copied ? 'Copied' : 'The link is in the address bar'}. It restores these rules and this position.`);
}

/** Restores the state from before a reload, or else from the address. False when there is neither. */
export function setUpLink() {
  const saved = keptInTab('tab');
  watch(() => {
    retractCopied();
    remember();
    clearTimeout(pending);
    pending = setTimeout(writeAddress, ADDRESS_DELAY);
  });
  // The event's own address, as a pending write may have replaced the one in the bar.
  addEventListener('hashchange', event => followLink(event.newURL));
  byId('share').onclick = share;
  // The address lags behind the last keys, and the saved state does not.
  if (saved?.fragment !== location.hash) return followLink(location.href);
  openAddressed(saved.state, saved);
  return true;
}
