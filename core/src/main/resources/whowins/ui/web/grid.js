// @ts-nocheck
// A table as rows and columns of cells, whether it has one range or two.

/** With two ranges the first runs down. One range is cut into rows of this length. */
export function gridOf(table, rowLength) {
  const names = table.axes.map(axis => axis.name);
  const origin = table.origin.map(BigInt);
  const along = (axis, steps) => origin[axis] + BigInt(steps);
  if (names.length === 2) {
    return {
      rows: table.values.length,
      columns: table.values[0].length,
      titles: [`${names[0]} ↓`, `${names[1]} →`],
      rowLabel: row => `${along(0, row)}`,
      columnLabel: column => `${along(1, column)}`,
      value: (row, column) => table.values[row][column],
      losing: (row, column) => table.losing[row][column],
      place: (row, column) => new Map([[names[0], along(0, row)], [names[1], along(1, column)]]),
    };
  }
  const index = (row, column) => row * rowLength + column;
  return {
    rows: Math.ceil(table.values.length / rowLength),
    columns: rowLength,
    titles: [names[0], ''],
    rowLabel: row => `${along(0, index(row, 0))}`,
    columnLabel: column => `+${column}`,
    // Past the end of the last row it is undefined, where a case that is not valid is null.
    value: (row, column) => table.values[index(row, column)],
    losing: (row, column) => table.losing[index(row, column)],
    place: (row, column) => new Map([[names[0], along(0, index(row, column))]]),
  };
}
