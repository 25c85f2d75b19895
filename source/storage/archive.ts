import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { accept, type Result, refuse } from '../common/result';
import { printable } from '../common/text';
import { type Archived, type GameKind, withVerdict } from '../records/kinds';
import { lacksVerdict, withOldVerdicts } from '../records/old-verdicts';
import { type Attempt, hasFlaw } from '../records/verdict';
import { type Cache, NO_CACHE } from './cache';
import { makeFolder, replaceFile, withLock } from './files';
import { causeOf, MOST_BYTES, readText, tooLarge } from './game-file';
import { EXTENSION, gamePath, Summaries } from './summaries';

/** The game to go on with, which has the other windows' marks and perhaps a verdict, or is a copy. */
export type Saved<Game> = { readonly game: Game; readonly failure?: string };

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

  /** It lets keys through as it goes, and rejects once it is aborted. */
  async list(signal?: AbortSignal): Promise<{ summaries: Brief[]; notices: string[] }> {
    const { summaries, notices } = await this.summaries.all(signal);
    return { summaries: withOldVerdicts(summaries), notices };
  }

  open(id: string): Result<Game> {
    const game = this.read(id);
    if (!game.ok) return refuse(`Cannot open ${this.nameOf(id)}: ${game.error}`);
    const summary = this.kind.summarize(game.value);
    const old = lacksVerdict(summary) ? withOldVerdicts(this.summaries.onDeal(summary.deal)) : [];
    const verdict = game.value.verdict ?? old.find((each) => each.id === id)?.verdict;
    return accept(markSaved<Game>({ ...game.value, verdict }));
  }

  /** Where another window has moved in the game too, it is saved as a copy under `copyId`. */
  save(game: Game, copyId?: string): Saved<Game> {
    if (isUnchanged(game)) return { game };
    const { folder } = this;
    if (!folder.ok) return { game: this.decide(game), failure: folder.error };
    try {
      makeFolder(folder.value);
      const saved = withLock(this.pathOf(game.id), () => this.saveUnlessForked(game));
      const copy =
        saved || !copyId ? undefined : this.kind.copy({ ...game, verdict: undefined, lastSaved: undefined }, copyId);
      return saved ?? (copy ? this.save(copy) : { game: this.decide(game), failure: 'another window has changed it.' });
    } catch (error) {
      return { game: this.decide(game), failure: `cannot write to ${printable(folder.value)}: ${causeOf(error)}` };
    }
  }

  /** Nothing where this window and another have both moved since this one last saved. */
  private saveUnlessForked(game: Game): Saved<Game> | undefined {
    const { kind } = this;
    const { id, lastSaved: base } = game;
    if (!existsSync(this.pathOf(id))) return this.write(this.decide(game));
    const stored = this.read(id);
    if (!stored.ok || !base) return undefined;
    const moves = kind.movesOf(base);
    const isAhead = kind.movesOf(stored.value) !== moves;
    if (isAhead && (kind.movesOf(game) !== moves || !kind.copy(game, id))) return undefined;
    // A mark or a tick of the clock changes nothing in a game that another window has finished.
    if (isAhead && kind.summarize(stored.value).finished) return { game: markSaved(game) };
    if (stored.value.exposedAt !== undefined) this.storeOldVerdicts(kind.summarize(stored.value));
    if (!isAhead) return this.write(this.decide(kind.merge(game, stored.value, base)));
    const { failure } = this.write(kind.merge(stored.value, game, base));
    return failure ? { game, failure } : { game: markSaved(game) };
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

  private decide(game: Game): Game {
    return withVerdict(this.kind, game, (deal) => this.summaries.onDeal(deal));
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
