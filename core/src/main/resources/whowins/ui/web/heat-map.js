// @ts-nocheck
// A canvas that shows a grid, and lets the pointer or the arrow keys move over its cells.
import { el } from './dom.js';
import { cellAt, frameOf, paint, paintCursor } from './painter.js';

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export function heatMap(grid, colours, { label, onPoint, onPick }) {
  const canvas = el('canvas', { className: 'heat-map', tabIndex: 0, role: 'application', ariaLabel: label });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  canvas.style.setProperty('--columns', grid.columns);
  let frame;
  let picture;
  let cursor = [0, 0];

  const cell = () => ({ place: grid.place(...cursor), value: grid.value(...cursor), losing: grid.losing(...cursor) });

  function pointAt(row, column) {
    const exists = row >= 0 && row < grid.rows && column >= 0 && column < grid.columns && grid.value(row, column) !== undefined;
    if (!exists || !picture) return false;
    cursor = [row, column];
    context.putImageData(picture, 0, 0);
    paintCursor(context, frame, row, column);
    onPoint(cell());
    return true;
  }

  function draw() {
    if (canvas.clientWidth === 0) return;
    frame = frameOf(grid, canvas.clientWidth);
    canvas.style.height = `${frame.height}px`;
    canvas.width = Math.round(frame.width * devicePixelRatio);
    canvas.height = Math.round(frame.height * devicePixelRatio);
    context.scale(devicePixelRatio, devicePixelRatio);
    paint(context, frame, grid, colours);
    picture = context.getImageData(0, 0, canvas.width, canvas.height);
  }

  const pointAtMouse = event => frame && pointAt(...cellAt(frame, event.offsetX, event.offsetY));
  canvas.onpointermove = pointAtMouse;
  canvas.onclick = event => pointAtMouse(event) && onPick(cell());
  canvas.onfocus = () => pointAt(...cursor);
  canvas.onkeydown = event => {
    const step = STEPS[event.key];
    if (step) pointAt(cursor[0] + step[0], cursor[1] + step[1]);
    else if (event.key === 'Enter' && !event.ctrlKey && !event.metaKey) onPick(cell());
    else return;
    event.preventDefault();
  };
  new ResizeObserver(() => canvas.clientWidth !== frame?.width && requestAnimationFrame(draw)).observe(canvas);
  return canvas;
}
