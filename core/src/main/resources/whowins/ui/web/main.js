// @ts-nocheck
// Puts the page together.
import './check.js';
import './export.js';
import './judge.js';
import './pattern.js';
import './play.js';
import './solve.js';
import './table.js';
import { bundledGames, loadBundledGames, startOf } from './bundled.js';
import { setUpEarlierInput } from './earlier-input.js';
import { setUpEditor } from './editor.js';
import { setUpGallery } from './gallery.js';
import { setUpGameBar } from './game-bar.js';
import { setUpLink } from './link.js';
import { setUpMyGames } from './my-games.js';
import { cancel, setUpProgress } from './progress.js';
import { bind, state, watch } from './state.js';
import { currentPanel, setUpTabs } from './tabs.js';
import { openBundled } from './workspace.js';

/** These panels run by themselves on a game's own example, which is quick. All else waits, so a link starts no long work. */
const QUICK = { solve: ['position'], play: ['position'], table: ['ranges', 'show'] };

const submit = () => currentPanel().querySelector('form').requestSubmit();

function showExample() {
  const panel = currentPanel();
  const start = startOf(state.game);
  const fields = QUICK[panel.id];
  const isExample = fields && ['rules', ...fields].every(name => state[name] === start[name]);
  const answer = panel.querySelector('.answer');
  const isUnused = !answer.hasChildNodes() && answer.ariaBusy !== 'true';
  if (isExample && isUnused && (panel.id !== 'table' || state.ranges)) submit();
}

function submitOnControlEnter(event) {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  submit();
}

// First, so that nothing can be typed before there is a game to keep it.
await loadBundledGames();
document.querySelectorAll('form [name]').forEach(bind);
setUpTabs();
setUpEditor();
setUpProgress();
setUpGallery();
setUpMyGames();
setUpGameBar();
setUpEarlierInput();
watch(changed => {
  if (changed.includes('game')) cancel();
  // Deferred, so that a click that changes the tab and starts its own job comes first.
  if (changed.includes('game') || changed.includes('tab')) queueMicrotask(showExample);
});
if (!setUpLink()) openBundled(bundledGames[0].name);
addEventListener('keydown', submitOnControlEnter);
