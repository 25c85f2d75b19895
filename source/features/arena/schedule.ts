import { availableParallelism } from 'node:os';
import { range } from '../../common/numbers';
import type { Level } from '../../opponents/roster';
import { Bot } from './bot';
import { type GameSetup, type PlayedGame, playGame } from './refereeing';

/** One of our levels, which may run in several processes, or someone's bot, which has one for the whole match. */
export type Entrant = Level | Bot;

/** The games of one player alone, or of one pair. */
export type Series = {
  readonly entrants: readonly Entrant[];
  readonly games: number;
  setupOf(index: number): GameSetup;
  record(game: PlayedGame): void;
  /** A player has been withdrawn. */
  isCalledOff(): boolean;
};

type Underway = { readonly series: Series; readonly idle: Bot[][]; next: number; playing: number };

/** The admiral learns from duel to duel, and someone's bot may, so their games must come in order. */
function isSerial({ entrants }: Series): boolean {
  return entrants.some((entrant) => entrant instanceof Bot || (entrant === 'admiral' && entrants.length > 1));
}

/**
 * The lowest goes first. Solo players advance at the same rate, so that results so far are about the same fleets. A pair that has
 * begun finishes before another begins, which keeps the processes few.
 */
function priorityOf({ series, next }: Underway): number {
  return series.entrants.length > 1 ? Number(next === 0) : next;
}

function hasGamesLeft({ series, next }: Underway): boolean {
  return next < series.games && !series.isCalledOff();
}

/** Plays one game on each core, and no more, so that no bot is late for want of a core. */
export class Schedule {
  private readonly program: readonly string[];
  private readonly cores = availableParallelism();
  private readonly levelBots = new Set<Bot>();
  private open: Underway[];
  private isStopped = false;

  /** `program` is the command that runs battleship, for `battleship bot LEVEL`. */
  constructor(series: readonly Series[], program: readonly string[]) {
    this.program = program;
    this.open = series.map((one) => ({ series: one, idle: [], next: 0, playing: 0 }));
  }

  async run(): Promise<void> {
    let waiting: (() => void)[] = [];
    const work = async (): Promise<void> => {
      while (this.open.length > 0 && !this.isStopped) {
        const next = this.nextToPlay();
        if (next) await this.play(next);
        else if (this.open.some(({ playing }) => playing > 0)) {
          await new Promise<void>((resolve) => waiting.push(resolve));
          continue;
        }
        this.dropFinished();
        for (const wake of waiting) wake();
        waiting = [];
      }
    };
    await Promise.all(range(this.cores).map(work));
  }

  /** The games under way are not counted. */
  stop(): void {
    this.isStopped = true;
    this.closeLevels([...this.levelBots]);
  }

  private nextToPlay(): Underway | undefined {
    const claimed = new Set<Entrant>();
    const share = Math.ceil(this.cores / this.open.length);
    let best: Underway | undefined;
    for (const underway of this.open) {
      const { series, playing } = underway;
      // A bot meets its rivals in one order, however long the games take.
      const own = series.entrants.filter((entrant) => entrant instanceof Bot);
      const isFree = !own.some((bot) => claimed.has(bot)) && playing < (isSerial(series) ? 1 : share);
      for (const bot of own) claimed.add(bot);
      if (isFree && hasGamesLeft(underway) && (!best || priorityOf(underway) < priorityOf(best))) best = underway;
    }
    return best;
  }

  private async play(underway: Underway): Promise<void> {
    const { series, idle } = underway;
    const bots = idle.pop() ?? series.entrants.map((entrant) => this.botFor(entrant));
    underway.playing++;
    const game = await playGame(series.setupOf(underway.next++), bots);
    underway.playing--;
    idle.push(bots);
    if (!this.isStopped) series.record(game);
  }

  /** A level's work is bounded in steps, so it has no time limit. */
  private botFor(entrant: Entrant): Bot {
    if (entrant instanceof Bot) return entrant;
    const bot = new Bot([...this.program, 'bot', entrant], { timeLimit: Infinity, startLimit: Infinity });
    this.levelBots.add(bot);
    return bot;
  }

  private dropFinished(): void {
    const finished = this.open.filter((underway) => underway.playing === 0 && !hasGamesLeft(underway));
    this.open = this.open.filter((underway) => !finished.includes(underway));
    this.closeLevels(finished.flatMap(({ idle }) => idle.flat()));
  }

  private closeLevels(bots: readonly Bot[]): void {
    for (const bot of bots) if (this.levelBots.delete(bot)) void bot.close('at once');
  }
}
