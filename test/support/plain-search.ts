// Shares no code with the puzzles' reasoning: it lays one ship after another, and compares the counts and the givens.

function shapeOf(ship, cell, width) {
  if (!ship) return '-';
  if (ship.length === 1) return 'o';
  const [first, last] = ship[1] - ship[0] === width ? '^v' : '<>';
  return cell === ship[0] ? first : cell === ship.at(-1) ? last : '#';
}

/** Every solution that agrees with these cells, as the set of its ship cells. */
export function plainSolutions({ width, height, lengths, counts, givens }, cells = givens) {
  const found = [];
  const used = counts.map(() => 0);
  const blocked = new Array(width * height).fill(0);
  const place = (cell) => [Math.floor(cell / width), cell % width];
  function mark(ship, change) {
    for (const [row, column] of ship.map(place)) {
      used[row] += change;
      used[height + column] += change;
      for (let down = Math.max(0, row - 1); down <= Math.min(height - 1, row + 1); down++)
        for (let across = Math.max(0, column - 1); across <= Math.min(width - 1, column + 1); across++)
          blocked[down * width + across] += change;
    }
  }
  const fits = (ship, cell) => ['.', '@', shapeOf(ship, cell, width)].includes(cells[cell]);
  function extend(fleet, from) {
    if (counts.some((count, line) => count !== null && used[line] > count)) return;
    if (fleet.length === lengths.length) {
      const ships = new Set(fleet.flat());
      const coversAll = [...cells].every((given, cell) => '.-'.includes(given) || ships.has(cell));
      if (coversAll && counts.every((count, line) => count === null || used[line] === count)) found.push(ships);
      return;
    }
    const length = lengths[fleet.length];
    for (let code = from; code < 2 * width * height; code++) {
      const [start, isDown] = [code >> 1, code & 1];
      const [row, column] = place(start);
      if (isDown ? length === 1 || row + length > height : column + length > width) continue;
      const ship = Array.from({ length }, (_, part) => start + part * (isDown ? width : 1));
      if (!ship.every((cell) => blocked[cell] === 0 && fits(ship, cell))) continue;
      mark(ship, 1);
      extend([...fleet, ship], lengths[fleet.length + 1] === length ? code + 1 : 0);
      mark(ship, -1);
    }
  }
  extend([], 0);
  return found;
}
