import type { Deferred } from '../../common/result';
import type { Declined } from '../../controls/events';
import { makeTask, type Task, type TaskMaker } from '../../controls/task';
import type { Update } from '../../controls/update';
import type { Cell } from '../../engine/cell';
import type { Answer, Observation } from '../../engine/observation';
import type { PresetName, Rules } from '../../engine/rules';
import type { Advice, Contradiction } from '../../solver/advice';
import type { SuspectSearch } from '../../solver/suspects';

/** The rule sets of boxed games come first. */
export const ADVISOR_PRESETS: readonly PresetName[] = ['classic', 'russian', 'pacific', 'mini'];

/** A position that the solver has yet to check, the earlier ones for undo, and the cell whose answer is new. */
export type Trial = {
  readonly observation: Observation;
  readonly earlier: readonly Observation[];
  readonly doubted?: Cell;
  readonly cleared?: Observation;
  /** The answers that are new, to be said back. */
  readonly said?: readonly Answer[];
};

/** What the solver made of a position. */
export type Ruling =
  | { readonly kind: 'advised'; readonly observation: Observation; readonly advice: Advice }
  | ({
      readonly kind: 'contradicted';
      readonly observation: Observation;
      readonly doubted: Cell | undefined;
    } & Contradiction);

/** The search for slips in the last position tried. `suspects` are corrected answers, and are missing until it ends. */
export type Doubt = { readonly ruling: Ruling; readonly suspects?: readonly Answer[]; readonly chosen: number };

export type Advisor = {
  readonly kind: 'advisor';
  readonly known: Observation;
  readonly earlier: readonly Observation[];
  /** The position that a new start cleared. It is stored too, for as long as it is among the earlier ones. */
  readonly cleared?: Observation;
  readonly advice?: Advice;
  readonly cursor: Cell;
  /** What the solver has yet to accept. */
  readonly trial?: Trial;
  /** The cell of the answer that was given or corrected last. */
  readonly changed?: Cell;
  readonly doubt?: Doubt;
  /** Answers that the player has kept when they were questioned. */
  readonly trusted: readonly Answer[];
  readonly isKept: boolean;
  readonly toKeep?: readonly Observation[];
  /** A stored position to go on from. */
  readonly offer: Deferred<Observation>;
};

export type AdvisorObjection = 'nothing to undo' | 'no position' | 'no question';

export type AdvisorEvent =
  | Declined<AdvisorObjection>
  | Ruling
  /** A check follows each ruling, once the search for slips has ended. */
  | { readonly kind: 'checked'; readonly ruling: Ruling; readonly suspects: readonly Answer[] }
  | { readonly kind: 'recorded'; readonly rules: Rules; readonly answers: readonly Answer[] }
  | { readonly kind: 'answersKept'; readonly ruling: Ruling }
  | { readonly kind: 'restarted' | 'restored' }
  /** A ship's name was taken for this length. */
  | { readonly kind: 'shipNamed'; readonly name: string; readonly length: number };

export type AdvisorJob =
  | { readonly kind: 'trial'; readonly observation: Observation; readonly doubted: Cell | undefined }
  | ({ readonly kind: 'suspects' } & SuspectSearch);

export type AdvisorUpdate = Update<Advisor, AdvisorEvent>;

export type AdvisorWork =
  AdvisorJob | { readonly kind: 'recall' } | { readonly kind: 'keep'; readonly positions: readonly Observation[] };

export type AdvisorProducts = {
  readonly trial: Advice | Contradiction;
  readonly suspects: readonly Answer[];
  readonly recall: { readonly entries: readonly Observation[]; readonly notices: readonly string[] };
  readonly keep: null;
};

export type AdvisorTask = Task<AdvisorUpdate, AdvisorWork>;

export const task: TaskMaker<AdvisorUpdate, AdvisorWork, AdvisorProducts> = makeTask;
