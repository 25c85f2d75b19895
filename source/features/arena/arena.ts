import { availableParallelism } from 'node:os';
import { inChunks } from '../../common/numbers';
import { accept, type Result, refuse } from '../../common/result';
import { fold, printable, shorten } from '../../common/text';
import { LEVELS } from '../../opponents/roster';
import { causeOf } from '../../storage/game-file';
import { shellWord } from '../../words/replay';
import { Bot } from './bot';
import { type Reviewer, reviewSamples } from './coaching';
import { Contest, type ContestOptions } from './contest';
import { startProblem } from './fault-report';
import { reportJson } from './json';
import { keepGames } from './keeping';
import { progressLine, reportLines, reviewProgressLine } from './report';
import { type Entrant, Schedule } from './schedule';

// The entry of dist/arena.cjs, which only `arena`, `bot` and `--bot` read.

export { planAttack } from './attack';
export { LevelBot } from './level-bot';

const LONGEST_LABEL = 28;

export type ArenaOptions = ContestOptions & {
  /** Each is a level, or else a line for the shell. */
  readonly players: readonly string[];
  readonly timeLimit: number;
  readonly keepsStderr: boolean;
};

/** A match among several players, from starting them to the report. */
export class Arena {
  private readonly commands: readonly string[];
  private readonly entrants: readonly Entrant[];
  private readonly contest: Contest;
  private readonly schedule: Schedule;
  private readonly stopping = new AbortController();
  private wasStopped = false;
  private isReviewing = false;

  /** `program` is the command that runs battleship. */
  constructor(options: ArenaOptions, program: readonly string[]) {
    this.commands = options.players;
    this.entrants = options.players.map(
      (word) => LEVELS.find((level) => level === fold(word)) ?? new Bot(word, options),
    );
    this.contest = new Contest(options, this.entrants);
    this.schedule = new Schedule(this.contest.series, program);
  }

  get progress(): string {
    return this.isReviewing ? reviewProgressLine(this.contest) : progressLine(this.contest);
  }

  /** Plays until all games are over or `stop` is called. It refuses if a command cannot start. */
  async play(): Promise<Result<undefined>> {
    for (const some of inChunks(this.bots, availableParallelism())) {
      const problem = await new Promise<string | undefined>((resolve) => {
        const starts = some.map(async (bot) => {
          const found = await startProblem(bot, this.commands[this.entrants.indexOf(bot)]);
          if (found) resolve(found);
        });
        Promise.all(starts).then(() => resolve(undefined));
      });
      if (problem && !this.wasStopped) {
        this.stop();
        return refuse(problem);
      }
    }
    await this.schedule.run();
    await Promise.all(this.bots.map((bot) => bot.close('politely')));
    return accept(undefined);
  }

  /** Has the coach go through a sample of each player's games. */
  review(newReviewer: () => Reviewer): Promise<void> {
    this.isReviewing = true;
    return reviewSamples(this.contest.tallies, newReviewer, this.stopping.signal);
  }

  stop(): void {
    this.wasStopped ||= !this.isReviewing;
    this.stopping.abort();
    this.schedule.stop();
    for (const bot of this.bots) void bot.close('at once');
  }

  report(asJson: boolean): string[] {
    const names = this.names((player) => printable(this.commands[player]));
    const { contest, wasStopped } = this;
    return asJson ? [reportJson(contest, names, wasStopped)] : reportLines(contest, this.labels(names), wasStopped);
  }

  /** Stores the worst of the reviewed games, and says how to review them. No file is named after a command. */
  keep(folder: string, time: string): Result<string[]> {
    const names = this.names((player) => `player ${player + 1}`);
    try {
      const worst = this.contest.tallies.flatMap((tally, player) =>
        keepGames(folder, names[player], tally, time).slice(0, 1),
      );
      const commands = worst.map((path) => `  battleship review ${printable(shellWord(path))}`);
      return accept(worst.length > 0 ? ["The coach can go through each player's worst game:", ...commands] : []);
    } catch (error) {
      return refuse(`Cannot keep the games in ${printable(folder)}: ${causeOf(error)}`);
    }
  }

  private get bots(): Bot[] {
    return this.entrants.filter((entrant) => entrant instanceof Bot);
  }

  /** For the table. Players whose labels would be alike show the ends of their commands, where those mostly differ. */
  private labels(names: readonly string[]): string[] {
    const short = names.map((name) => shorten(name, LONGEST_LABEL));
    return short.map((label, player) => {
      const number = `#${player + 1} `;
      const command = printable(this.commands[player].replace(/\s+/g, ' '));
      const end = command.length > LONGEST_LABEL ? `...${command.slice(3 - LONGEST_LABEL)}` : command;
      const isAlike = label.startsWith(number) || short.indexOf(label) !== short.lastIndexOf(label);
      return isAlike ? number + end : label;
    });
  }

  /** Players of one name are told apart by their places on the command line. */
  private names(unnamed: (player: number) => string): string[] {
    const names = this.entrants.map((entrant, player) =>
      entrant instanceof Bot ? (entrant.name ?? unnamed(player)) : entrant,
    );
    return names.map((name, player) =>
      names.indexOf(name) === names.lastIndexOf(name) ? name : `#${player + 1} ${name}`,
    );
  }
}
