// @ts-nocheck
// The row of tabs, which the arrow keys move along.
import { byId } from './dom.js';
import { state, update, watch } from './state.js';

const tabs = [...document.querySelectorAll('[role=tab]')];
const panelOf = tab => tab.getAttribute('aria-controls');
const current = () => tabs.find(tab => panelOf(tab) === state.tab) ?? tabs[0];

export const currentPanel = () => byId(panelOf(current()));

/** Goes to another panel, taking the focus along, as what had it is about to be hidden. */
export function goTo(panel, changes = {}) {
  update({ ...changes, tab: panel });
  current().focus();
}

function show() {
  for (const tab of tabs) {
    const selected = tab === current();
    tab.ariaSelected = selected;
    tab.tabIndex = selected ? 0 : -1;
    byId(panelOf(tab)).hidden = !selected;
  }
}

function onKey(event) {
  const at = tabs.indexOf(current());
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  goTo(panelOf(tabs.at(to % tabs.length)));
}

export function setUpTabs() {
  for (const tab of tabs) {
    tab.onclick = () => goTo(panelOf(tab));
    tab.onkeydown = onKey;
  }
  watch(show);
}
