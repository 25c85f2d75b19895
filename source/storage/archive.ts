import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { accept, type Result, refuse } from '../common/result';
import { printable } from '../common/text';
import type { Archived, GameKind } from '../records/kinds';
import { lacksVerdict, withOldVerdicts } from '../records/old-verdicts';
import { type Attempt, decideVerdict, hasFlaw, includes } from '../records/verdict';
import { currentVersions, supersedes } from '../records/versions';
import { type Cache, NO_CACHE } from './cache';
import { makeFolder, replaceFile, withLock } from './files';
import { causeOf, MOST_BYTES, readText, tooLarge } from './game-file';
import { EXTENSION, gamePath, Summaries } from './summaries';

/**
 * The game to go on with, which has the other versions' marks and perhaps a verdict or a new id.
 * `branch` says what another window has done that this game lacks.
 */
export type Saved<Game> = { readonly game: Game; readonly failure?: string; readonly branch?: Branch };

export type Branch = 'told more' | 'other moves';

/** Replaces a game's file. It throws where it cannot. */
export type Write<Game> = (path: string, text: string, game: Game) => void;

/** Whether no field has been replaced since the game was read or saved. */
function isUnchanged<Game extends Archived<Game>>({ lastSaved, ...game }: Game): boolean {
  return (
    lastSaved !== undefined && Object.entries(game).every(([name, value]) => lastSaved[name as keyof Game] === value)
  );
}

function markSaved<Game extends Archived<Game>>(game: Game): Game {
  return { ...game, lastSaved: { ...game, lastSaved: undefined } };
}

/** The stored games of one kind. An id is a file's name, and never comes from what a file holds. */
export class Archive<Game extends Archived<Game>, Brief extends Attempt> {
  readonly kind: GameKind<Game, Brief>;
  readonly folder: Result<string>;
  readonly summaries: Summaries<Brief>;
  private readonly writeFile: Write<Game>;

  constructor(kind: GameKind<Game, Brief>, data: Result<string>, cache: Cache = NO_CACHE, write?: Write<Game>) {
    this.kind = kind;
    this.folder = data.ok ? accept(join(data.value, kind.folder)) : data;
    this.writeFile = write ?? ((path, text) => replaceFile(path, text));
    this.summaries = new Summaries(this.folder, cache, (id) => {
      const game = this.read(id);
      return game.ok ? accept(kind.summarize(game.value)) : refuse(`Skipped ${this.nameOf(id)}: ${game.error}`);
    });
  }

  /** Lists the stored games, yielding to input between files. Rejects when `signal` aborts. */
  async list(
    signal?: AbortSignal,
    complete = (game: Brief): Brief => game,
  ): Promise<{ summaries: Brief[]; notices: string[] }> {
    const { summaries, notices } = await this.summaries.all(signal);
    return { summaries: currentVersions(withOldVerdicts(summaries).map(complete)), notices };
  }

  open(id: string): Result<Game> {
    const game = this.read(id);
    if (!game.ok) return refuse(`Cannot open ${this.nameOf(id)}: ${game.error}`);
    if (game.value.verdict) return accept(markSaved(game.value));
    const summary = this.kind.summarize(game.value);
    const others = this.summaries.onDeal(summary.deal);
    if (!summary.finished) return accept(markSaved(this.withVersions(game.value, summary, others)));
    const verdict = withOldVerdicts(others).find((each) => each.id === id)?.verdict;
    return accept(markSaved<Game>({ ...game.value, verdict }));
  }

  /** A file that cannot be read, or that holds more than this game, is left alone, and the game takes `spareId`. */
  save(game: Game, spareId?: string): Saved<Game> {
    if (isUnchanged(game)) return { game };
    const { folder } = this;
    if (!folder.ok) return { game: this.decide(game), failure: folder.error };
    try {
      makeFolder(folder.value);
      return withLock(this.pathOf(game.id), () => this.saveLocked(game, spareId));
    } catch (error) {
      return { game: this.decide(game), failure: `cannot write to ${printable(folder.value)}: ${causeOf(error)}` };
    }
  }

  private saveLocked(game: Game, spareId: string | undefined): Saved<Game> {
    const { kind } = this;
    if (!existsSync(this.pathOf(game.id))) return this.write(this.decide(game));
    const stored = this.read(game.id);
    const [mine, theirs] = [kind.summarize(game), stored.ok && kind.summarize(stored.value)];
    const isKnown = theirs && game.lastSaved && supersedes(kind.summarize(game.lastSaved), theirs);
    if (stored.ok && theirs && (isKnown || (supersedes(mine, theirs) && !theirs.finished))) {
      if (theirs.old) this.storeOldVerdicts(theirs);
      return this.write(this.decide(kind.absorb(game, stored.value)));
    }
    const branch =
      !theirs || supersedes(mine, theirs) ? undefined : includes(mine, theirs) ? 'other moves' : 'told more';
    if (!spareId || (branch && !kind.canBranch(game)))
      return { game: this.decide(game), failure: 'another window has changed it.' };
    return { ...this.write(this.decide({ ...game, id: spareId })), branch };
  }

  /** Gathers the marks and the clock of the game's other versions. */
  private withVersions(game: Game, { id, identity }: Brief, others: readonly Brief[]): Game {
    const versions = others.filter((other) => other.identity === identity && other.id !== id && !other.finished);
    return versions
      .map((other) => this.read(other.id))
      .reduce((all, version) => (version.ok ? this.kind.absorb(all, version.value) : all), game);
  }

  /** An old file's verdict may rest on this one's times, so it is stored before this one is written anew. */
  private storeOldVerdicts({ id, deal }: Brief): void {
    const games = this.summaries.onDeal(deal);
    for (const [index, other] of withOldVerdicts(games).entries()) {
      if (other.id === id || !lacksVerdict(games[index]) || !hasFlaw(other, 'replayed')) continue;
      const game = this.read(other.id);
      if (game.ok) this.write({ ...game.value, verdict: other.verdict });
    }
  }

  /** Gives a game that has just ended its verdict. */
  private decide(game: Game): Game {
    if (game.verdict || !this.kind.isOver(game)) return game;
    const summary = this.kind.summarize(game);
    const others = this.summaries.onDeal(summary.deal);
    return { ...this.withVersions(game, summary, others), verdict: decideVerdict(summary, others) };
  }

  private write(game: Game): Saved<Game> {
    const text = this.kind.serialize(game);
    if (text.length > MOST_BYTES) return { game, failure: tooLarge(MOST_BYTES) };
    this.writeFile(this.pathOf(game.id), text, game);
    return { game: markSaved(game) };
  }

  private read(id: string): Result<Game> {
    const text = this.folder.ok ? readText(this.pathOf(id)) : this.folder;
    return text.ok ? this.kind.parse(id, text.value) : text;
  }

  private pathOf(id: string): string {
    return gamePath(this.folder.ok ? this.folder.value : '', id);
  }

  private nameOf(id: string): string {
    return printable([this.kind.folder, id + EXTENSION].filter((part) => part).join('/'));
  }
}
