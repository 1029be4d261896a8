// @ts-nocheck
// The bundled games: buttons for the first three, and a searchable list of all.
import { bundledGames, OWN_GAME } from './bundled.js';
import { button, byId, el, fill } from './dom.js';
import { state, watch } from './state.js';
import { count } from './wording.js';
import { openBundled, savedOnShow } from './workspace.js';

const FOUNDING = 3;

function openGame(name) {
  openBundled(name);
  byId('gallery').close();
}

/** Without case, accents, spaces or hyphens, so that “tic tac toe” finds `tic-tac-toe`, and “misère” `misere-nim`. */
const plain = text => text.normalize('NFD').toLowerCase().replace(/[\p{M}\s_'’-]/gu, '');

function list() {
  const sought = byId('search').value.split(/\s+/).map(plain);
  const matches = text => sought.every(word => plain(text).includes(word));
  const all = [...bundledGames, OWN_GAME];
  // Those whose names match come first.
  const found = [...new Set([...all.filter(game => matches(game.name)), ...all.filter(game => matches(`${game.name}\n${game.rules.replace('stuck: me wins', '$& misère')}`))])];
  const card = game => [el('strong', {}, game.name), el('span', { className: 'help' }, game.summary)];
  fill(byId('games'), found.map(game => el('li', {}, button(card(game), () => openGame(game.name)))));
  byId('found').textContent = count(found.length, 'game');
}

function showCurrent() {
  const isApart = savedOnShow() && !savedOnShow().draft;
  for (const each of byId('founding').children) each.ariaCurrent = each.value === state.game && !isApart;
}

export function setUpGallery() {
  const shortcut = ({ name }, label = name) => button(label, () => openGame(name), { value: name });
  fill(byId('founding'), bundledGames.slice(0, FOUNDING).map(game => shortcut(game)), shortcut(OWN_GAME, 'Your own'));
  byId('open-gallery').onclick = () => {
    list();
    byId('gallery').showModal();
    byId('search').select();
  };
  byId('close-gallery').onclick = () => byId('gallery').close();
  byId('search').oninput = list;
  watch(showCurrent);
}
