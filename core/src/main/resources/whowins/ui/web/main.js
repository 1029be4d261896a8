// @ts-nocheck
// Puts the page together.
import './check.js';
import './export.js';
import './judge.js';
import './pattern.js';
import './play.js';
import './solve.js';
import './table.js';
import { loadBundledGames, startOf } from './bundled.js';
import { setUpEarlierInput } from './earlier-input.js';
import { setUpEditor } from './editor.js';
import { setUpGallery } from './gallery.js';
import { setUpGameBar } from './game-bar.js';
import { setUpLink } from './link.js';
import { setUpManual } from './manual.js';
import { setUpMyGames } from './my-games.js';
import { setUpProgress } from './progress.js';
import { bind, state, watch } from './state.js';
import { currentPanel, setUpTabs } from './tabs.js';
import { setUpWelcome } from './welcome.js';
import { openBundled } from './workspace.js';

/** These panels run by themselves on a game's own example, which is quick. All else but a place waits to be asked. */
const QUICK = { solve: ['position'], play: ['start'], table: ['ranges', 'show'] };

const FIRST_SHOWN = 'nim';

const submit = () => currentPanel().querySelector('form')?.requestSubmit();

function showExample() {
  const panel = currentPanel();
  const start = startOf(state.game);
  const fields = QUICK[panel.id];
  const isExample = fields && ['rules', ...fields].every(name => state[name] === start[name]);
  const answer = panel.querySelector('.answer');
  const isUnused = answer && !answer.hasChildNodes() && answer.ariaBusy !== 'true';
  if (isExample && isUnused && (panel.id !== 'table' || state.ranges)) submit();
}

function submitOnControlEnter(event) {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  submit();
}

// First, so that nothing can be typed before there is a game to keep it.
await loadBundledGames();
document.querySelectorAll('body [name]').forEach(bind);
setUpTabs();
setUpEditor();
setUpProgress();
setUpGallery();
setUpMyGames();
setUpGameBar();
setUpEarlierInput();
setUpManual();
setUpWelcome();
watch(changed => {
  // Deferred, so that a click that changes the tab and starts its own job comes first.
  if (changed.includes('game') || changed.includes('tab')) queueMicrotask(showExample);
});
if (!setUpLink()) openBundled(FIRST_SHOWN, { welcome: 'true' });
addEventListener('keydown', submitOnControlEnter);
