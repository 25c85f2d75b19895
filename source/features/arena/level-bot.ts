import { noProgress } from '../../common/progress';
import { pick, type Random, randomFor } from '../../common/random';
import { accept, type Result, refuse } from '../../common/result';
import { type Cell, cellName } from '../../engine/cell';
import { dealAround } from '../../engine/deal';
import { type Fleet, parseFleetUnder } from '../../engine/fleet';
import { allSunk, answerAt, type Observation, observationOf } from '../../engine/observation';
import { isPlausible } from '../../engine/plausibility';
import { rulesKey } from '../../engine/rules';
import { spanName } from '../../engine/ship';
import { hideFleet, MOST_LEARNED } from '../../opponents/admiral';
import { type Level, ROSTER } from '../../opponents/roster';
import { adviseInPlay, ImpossibleAnswers } from '../../solver/advice';
import { parseGame, parseResult } from './protocol';

/** Games share their openings, which cost the most, so `hard` remembers its choices in them. */
const OPENINGS = { shots: 16, most: 20_000 } as const;

type BotGame = { readonly seed: string; readonly random: Random; sees: Observation };

/** One of our levels, on the bot's side of the protocol. */
export class LevelBot {
  private readonly level: Level;
  private readonly openings = new Map<string, readonly Cell[]>();
  /** The rival's latest fleets, by the rules. */
  private readonly learned = new Map<string, Fleet[]>();
  private game: BotGame | undefined;

  constructor(level: Level) {
    this.level = level;
  }

  /** The answer to a line, if it asks for one. */
  reply(line: string): Result<string | undefined> {
    const [kind, ...words] = line.trim().split(/\s+/);
    const { game } = this;
    switch (kind) {
      case 'battleship':
        return accept(`ready ${this.level}`);
      case 'game':
        return this.begin(words);
      case 'place':
      case 'shoot':
      case 'result':
        if (!game || allSunk(game.sees)) return refuse('No game is under way.');
        if (kind === 'result') return this.applyResult(game, words);
        return kind === 'place' ? accept(this.place(game)) : this.shoot(game);
      case 'end':
        if (game) this.learn(game, words.slice(1).join(' '));
        this.game = undefined;
    }
    return accept(undefined);
  }

  private begin(words: readonly string[]): Result<undefined> {
    const rules = parseGame(words);
    if (!rules.ok) return rules;
    const seed = words.slice(4).join(' ');
    this.game = { seed, random: randomFor(seed, 'player'), sees: observationOf(rules.value) };
    return accept(undefined);
  }

  private place({ seed, sees: { rules } }: BotGame): string {
    const random = randomFor(seed, 'hiding');
    const dealt = this.level === 'admiral' ? dealAround(rules, [], random) : undefined;
    const fleet = dealt?.ok ? hideFleet(rules, dealt.value, random) : undefined;
    return fleet?.map((ship) => spanName(rules, ship)).join(' ') ?? 'random';
  }

  private shoot(game: BotGame): Result<string> {
    try {
      return accept(this.chosenCell(game));
    } catch (error) {
      if (error instanceof ImpossibleAnswers) return refuse(error.message);
      throw error;
    }
  }

  private chosenCell({ sees, random }: BotGame): string {
    if (this.level === 'hard' && sees.answers.length <= OPENINGS.shots)
      return cellName(sees.rules, pick(this.openingChoices(sees), random));
    const settings = { learnedFleets: this.learned.get(rulesKey(sees.rules)) ?? [], effort: 1 };
    return cellName(sees.rules, ROSTER[this.level](sees, random, noProgress, 1, settings)[0]);
  }

  private openingChoices(sees: Observation): readonly Cell[] {
    const key = `${rulesKey(sees.rules)} ${sees.answers.map((answer) => Object.values(answer)).join(' ')}`;
    const cells = this.openings.get(key) ?? adviseInPlay(sees).choice.cells;
    if (this.openings.size < OPENINGS.most) this.openings.set(key, cells);
    return cells;
  }

  private applyResult(game: BotGame, words: readonly string[]): Result<undefined> {
    const { sees } = game;
    const answer = parseResult(sees.rules, words);
    if (!answer.ok) return answer;
    if (answerAt(sees, answer.value.cell) || !isPlausible(sees, answer.value))
      return refuse('It does not fit the rules and the earlier results.');
    game.sees = observationOf(sees.rules, [...sees.answers, answer.value]);
    return accept(undefined);
  }

  private learn({ sees: { rules } }: BotGame, spans: string): void {
    const fleet = parseFleetUnder(rules, spans);
    const key = rulesKey(rules);
    if (fleet.ok) this.learned.set(key, [...(this.learned.get(key) ?? []), fleet.value].slice(-MOST_LEARNED));
  }
}
