import type { Cell } from '../engine/cell';
import type { Fleet } from '../engine/fleet';
import type { Shot } from '../engine/game';
import type { Observation } from '../engine/observation';
import type { Lane } from '../engine/position';
import type { Rules } from '../engine/rules';
import type { Ship } from '../engine/ship';
import type { Side } from '../engine/turns';
import type { Assessment } from '../puzzle/hints';
import type { PuzzleMove } from '../puzzle/position';
import type { Cells } from '../puzzle/puzzle';
import type { Solutions } from '../puzzle/search';
import type { PuzzleStep } from '../puzzle/steps';
import type { Daily } from '../records/calendar';
import type { GameQuery } from '../records/choosing';
import type { SeenMatch } from '../records/match';
import type { DailyStatus } from '../records/progress';
import type { PuzzleGame } from '../records/puzzle-game';
import type { PuzzleSummary } from '../records/puzzle-statistics';
import type { Summary } from '../records/summary';
import type { Advice, Contradiction } from '../solver/advice';
import type { ReviewedShot } from '../solver/grading';
import type { Draft } from './modes/placement/draft';
import type { Countdown, InvitationOffer, LinkFault, Presence } from './rivals/status';
import type { Work } from './tasks/work';

/** Where the game under the open screens stands. */
export type Situation =
  | { readonly stage: 'battle' | 'placement' | 'handover' | 'over'; readonly rules: Rules; readonly isDuel: boolean }
  | { readonly stage: 'none' | 'puzzle' };

/** The position before a poor shot: which of how many it is, and that shot with its number. */
export type RetryPosition = {
  readonly index: number;
  readonly count: number;
  readonly number: number;
  readonly shot: ReviewedShot;
  readonly before: Observation;
};

/** What a player can ask of a sea. */
export type Topic = 'board' | 'fleet' | 'status' | Lane;

/** Refusals that need no detail. */
export type Objection =
  | 'long line'
  | 'long paste'
  | 'show in a duel'
  | 'cannot hide seas'
  | 'review unfinished'
  | 'nothing to review'
  | 'one at a time'
  | 'nothing to undo'
  | 'no position'
  | 'puzzle solved'
  | 'nothing to redo'
  | 'given cell'
  | 'no solution known'
  | 'nothing wrong'
  | 'nobody to hear'
  | 'no chat'
  | 'chat too fast'
  | 'muted'
  | 'not muted'
  | 'agree or not'
  | 'no exact odds'
  | 'doubtful answers'
  | 'help over the network'
  | 'too soon to claim'
  | 'claimed by the rival'
  | 'not begun'
  | 'rival has left'
  | 'connecting'
  | 'no duel to abandon'
  | 'yes or no'
  | 'no key';

/** What a puzzle's events tell of it. */
export type PuzzleView = { readonly game: PuzzleGame; readonly cells: Cells };

export type PuzzleEvent = PuzzleView &
  (
    | { readonly kind: 'puzzleOpened'; readonly isFirst: boolean; readonly isResumed: boolean }
    | { readonly kind: 'puzzleMoved'; readonly move: PuzzleMove | 'undo' | 'redo' }
    | { readonly kind: 'puzzleSolved' | 'puzzleShared' }
    | { readonly kind: 'puzzleDoubtful'; readonly count: Solutions['count'] }
    | { readonly kind: 'puzzleShown'; readonly solution: Fleet }
    | { readonly kind: 'puzzleHint'; readonly step: PuzzleStep; readonly isTold: boolean }
    | { readonly kind: 'puzzleJudged'; readonly assessment: Assessment; readonly asked: 'hint' | 'check' }
    | { readonly kind: 'puzzleRead'; readonly topic: Topic }
  );

/** What happened, for a front end to tell. Each holds all that its telling needs. */
export type GameEvent =
  | { readonly kind: 'puzzle'; readonly event: PuzzleEvent }
  /** A battle opens or is resumed; it waits for the player; its ships are shown; it is over. */
  | { readonly kind: 'began' | 'resumed' | 'turn' | 'shown' | 'ended'; readonly match: SeenMatch }
  /** Something took the place of a game that can be resumed, in which a rival elsewhere may be waiting. */
  | { readonly kind: 'replaced'; readonly daily: Daily | undefined; readonly hasRival: boolean }
  | { readonly kind: 'shot'; readonly match: SeenMatch; readonly side: Side; readonly shot: Shot }
  | { readonly kind: 'described'; readonly match: SeenMatch; readonly topic: Topic }
  /** The same, of a position that is no game. */
  | { readonly kind: 'readOut'; readonly observation: Observation; readonly topic: Topic }
  /** Two lone cells were read as two ships, and may have been meant as the ends of this one. */
  | { readonly kind: 'twoBoats'; readonly rules: Rules; readonly meant: Ship }
  | { readonly kind: 'needsArgument'; readonly command: string; readonly choices: readonly string[] | undefined }
  | { readonly kind: 'alreadyBombed'; readonly rules: Rules; readonly cell: Cell }
  | { readonly kind: 'badMove'; readonly cause: string }
  | {
      readonly kind: 'hint';
      readonly observation: Observation;
      readonly advice: Advice;
      readonly isPlacedByRival: boolean;
    }
  /** A network duel is set up, or its first turn is decided. */
  | { readonly kind: 'agreed' | 'tossed'; readonly match: SeenMatch }
  /** The rival's program owes a reply that needs no thought, and has not sent it. */
  | { readonly kind: 'slowReply'; readonly match: SeenMatch }
  | { readonly kind: 'countdown'; readonly countdown: Countdown }
  | { readonly kind: 'newRules'; readonly rules: Rules }
  | { readonly kind: 'rivalNamed'; readonly name: string }
  | { readonly kind: 'named'; readonly names: readonly string[] }
  | { readonly kind: 'chat'; readonly isOwn: boolean; readonly text: string }
  | { readonly kind: 'muted'; readonly isMuted: boolean }
  | { readonly kind: 'abandoned'; readonly game: Summary }
  | { readonly kind: 'rivalGone' }
  | { readonly kind: 'linked'; readonly presence: Presence }
  | ({ readonly kind: 'addresses' } & InvitationOffer)
  | { readonly kind: 'noLink'; readonly fault: LinkFault }
  | { readonly kind: 'badLayout'; readonly rules: Rules; readonly cause: string }
  /** The turn goes to a rival elsewhere, or comes back after a long wait. */
  | { readonly kind: 'passed' | 'bell' | 'rematchAsked' | 'moveHeld' }
  /** A click moved the cursor, and fired nothing. */
  | { readonly kind: 'aimedByClick' }
  /** Someone at the keyboard has just won. */
  | { readonly kind: 'won' }
  | { readonly kind: 'noSound'; readonly cause: string }
  | { readonly kind: 'learned'; readonly count: number }
  | { readonly kind: 'advised'; readonly observation: Observation; readonly advice: Advice }
  | ({
      readonly kind: 'contradicted';
      readonly observation: Observation;
      readonly doubted: Cell | undefined;
    } & Contradiction)
  | { readonly kind: 'marked'; readonly match: SeenMatch; readonly cells: readonly Cell[] }
  /** The volley would have too many cells, or one of them twice. */
  | { readonly kind: 'badVolley'; readonly rules: Rules; readonly size: number; readonly twice: Cell | undefined }
  | { readonly kind: 'setupOpened' | 'readyToShare' }
  /** Another window had moved too, so this one's moves went into a copy. */
  | { readonly kind: 'copied'; readonly isLeft: boolean }
  /** A position to try again is set up, or a clue or its answer is shown. */
  | { readonly kind: 'posed' | 'clue' | 'answered'; readonly position: RetryPosition }
  | { readonly kind: 'graded'; readonly rules: Rules; readonly shot: ReviewedShot }
  | { readonly kind: 'retried'; readonly count: number; readonly solved: number; readonly left: number }
  | { readonly kind: 'dailyReminder'; readonly status: DailyStatus }
  | { readonly kind: 'placed'; readonly draft: Draft; readonly wasAsked: boolean }
  | { readonly kind: 'sameDaily'; readonly date: string }
  | { readonly kind: 'unfinished'; readonly game: Summary | PuzzleSummary }
  | { readonly kind: 'notFound'; readonly query: GameQuery }
  | { readonly kind: 'skipped'; readonly notices: readonly string[] }
  | { readonly kind: 'notSaved'; readonly cause: string }
  | { readonly kind: 'failed'; readonly work: Work['kind']; readonly cause: string }
  /** A parser's own account of what was wrong with its text. */
  | { readonly kind: 'refused'; readonly error: string }
  | { readonly kind: 'declined'; readonly objection: Objection }
  | {
      readonly kind: 'unknown';
      readonly text: string;
      readonly known: readonly string[];
      readonly situation: Situation;
    }
  /** Without a command, it was a shot. */
  | { readonly kind: 'notNow'; readonly command?: string; readonly situation: Situation }
  /** The command, or else a shot, is for the game that this screen hides. */
  | { readonly kind: 'gameHidden'; readonly command?: string }
  /** How many lines of a paste were refused, and the first of them with its refusal. */
  | { readonly kind: 'pasteRefused'; readonly count: number; readonly line: string; readonly event: GameEvent }
  | { readonly kind: 'invited'; readonly url: string }
  /** The advisor took a ship's name for this length. */
  | { readonly kind: 'shipNamed'; readonly name: string; readonly length: number }
  | { readonly kind: 'tooManyWords'; readonly command: string; readonly extra: string };

const REFUSALS: readonly GameEvent['kind'][] = [
  'alreadyBombed',
  'badVolley',
  'contradicted',
  'declined',
  'gameHidden',
  'needsArgument',
  'notFound',
  'notNow',
  'refused',
  'tooManyWords',
  'unknown',
];

export function isRefusal({ kind }: GameEvent): boolean {
  return REFUSALS.includes(kind);
}
