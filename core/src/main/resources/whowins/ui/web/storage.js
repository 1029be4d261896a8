// What one tab keeps over a reload. A browser may forbid this storage, or have none left.

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean} whether it is kept. If not, neither is the value before it, which would come back as if current.
 */
export function keepInTab(name, value) {
  try {
    sessionStorage.removeItem(`whowins.${name}`);
    sessionStorage.setItem(`whowins.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @returns {unknown} null when nothing is kept
 */
export function keptInTab(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`whowins.${name}`) ?? 'null');
  } catch {
    return null;
  }
}
