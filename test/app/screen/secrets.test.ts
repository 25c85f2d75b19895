import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealtGame, playedOut, scattered } from '../../../scripts/games';
import { cellName } from '../../../source/engine/cell';
import { HOUSE_RULES } from '../../../source/engine/house-rules';
import { allSunk, sunkShips } from '../../../source/engine/observation';
import { inFull } from '../../../source/engine/referee';
import { battleOf } from '../../../source/features/battle/controls/starting';
import { rulesOf } from '../../../source/records/match';
import { IS_FULL_SCALE, runs, typed } from '../../support/basics';
import { fleetsExplaining } from '../../support/brute-force';
import { openScreen } from '../../support/screen';
import { matchOf, stageOf, start } from '../../support/sessions';

test('two fleets that gave the same answers draw the same frames', async () => {
  const cases = fc.record({
    announce: fc.constantFrom(...HOUSE_RULES.announce),
    duel: fc.constantFrom({}, { vs: 'hard', turns: 'salvo', myLayout: 'A1-C1,A2-B2,A3-B3' }),
    seed: fc.string({ minLength: 1 }),
    shots: fc.integer({ min: 2, max: 11 }),
    other: fc.nat(),
  });
  let differentSinkings = 0;
  const property = fc.asyncProperty(cases, async ({ announce, duel, seed, shots, other }) => {
    const flags = { size: '4', ships: '3,2,2', announce, seed, storing: false, ...duel };
    const rules = rulesOf(matchOf(start(flags)));
    const game = playedOut(dealtGame(rules, seed), scattered, seed, shots);
    const twins = fleetsExplaining(rules, game.sees.answers).filter(
      (fleet) => fleet.toSorted().join(' ') !== game.target.toSorted().join(' '),
    );
    fc.pre(twins.length > 0 && !allSunk(game.sees));
    const truthOf = (fleet) => JSON.stringify(sunkShips(inFull(game.sees, fleet)));
    const twin = twins.find((fleet) => truthOf(fleet) !== truthOf(game.target)) ?? twins[other % twins.length];
    differentSinkings += Number(truthOf(twin) !== truthOf(game.target));
    const lines = [
      game.sees.answers.map(({ cell }) => cellName(rules, cell)),
      'fleet',
      'status',
      'row 2',
      'hint',
      'heat',
      'help',
    ];
    const films = [];
    for (const target of [game.target, twin]) {
      const state = start(flags);
      const screen = openScreen({
        state: { ...state, modes: [battleOf(withTarget(matchOf(state), target))] },
        depth: 3,
      });
      const film = [];
      for (const line of lines) {
        if (stageOf(screen.store.state) === 'battle') await screen.press(typed(line));
        // The scene is all that colours are drawn from.
        if (stageOf(screen.store.state) === 'battle')
          film.push(
            screen.frame(),
            JSON.stringify(screen.view().scene, (key, value) => (['times', 'now'].includes(key) ? 0 : value)),
          );
      }
      films.push(film);
      screen.close();
    }
    expect(films[1]).toEqual(films[0]);
  });
  await fc.assert(property, runs(10));
  if (IS_FULL_SCALE) expect(differentSinkings).toBeGreaterThan(0);
});

function withTarget(match, target) {
  return { ...match, seats: match.seats.with(0, { ...match.seats[0], target }) };
}
