// Places a graph's vertices by stress majorisation: distances on the page follow the lengths of shortest paths.

const ROUNDS = 300;

/**
 * Floyd and Warshall's algorithm. Vertices that no path joins are a little farther apart than any that one does.
 * @param {number} count
 * @param {[number, number][]} edges
 */
function distances(count, edges) {
  const table = Array.from({ length: count }, (_, from) => Array.from({ length: count }, (__, to) => (from === to ? 0 : Infinity)));
  for (const [a, b] of edges) if (a !== b) table[a][b] = table[b][a] = 1;
  for (const [via, onward] of table.entries()) {
    for (const row of table) onward.forEach((length, to) => (row[to] = Math.min(row[to], row[via] + length)));
  }
  const apart = 1 + Math.max(...table.flat().filter(Number.isFinite));
  return table.map(row => row.map(length => Math.min(length, apart)));
}

/**
 * The same graph always gets the same places, in which an edge is about 1 long. O(count² · rounds).
 * @param {number} count
 * @param {[number, number][]} edges
 * @returns {[number, number][]}
 */
export function layOut(count, edges) {
  const wanted = distances(count, edges);
  /** @type {[number, number][]} */
  const places = wanted.map((_, i) => [2 * Math.cos((2 * Math.PI * i) / count), Math.sin((2 * Math.PI * i) / count)]);
  for (let round = 0; round < ROUNDS && count > 1; round++) {
    places.forEach(([x, y], i) => {
      let [sumX, sumY, weights] = [0, 0, 0];
      places.forEach(([otherX, otherY], j) => {
        if (i === j) return;
        const weight = wanted[i][j] ** -2;
        const stretch = wanted[i][j] / (Math.hypot(x - otherX, y - otherY) || 1);
        sumX += weight * (otherX + stretch * (x - otherX));
        sumY += weight * (otherY + stretch * (y - otherY));
        weights += weight;
      });
      places[i] = [sumX / weights, sumY / weights];
    });
  }
  return places;
}
