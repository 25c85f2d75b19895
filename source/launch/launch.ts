import { accept, type Result, refuse } from '../engine/result';
import { nextSeed } from '../engine/seed';
import { asciiJson, printable } from '../engine/text';
import { adviseInLines } from '../plain/advisor';
import type { Console } from '../plain/console';
import { fetchGame } from '../runtime/errands';
import { readGame } from '../runtime/game-file';
import { type Services, Store } from '../runtime/store';
import type { Fetch, Fetched } from '../session/errand';
import { reviewJob } from '../session/job';
import { isOver, type Match, rivalOf } from '../session/match';
import { type NewGame, openOnNewGame, openOnStats, openOnStoredGame, type Run } from '../session/opening';
import type { FrontEnd, Session } from '../session/state';
import { statisticsOf } from '../session/statistics';
import { NO_EXACT_ODDS, workLine } from '../session/words/coach';
import { HUMAN_NEEDS_SCREEN, NO_REVEAL_IN_DUEL } from '../session/words/game';
import { REVIEW_UNFINISHED } from '../session/words/history';
import { reviewJson, reviewLines } from '../session/words/review';
import { statisticsLines } from '../session/words/stats';
import { EXIT } from './exits';
import type { Flags } from './flags';
import type { Invocation } from './invocation';

export type Surroundings = {
  readonly services: Services;
  readonly console: Console;
  readonly frontEnd: FrontEnd;
  readonly stdinIsTerminal: boolean;
  readonly runId: string;
  play(store: Store): Promise<void>;
};

/** Carries out one invocation, and gives its exit status. */
export class Launcher {
  private readonly around: Surroundings;
  private readonly flags: Flags;
  private readonly run: Run;

  constructor(around: Surroundings, flags: Flags) {
    const { frontEnd, runId, services } = around;
    this.around = around;
    this.flags = flags;
    const seed = flags.seed ?? nextSeed(`first ${runId}`);
    this.run = { frontEnd, runId, seed, reveal: flags.reveal ?? false, moment: services.now() };
  }

  async launch(invocation: Invocation): Promise<number> {
    const { services, console } = this.around;
    switch (invocation.kind) {
      case 'play':
        return this.newGame(invocation.game);
      case 'daily':
        return this.storedGame({ kind: 'daily', date: invocation.date });
      case 'resume':
        return this.storedGame({ kind: 'resume' });
      case 'stats':
        return this.stats();
      case 'review':
        return this.review(invocation.file);
      case 'odds':
        await adviseInLines(invocation.rules, services.solver, console, this.flags.json ?? false);
        return EXIT.done;
    }
  }

  private get inLines(): boolean {
    return this.run.frontEnd === 'line';
  }

  private newGame(game: NewGame): Promise<number> | number {
    if (this.inLines && game.terms.rival === 'human') return this.fail(EXIT.badArguments, HUMAN_NEEDS_SCREEN);
    const session = openOnNewGame(this.run, game);
    return session.ok ? this.play(session.value) : this.fail(EXIT.badArguments, session.error);
  }

  private async storedGame(fetch: Fetch): Promise<number> {
    const { found, notices } = await fetchGame(this.around.services.archive, fetch);
    if (!found.ok) return this.fail(EXIT.failed, ...notices, found.error);
    if (this.inLines && found.value && rivalOf(found.value) === 'human') {
      return this.fail(EXIT.badArguments, ...notices, HUMAN_NEEDS_SCREEN);
    }
    if (this.run.reveal && found.value && rivalOf(found.value)) return this.fail(EXIT.badArguments, NO_REVEAL_IN_DUEL);
    const session = openOnStoredGame(this.run, fetch, { found, notices });
    return this.play(session, found.value, fetch.kind === 'resume');
  }

  private async stats(): Promise<number> {
    if (!this.inLines) return this.play(openOnStats(this.run));
    const { summaries, notices } = await this.around.services.archive.survey();
    this.around.console.notify(notices);
    const statistics = statisticsOf(summaries, this.run.moment.today);
    return this.print(this.flags.json ? [asciiJson(statistics)] : statisticsLines(statistics));
  }

  private async review(file: string | undefined): Promise<number> {
    const { services, console } = this.around;
    const fetch: Fetch = { kind: 'review' };
    const { found, notices }: Fetched =
      file === undefined ? await fetchGame(services.archive, fetch) : { found: readSentGame(file), notices: [] };
    if (!found.ok) return this.fail(EXIT.failed, ...notices, found.error);
    const match = found.value;
    if (!match || !isOver(match)) return this.fail(EXIT.failed, REVIEW_UNFINISHED);
    if (!this.inLines) return this.play(openOnStoredGame(this.run, fetch, { found, notices }));
    console.notify(notices);
    const { reviews } = await services.solver.solve(reviewJob(match), () => console.progress(workLine('review')));
    if (!reviews) return this.fail(EXIT.failed, NO_EXACT_ODDS);
    if (this.flags.json) return this.print([asciiJson(reviewJson(match, reviews))]);
    return this.print(reviews.flatMap((review) => reviewLines(match, review)));
  }

  private async play(session: Session, loaded?: Match, isResume: boolean = false): Promise<number> {
    const isStoring = this.around.stdinIsTerminal || isResume || (this.flags.save ?? false);
    await this.around.play(new Store(session, this.around.services, isStoring, loaded));
    return EXIT.done;
  }

  private print(lines: readonly string[]): number {
    this.around.console.print(lines);
    return EXIT.done;
  }

  private fail(status: number, ...messages: string[]): number {
    this.around.console.notify(messages);
    return status;
  }
}

function readSentGame(file: string): Result<Match> {
  const game = readGame(file, 'sent');
  return game.ok ? accept(game.value.match) : refuse(`Cannot review ${printable(file)}: ${game.error}`);
}
