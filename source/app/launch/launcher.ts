import { randomKey } from '../../common/random';
import { accept, type Result, refuse } from '../../common/result';
import { printable } from '../../common/text';
import { tell } from '../../controls/events';
import type { Rules } from '../../engine/rules';
import { nextSeed, seriesFrom } from '../../engine/seed';
import { isDuel } from '../../engine/turns';
import { advisorUsage } from '../../features/advisor/answers';
import { openAdvisor } from '../../features/advisor/positions';
import { type NewGame, openNewGame } from '../../features/battle/controls/first-game';
import { owesLastMessage } from '../../features/battle/rivals/duel';
import { openLobby } from '../../features/battle/rivals/plans';
import { BATTLE_OBJECTIONS } from '../../features/battle/words/events';
import { abandonedLine, LAST_MESSAGE_OWED } from '../../features/battle/words/link';
import { beginPuzzle, openPuzzle } from '../../features/puzzle/controls/starting';
import { puzzleText } from '../../features/puzzle/formats/text';
import { puzzleJson } from '../../features/puzzle/lines/json';
import { newPuzzleGame } from '../../features/puzzle/records/game';
import { findStoredPuzzle } from '../../features/puzzle/records/kind';
import type { GameQuery, Use } from '../../records/choosing';
import { parseRecord } from '../../records/file-reader';
import { type Archived, BATTLES, withVerdict } from '../../records/kinds';
import { type Match, SENT_ID } from '../../records/match';
import { parseNames } from '../../records/names';
import type { Route } from '../../records/network/invitation';
import { shownFleet } from '../../records/new-match';
import type { Preferences } from '../../records/preferences';
import { namePreferences } from '../../records/preferences';
import type { Attempt } from '../../records/verdict';
import type { Archive } from '../../storage/archive';
import { readText } from '../../storage/game-file';
import { abandonDuel } from '../../storage/games';
import type { Console } from '../lines/console';
import { playInLines } from '../lines/play';
import { IN_JSON, inWords } from '../lines/speaker';
import { lostLink } from '../lines/waiting';
import { ADVISOR_FEATURE, BATTLE_FEATURE, PUZZLE_FEATURE, runIn } from '../reducer/features';
import { resumeQuery, showOpened, showStats } from '../reducer/loading';
import { withPreferences } from '../reducer/updates';
import type { Solver } from '../solver-thread/solver';
import { isMatch } from '../state/open-game';
import { newSession, type Session } from '../state/session';
import { Store } from '../store/store';
import { listAll, matchIn, openStoredGame, type Services } from '../store/work';
import { sentencesOf } from '../words/events';
import { NO_REVEAL_IN_DUEL } from '../words/sentences';
import { runArena, runBot } from './arena';
import type { Display } from './display';
import { EXIT } from './exits';
import type { Flags } from './flags';
import type { RunOptions } from './game-flags';
import { blame } from './game-flags';
import type { Invocation } from './invocation';
import { reroute } from './network-flags';
import { findPuzzle, type PuzzleSource } from './puzzles';
import { runRelay } from './relay';

export type Surroundings = {
  readonly services: Services;
  readonly console: Console;
  readonly runId: string;
  playOnScreen(store: Store, display: Display): Promise<undefined>;
  /** Looks after a store while it plays, until the returned function is called. */
  guardStore(store: Store): () => void;
  /** The limit holds for the whole process. */
  limitHeapGrowth(): Promise<void>;
  /** A solver with a thread of its own, and no cache. */
  newSolver(): Solver;
};

/** Carries out one invocation, and gives its exit status. */
export class Launcher {
  private readonly around: Surroundings;
  private readonly display: Display;
  private readonly flags: Flags;
  private readonly inLines: boolean;
  private readonly session: Session;
  /** What is wrong in the file of preferences. */
  private readonly notices: readonly string[];
  private readonly names: Result<string[] | undefined>;

  constructor(around: Surroundings, display: Display, flags: Flags) {
    const { runId, services, console } = around;
    this.around = around;
    this.display = display;
    this.flags = flags;
    this.names = flags.name === undefined ? accept(undefined) : blame('name', parseNames(flags.name));
    this.inLines = display.frontEnd === 'line';
    const run = {
      id: runId,
      hasScreen: !this.inLines,
      marksMisses: display.style.marks,
      dataFolder: dataFolderIn(services),
    };
    const seed = flags.seed ?? nextSeed(`first ${runId}`);
    const battle = { seeds: seriesFrom(seed), revealsShips: flags.reveal ?? false };
    const stored = services.preferences.read();
    this.notices = this.inLines ? [] : stored.notices;
    this.session = this.withRemembered(
      newSession(run, battle, console.isInteractive || (flags.save ?? false), services.now()),
      stored.entries,
    );
  }

  async launch(invocation: Invocation): Promise<number> {
    if (!this.names.ok) return this.fail(EXIT.badArguments, this.names.error);
    switch (invocation.kind) {
      case 'play':
        return this.newGame(invocation.game, invocation.run);
      case 'daily':
        return this.storedGame({ kind: 'daily', date: invocation.date }, {}, invocation.run);
      case 'resume':
        return this.storedGame(resumeQuery(this.session), invocation.route);
      case 'puzzle':
        return this.puzzle(invocation.source);
      case 'abandon':
        return this.abandon();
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
        return this.play(
          runIn(BATTLE_FEATURE, this.session, (battle) =>
            openLobby(battle, invocation.plan, asked, this.flags.myLayout),
          ),
        );
      }
      case 'arena': {
        const options = { ...invocation.request, seed: this.session.battle.seeds.next };
        return runArena(this.around.services.arena(), options, this.flags, this.around.console, this.around.newSolver);
      }
      case 'bot':
        return runBot(this.around.services.arena(), invocation.level, this.around.console);
      case 'relay':
        return runRelay(this.around.services.network(), invocation.route, this.around.console);
    }
  }

  private withRun(run: RunOptions): Session {
    return { ...this.session, battle: { ...this.session.battle, ...run } };
  }

  private newGame(game: NewGame, run: RunOptions): Promise<number> | number {
    if (this.inLines && game.options.rival === 'human')
      return this.fail(EXIT.badArguments, BATTLE_OBJECTIONS['cannot hide seas']);
    const session = this.withRun(run);
    const begun = openNewGame(BATTLE_FEATURE.view(session), game);
    return begun.ok ? this.play(BATTLE_FEATURE.apply(session, begun.value)) : this.fail(EXIT.badArguments, begun.error);
  }

  private async storedGame(query: GameQuery, route: Route = {}, run: RunOptions = {}): Promise<number> {
    const opened = await openStoredGame(this.around.services, query);
    const game = opened.found.ok ? opened.found.value : undefined;
    if (this.session.battle.revealsShips && game && isMatch(game) && isDuel(game))
      return this.fail(EXIT.badArguments, NO_REVEAL_IN_DUEL);
    const found = game ? reroute(game, route) : opened.found;
    const session = showOpened(this.withRun(run), query, { ...opened, found });
    return session.modes.length > 0
      ? this.play(session)
      : this.failToOpen(game ? EXIT.badArguments : EXIT.failed, session);
  }

  private async puzzle(source: PuzzleSource): Promise<number> {
    const { session, flags, around } = this;
    const found = await findPuzzle(source, session.battle.seeds.next);
    if (!found.ok) return this.fail(EXIT.badArguments, found.error);
    const { puzzle, request, solve } = found.value;
    if (flags.print || flags.json) {
      this.noteShown(around.services.puzzles, (id, time) => newPuzzleGame(id, puzzle, time));
      around.console.print(flags.print ? puzzleText(puzzle) : [puzzleJson(puzzle, solve())]);
      return EXIT.done;
    }
    const { found: stored, isFirst } = await findStoredPuzzle(around.services.puzzles, { date: request.date });
    if (stored) return this.play(runIn(PUZZLE_FEATURE, session, (state) => openPuzzle(state, stored, { isFirst })));
    // The search of someone else's puzzle may be long, so it is left to a task.
    const solutions = request.recipe && solve();
    return this.play(
      runIn(PUZZLE_FEATURE, session, (state) => beginPuzzle(state, puzzle, solutions, { ...request, isFirst })),
    );
  }

  private async abandon(): Promise<number> {
    const game = await abandonDuel(this.around.services, undefined);
    if (!game.ok) return this.fail(EXIT.failed, game.error);
    this.around.console.print([abandonedLine(game.value)]);
    return EXIT.done;
  }

  private async stats(): Promise<number> {
    const listing = await listAll(this.around.services);
    return this.play(showStats(this.session, listing));
  }

  private async finishedGame(use: Use, file: string | undefined): Promise<number> {
    const { services } = this.around;
    const query: GameQuery = { kind: 'review', use };
    await this.around.limitHeapGrowth();
    const opened =
      file === undefined ? await openStoredGame(services, query) : { found: readSentGame(use, file), notices: [] };
    const session = showOpened(this.session, query, opened);
    if (session.modes.length === 0) return this.failToOpen(EXIT.failed, session);
    const sent = matchIn(opened);
    if (sent?.id === SENT_ID && !sent.network)
      this.noteShown(services.archive, (id, time) => shownFleet(id, sent, time));
    return this.play(session);
  }

  /** Stores a blank game with ships that are about to be shown outside any game, so that they set no record later. */
  private noteShown<Game extends Archived<Game>>(
    archive: Archive<Game, Attempt>,
    blank: (id: string, time: string) => Game,
  ): void {
    if (!this.session.saving.isOn) return;
    const { time } = this.session.now;
    const { deal, ships } = archive.kind.summarize(blank('', time));
    // One file for each fleet, however often it is shown.
    const id = `shown-${randomKey(`${deal} ${ships}`, 'shown')
      .map((word) => (word >>> 0).toString(36))
      .join('')}`;
    const { failure } = archive.open(id).ok ? {} : archive.save(blank(id, time));
    if (failure) this.around.console.notify([`It cannot be noted that you have seen these ships: ${failure}`]);
  }

  private advise(rules: Rules): Promise<number> {
    if (this.inLines && !this.flags.json) this.around.console.print([advisorUsage(rules)]);
    return this.play(
      runIn(ADVISOR_FEATURE, this.session, (advisor) => openAdvisor(advisor, rules, { isKept: !this.inLines })),
    );
  }

  private async play(session: Session): Promise<number> {
    const { services, console, playOnScreen, guardStore } = this.around;
    const { notices } = this;
    const store = new Store(notices.length > 0 ? tell(session, { kind: 'skipped', notices }) : session, services);
    const speaker = this.flags.json ? IN_JSON : inWords(this.display.style);
    const endGuard = guardStore(store);
    const givenUp = await (this.inLines ? playInLines(store, console, speaker) : playOnScreen(store, this.display));
    endGuard();
    await store.close();
    const failure = store.state.failure ?? (this.inLines ? lostLink(store.state) : undefined) ?? givenUp;
    if (!failure && owesLastMessage(BATTLE_FEATURE.view(store.state))) console.notify([LAST_MESSAGE_OWED]);
    return failure ? this.fail(EXIT[failure.status], sentencesOf(failure.event).join(' ')) : EXIT.done;
  }

  /** Flags over what is remembered, over the defaults. Of what is remembered, line mode takes only the name. */
  private withRemembered(session: Session, stored: readonly Partial<Preferences>[]): Session {
    const remembered = Object.assign({}, session.preferences, ...stored);
    const base = this.inLines ? { ...session.preferences, name: remembered.name } : remembered;
    const flagged = { ...session, preferences: { ...base, ...this.display.preferences } };
    return this.names.ok && this.names.value ? withPreferences(flagged, namePreferences(this.names.value)) : flagged;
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
  const text = readText(file);
  const game = text.ok ? parseRecord(SENT_ID, text.value) : text;
  return game.ok ? accept(withVerdict(BATTLES, game.value)) : refuse(`Cannot ${use} ${printable(file)}: ${game.error}`);
}

export function dataFolderIn({ archive: { folder } }: Services): string | undefined {
  return folder.ok ? printable(folder.value) : undefined;
}
