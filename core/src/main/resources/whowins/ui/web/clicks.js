// Keeps a double click from making two moves: its second half may land on the position that its first half has brought.

let hasMoved = false;

/**
 * @param {(event: MouseEvent) => boolean} act says whether it has made a move
 * @returns {(event: MouseEvent) => void}
 */
export const oneMove = act => event => {
  const isBusy = event.target instanceof Element && event.target.closest('[aria-busy=true]');
  if (!isBusy && !(hasMoved && event.detail > 1)) hasMoved = act(event);
};

/** @param {() => void} move */
export const once = move => oneMove(() => {
  move();
  return true;
});
