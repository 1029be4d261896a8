// Rules and exported programs as files on the user's disk.
import { el } from './dom.js';
import { say } from './notice.js';
import { openAsNew } from './workspace.js';

/** The server's limit for rules. */
const MAX_BYTES = 1 << 20;

/**
 * @param {string} fileName
 * @param {string} text
 */
export function downloadText(fileName, text) {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  el('a', { href, download: fileName }).click();
}

/** @param {{ name: string, rules: string }} game */
export function download({ name, rules }) {
  downloadText(`${name.replace(/[^\p{L}\p{N}_]+/gu, '-').replace(/^-|-$/g, '') || 'rules'}.game`, rules);
}

/**
 * @param {File} file
 * @returns {Promise<boolean>} whether it is open; if not, the user has been told why
 */
export async function openFile(file) {
  if (file.size > MAX_BYTES) {
    say(`“${file.name}” is larger than the limit for rules, which is 1 MiB.`);
    return false;
  }
  const rules = await file.arrayBuffer().then(bytes => new TextDecoder('utf-8', { fatal: true }).decode(bytes)).catch(() => null);
  if (rules === null) say(`“${file.name}” cannot be read as UTF-8 text.`);
  else openAsNew(file.name.replace(/(?<=.)\.game$/, ''), rules);
  return rules !== null;
}
