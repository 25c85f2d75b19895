import type { Moment } from '../session/calendar';
import type { Errand } from '../session/errand';
import { isStorable, type Match } from '../session/match';
import { pendingJob } from '../session/pending';
import { type Action, reduce } from '../session/reducer';
import type { Session } from '../session/state';
import type { Archive } from './archive';
import { runErrand } from './errands';
import type { Solver } from './solver';

export type Services = { readonly archive: Archive; readonly solver: Solver; now(): Moment };

/** Holds the session, and carries out the saves, errands and solver jobs that follow from it. */
export class Store {
  private session: Session;
  private readonly services: Services;
  private isStoring: boolean;
  private lastTried: Match | undefined;
  private hasWarned = false;
  private errand: Errand | undefined;
  private jobKey: string | undefined;
  private listener: () => void = () => {};

  /** `loaded` is the game that the session began with, if it came from the archive. */
  constructor(session: Session, services: Services, isStoring: boolean, loaded?: Match) {
    this.session = session;
    this.services = services;
    this.isStoring = isStoring;
    this.lastTried = loaded;
  }

  get state(): Session {
    return this.session;
  }

  get isBusy(): boolean {
    return this.errand !== undefined || this.jobKey !== undefined;
  }

  /** Tells the front end of the first state and of each later one. It must `save` before it shows any. */
  start(listener: () => void): void {
    this.listener = listener;
    this.become(this.session);
  }

  dispatch(action: Action): void {
    const moment = this.services.now();
    let next = reduce(this.session, action, moment);
    if (next.match.id !== this.session.match.id) {
      const before = this.session;
      this.saveForTheLastTime();
      if (this.session !== before) next = reduce(this.session, action, moment);
      if (action.type === 'fetched' && action.fetched.found.ok) {
        this.lastTried = action.fetched.found.value;
        this.isStoring ||= action.fetch.kind === 'resume';
      }
    }
    this.become(next);
  }

  /** Stores the game if it has changed. What goes wrong becomes part of the state. */
  save(): void {
    const { match, unsaved } = this.session;
    if (!this.isStoring || match === this.lastTried || !isStorable(match)) return;
    this.lastTried = match;
    const outcome = this.services.archive.save(match);
    if (!outcome.ok) {
      const cause = this.hasWarned ? undefined : outcome.error;
      this.hasWarned = true;
      this.note({ type: 'notSaved', cause });
    } else if (outcome.value === 'changed elsewhere') {
      this.note({ type: 'changedElsewhere' });
      this.save();
    } else if (unsaved) this.note({ type: 'savedAgain' });
  }

  /** For a game that is being left: a save that failed gets one more try. */
  saveForTheLastTime(): void {
    if (this.session.unsaved) this.lastTried = undefined;
    this.save();
  }

  private note(action: Action): void {
    this.become(reduce(this.session, action, this.services.now()));
  }

  private become(session: Session): void {
    this.session = session;
    this.startErrand();
    this.startJob();
    this.listener();
  }

  private startErrand(): void {
    const { errand } = this.session;
    if (errand === this.errand) return;
    this.errand = errand;
    if (!errand) return;
    this.save();
    runErrand(this.services.archive, errand).then((action) => errand === this.errand && this.dispatch(action));
  }

  private startJob(): void {
    const pending = pendingJob(this.session);
    if (pending?.key === this.jobKey) return;
    this.jobKey = pending?.key;
    const { solver } = this.services;
    solver.cancel();
    if (!pending) return;
    const { key } = pending;
    solver
      .solve(pending.build(), (done) => this.dispatch({ type: 'progress', key, done }))
      .then((result) => this.dispatch({ type: 'answered', key, result }));
  }
}
