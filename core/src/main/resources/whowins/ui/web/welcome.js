// The first screen: what this is, and some games to try. It stays until one is opened, or it is closed.
import { element } from './elements.js';
import { state, update, watch } from './state.js';
import { openBundled } from './workspace.js';

export function setUpWelcome() {
  const welcome = element('welcome', HTMLElement);
  for (const each of welcome.querySelectorAll('button')) {
    each.onclick = () => (each.value ? openBundled(each.value, { tab: 'play' }) : update({ welcome: 'false' }));
  }
  watch(() => (welcome.hidden = state.welcome !== 'true'));
}
