import { accept, type Result, refuse } from '../engine/result';
import type { Rules } from '../engine/rules';
import { nextSeed } from '../engine/seed';
import { asciiJson, printable } from '../engine/text';
import { isDuel } from '../engine/turns';
import { LAST_MESSAGE_OWED } from '../messages/link';
import { NO_REVEAL_IN_DUEL, OBJECTIONS } from '../messages/refusals';
import { reviewLines } from '../messages/review';
import { reviewJson } from '../messages/review-json';
import { statisticsLines } from '../messages/stats';
import type { Console } from '../plain/console';
import { playInLines, workedOut } from '../plain/play';
import { ADVISOR_IN_JSON, inWords, sentencesOf } from '../plain/speaker';
import type { Match } from '../records/match';
import { SENT_ID } from '../records/match';
import type { Route } from '../records/network/invitation';
import { statisticsOf } from '../records/statistics';
import type { Use, Wanted } from '../records/summary';
import { limitHeapGrowth } from '../runtime/heap';
import { readGame } from '../runtime/storage/game-file';
import { openWanted } from '../runtime/storage/wanted';
import { Store } from '../runtime/store';
import type { Services } from '../runtime/work';
import { listWithScores } from '../runtime/work';
import { advisorUsage } from '../session/modes/advisor/answers';
import { openAdvisor } from '../session/modes/advisor/positions';
import { lostLink, owesLastMessage } from '../session/network/duel';
import { openLobby } from '../session/network/plans';
import { tell, tellOnly } from '../session/stack';
import { type NewGame, newSession, openNewGame } from '../session/start';
import type { Session } from '../session/state';
import { openStats, takeOpened } from '../session/stored-games';
import type { Display } from './display';
import { EXIT } from './exits';
import type { Flags } from './flags';
import type { Invocation } from './invocation';
import { rerouted } from './network-flags';
import { runRelay } from './relay';

export type Surroundings = {
  readonly services: Services;
  readonly console: Console;
  readonly display: Display;
  readonly runId: string;
  playOnScreen(store: Store): Promise<void>;
};

/** Carries out one invocation, and gives its exit status. */
export class Launcher {
  private readonly around: Surroundings;
  private readonly flags: Flags;
  private readonly inLines: boolean;
  private readonly session: Session;

  constructor(around: Surroundings, flags: Flags) {
    const { display, runId, services, console } = around;
    this.around = around;
    this.flags = flags;
    this.inLines = display.frontEnd === 'line';
    const run = { id: runId, reveal: flags.reveal ?? false, hidesSeas: !this.inLines };
    const seed = flags.seed ?? nextSeed(`first ${runId}`);
    this.session = newSession(run, seed, console.isInteractive || (flags.save ?? false), services.now());
  }

  async launch(invocation: Invocation): Promise<number> {
    switch (invocation.kind) {
      case 'play':
        return this.newGame(invocation.game);
      case 'daily':
        return this.storedGame(invocation);
      case 'resume':
        return this.storedGame({ kind: 'resume' }, invocation.route);
      case 'stats':
        return this.stats();
      case 'review':
      case 'retry':
        return this.finishedGame(invocation.kind, invocation.file);
      case 'odds':
        return this.advise(invocation.rules);
      case 'host':
      case 'join': {
        const asked = !invocation.plan && this.around.console.isInteractive ? 'in play' : 'by flag';
        return this.play(openLobby(this.session, invocation.plan, asked, this.flags.myLayout));
      }
      case 'relay':
        return runRelay(this.around.services.network(), invocation.route, this.around.console);
    }
  }

  private newGame(game: NewGame): Promise<number> | number {
    if (this.inLines && game.options.rival === 'human')
      return this.fail(EXIT.badArguments, OBJECTIONS['cannot hide seas']);
    const session = openNewGame(this.session, game);
    return session.ok ? this.play(session.value) : this.fail(EXIT.badArguments, session.error);
  }

  private async storedGame(wanted: Wanted, route: Route = {}): Promise<number> {
    const opened = await openWanted(this.around.services.archive, wanted);
    const match = opened.found.ok ? opened.found.value : undefined;
    if (this.session.run.reveal && match && isDuel(match)) return this.fail(EXIT.badArguments, NO_REVEAL_IN_DUEL);
    const found = match ? rerouted(match, route) : opened.found;
    const session = takeOpened(this.session, wanted, { ...opened, found });
    return session.modes.length > 0
      ? this.play(session)
      : this.failToOpen(match ? EXIT.badArguments : EXIT.failed, session);
  }

  private async stats(): Promise<number> {
    const listing = await listWithScores(this.around.services.archive, this.around.services.scores);
    if (!this.inLines) return this.play(openStats(this.session, listing));
    this.around.console.notify(listing.notices);
    const statistics = statisticsOf(listing.summaries, this.session.now.today);
    return this.print(this.flags.json ? [asciiJson(statistics)] : statisticsLines(statistics));
  }

  private async finishedGame(use: Use, file: string | undefined): Promise<number> {
    const { services, console } = this.around;
    const wanted: Wanted = { kind: 'review', use };
    await limitHeapGrowth();
    const opened =
      file === undefined ? await openWanted(services.archive, wanted) : { found: readSentGame(use, file), notices: [] };
    const session = takeOpened(this.session, wanted, opened);
    if (session.modes.length === 0) return this.failToOpen(EXIT.failed, session);
    if (!this.inLines) return this.play(session);
    console.notify(opened.notices);
    const ready = await workedOut(new Store(tellOnly(session), services), console);
    const [mode] = ready.modes;
    if (mode.kind === 'retry') return this.play(ready);
    if (mode.kind !== 'review') return this.failToOpen(EXIT.failed, ready);
    await (this.flags.json
      ? console.stream(reviewJson(mode), '')
      : console.stream(reviewLines(mode, this.around.display.style.brief), '\n'));
    return EXIT.done;
  }

  private async advise(rules: Rules): Promise<number> {
    const { services, console } = this.around;
    if (!this.inLines) return this.play(openAdvisor(this.session, rules, true));
    if (!this.flags.json) console.print([advisorUsage(rules)]);
    const store = new Store(openAdvisor(this.session, rules, false), services);
    await playInLines(store, console, this.flags.json ? ADVISOR_IN_JSON : inWords(this.around.display.style));
    return EXIT.done;
  }

  private async play(session: Session): Promise<number> {
    const { services, console, display } = this.around;
    const store = new Store(this.inLines ? session : this.withPreferences(session), services);
    await (this.inLines ? playInLines(store, console, inWords(display.style)) : this.around.playOnScreen(store));
    await store.close();
    const failure = store.state.failure ?? (this.inLines ? lostLink(store.state) : undefined);
    if (!failure && owesLastMessage(store.state)) console.notify([LAST_MESSAGE_OWED]);
    return failure ? this.fail(EXIT[failure.status], sentencesOf(failure.event).join(' ')) : EXIT.done;
  }

  /** Flags over what is remembered, over the defaults. */
  private withPreferences(session: Session): Session {
    const { services, display } = this.around;
    const { entries, notices } = services.preferences.read();
    const preferences = Object.assign({}, session.preferences, ...entries, display.preferences);
    return tell({ ...session, preferences }, ...(notices.length > 0 ? [{ kind: 'skipped', notices } as const] : []));
  }

  private print(lines: readonly string[]): number {
    this.around.console.print(lines);
    return EXIT.done;
  }

  /** The refusal comes last, after the names of the files that were skipped. */
  private failToOpen(status: number, { events: [refusal, ...notices] }: Session): number {
    this.around.console.notify([...notices, refusal].flatMap(sentencesOf));
    return status;
  }

  private fail(status: number, message: string): number {
    this.around.console.notify([message]);
    return status;
  }
}

function readSentGame(use: Use, file: string): Result<Match> {
  const game = readGame(file, SENT_ID);
  return game.ok ? accept(game.value.match) : refuse(`Cannot ${use} ${printable(file)}: ${game.error}`);
}
