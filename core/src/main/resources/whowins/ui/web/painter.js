// @ts-nocheck
// Draws a heat map. Lengths are CSS pixels, and a cell may be far smaller than one.
import { isDark, UNSOLVED } from './colouring.js';

const FONT = '11px system-ui, sans-serif';
const DIGIT = 7;
const TOP = 34;
const RIGHT = 10;
const LARGEST_CELL = 44;
const SMALLEST_DETAILED = 9;
const TALLEST = 640;

/** Readable on the light page and on the dark one, so a change of theme needs no new picture. */
const AXIS = '#7a808c';

export function frameOf(grid, width) {
  const labels = [grid.rowLabel(0), grid.rowLabel(grid.rows - 1), grid.titles[0]];
  const left = Math.min(width / 2, 10 + DIGIT * Math.max(...labels.map(label => label.length)));
  const cellWidth = Math.min(LARGEST_CELL, (width - left - RIGHT) / grid.columns);
  const cellHeight = Math.min(Math.max(cellWidth, 120 / grid.rows), LARGEST_CELL, TALLEST / grid.rows);
  return { width, height: Math.ceil(TOP + cellHeight * grid.rows + 6), left, cellWidth, cellHeight };
}

export const cellAt = (frame, x, y) => [Math.floor((y - TOP) / frame.cellHeight), Math.floor((x - frame.left) / frame.cellWidth)];

const corner = (frame, row, column) => [frame.left + column * frame.cellWidth, TOP + row * frame.cellHeight];

const middle = (frame, row, column) => corner(frame, row + 0.5, column + 0.5);

const textOf = value => (value === UNSOLVED ? '?' : value);

function eachCell(grid, visit) {
  for (let row = 0; row < grid.rows; row++) {
    for (let column = 0; column < grid.columns; column++) {
      const value = grid.value(row, column);
      if (value != null) visit(row, column, value, grid.losing(row, column) === true);
    }
  }
}

/** Pixel by pixel, as a million rectangles would be slow. Lost cells go on top, so that none is hidden. */
function paintCells(context, frame, grid, colours, gap) {
  const { width, height } = context.canvas;
  const image = context.createImageData(width, height);
  const pixel = (start, index, size) => Math.round((start + index * size) * devicePixelRatio);
  for (const lost of [false, true]) {
    eachCell(grid, (row, column, value, losing) => {
      if (losing !== lost) return;
      const [red, green, blue] = colours.of(value);
      const top = pixel(TOP, row, frame.cellHeight);
      const left = pixel(frame.left, column, frame.cellWidth);
      const bottom = Math.max(top + 1, pixel(TOP, row + 1, frame.cellHeight) - gap);
      const right = Math.max(left + 1, pixel(frame.left, column + 1, frame.cellWidth) - gap);
      for (let y = top; y < bottom; y++) {
        for (let at = 4 * (y * width + left); at < 4 * (y * width + right); at += 4) {
          image.data[at] = red;
          image.data[at + 1] = green;
          image.data[at + 2] = blue;
          image.data[at + 3] = 255;
        }
      }
    });
  }
  context.putImageData(image, 0, 0);
}

function paintDetails(context, frame, grid, colours) {
  const size = Math.min(frame.cellWidth, frame.cellHeight);
  let longest = 0;
  eachCell(grid, (row, column, value) => { longest = Math.max(longest, textOf(value).length); });
  const withText = size >= 16 && longest * DIGIT + 2 <= frame.cellWidth;
  eachCell(grid, (row, column, value, losing) => {
    context.fillStyle = context.strokeStyle = isDark(colours.of(value)) ? '#fff' : '#111';
    const [x, y] = middle(frame, row, column);
    if (withText) context.fillText(textOf(value), x - 0.5, y);
    if (losing) {
      context.beginPath();
      context.arc(x - 0.5, y - 0.5, size * (withText ? 0.42 : 0.25), 0, 2 * Math.PI);
      context.stroke();
    }
  });
}

/** 1, 2, 5, 10, 20 and so on: the first at which labels stand this far apart. */
function stride(cellSize, apart) {
  const least = Math.max(1, apart / cellSize);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * [1, 2, 5, 10].find(factor => factor * power >= least);
}

function paintAxes(context, frame, grid) {
  context.fillStyle = AXIS;
  const widest = Math.max(grid.columnLabel(0).length, grid.columnLabel(grid.columns - 1).length);
  for (let column = 0; column < grid.columns; column += stride(frame.cellWidth, DIGIT * widest + 6)) {
    const label = grid.columnLabel(column);
    const [x] = middle(frame, 0, column);
    if (x + (DIGIT * label.length) / 2 <= frame.width) context.fillText(label, x, TOP - 9);
  }
  context.textAlign = 'right';
  for (let row = 0; row < grid.rows; row += stride(frame.cellHeight, 16)) {
    context.fillText(grid.rowLabel(row), frame.left - 5, middle(frame, row, 0)[1]);
  }
  context.font = `bold ${FONT}`;
  context.textAlign = 'left';
  context.fillText(grid.titles[0], 0, TOP - 14);
  context.fillText(grid.titles[1], frame.left + 4, 8);
}

export function paint(context, frame, grid, colours) {
  const detailed = Math.min(frame.cellWidth, frame.cellHeight) >= SMALLEST_DETAILED;
  paintCells(context, frame, grid, colours, detailed ? 1 : 0);
  Object.assign(context, { font: FONT, textAlign: 'center', textBaseline: 'middle', lineWidth: 1.2 });
  if (detailed) paintDetails(context, frame, grid, colours);
  paintAxes(context, frame, grid);
}

export function paintCursor(context, frame, row, column) {
  const [x, y] = corner(frame, row, column);
  for (const [strokeStyle, lineWidth] of [['#fff', 4], ['#111', 2]]) {
    Object.assign(context, { strokeStyle, lineWidth });
    context.strokeRect(x - 1, y - 1, frame.cellWidth + 1, frame.cellHeight + 1);
  }
}
