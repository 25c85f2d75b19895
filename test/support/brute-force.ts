// Shares no code with the solver: it lays every fleet, plays the shots on it, and compares the answers.

function* fleetsOf(rules, lengths, placed = [], from = 0) {
  if (lengths.length === 0) {
    yield placed;
    return;
  }
  const { width, height, touch } = rules;
  const [length, ...rest] = lengths;
  const gap = (a, b) =>
    Math.max(Math.abs((a % width) - (b % width)), Math.abs(Math.floor(a / width) - Math.floor(b / width)));
  for (let code = from; code < 2 * width * height; code++) {
    const [start, vertical] = [code >> 1, code & 1];
    const fits = vertical
      ? length > 1 && Math.floor(start / width) + length <= height
      : (start % width) + length <= width;
    const ship = Array.from({ length }, (_, part) => start + part * (vertical ? width : 1));
    if (fits && placed.flat().every((cell) => ship.every((part) => gap(cell, part) > (touch ? 0 : 1)))) {
      yield* fleetsOf(rules, rest, [...placed, ship], rest[0] === length ? code + 1 : 0);
    }
  }
}

function explains({ announce }, fleet, answers) {
  const bombed = new Set();
  return answers.every(({ cell, outcome, length, sunkShip }) => {
    bombed.add(cell);
    const ship = fleet.find((candidate) => candidate.includes(cell));
    if (!ship) return outcome === 'miss';
    const sinks = announce !== 'none' && ship.every((part) => bombed.has(part));
    const isThisShip = (length ?? ship.length) === ship.length && (sunkShip ?? ship).join() === ship.join();
    return outcome === (sinks ? 'sunk' : 'hit') && isThisShip;
  });
}

/** Every fleet that would have given these answers. */
export function fleetsExplaining(rules, answers) {
  return [...fleetsOf(rules, rules.lengths)].filter((fleet) => explains(rules, fleet, answers));
}

export function bruteForce(rules, answers = []) {
  const counts = new Array(rules.width * rules.height).fill(0);
  let layouts = 0;
  for (const fleet of fleetsOf(rules, rules.lengths)) {
    if (!explains(rules, fleet, answers)) continue;
    layouts++;
    for (const cell of fleet.flat()) counts[cell]++;
  }
  return { layouts, counts };
}
