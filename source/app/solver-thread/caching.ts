import { rulesKey } from '../../engine/rules';
import { fleetKey } from '../../records/summary';
import type { Cache } from '../../storage/cache';
import type { Job, Product } from '../state/features';
import type { SolveOptions, Solver } from './solver';

/** A file may hold a million repeats, whose review is too large to keep. */
const MOST_SHOTS = 1000;

/** All that the result depends on, so that a changed game never meets an old entry. */
function keyOf(job: Job): string | undefined {
  if (job.kind === 'par') return `par ${rulesKey(job.rules)}`;
  if (job.kind === 'hiding') return `${job.kind} ${rulesKey(job.rules)} ${fleetKey(job.rules, job.fleet)}`;
  if (job.kind !== 'review' || job.aims.cells.length > MOST_SHOTS) return undefined;
  const { rules, answers } = job.observation;
  return JSON.stringify([rulesKey(rules), answers, [...job.aims.cells], [...job.aims.volleys]]);
}

/** Keeps what the coach makes of finished games, so that a second look needs no thread and no count. */
export function cachingSolver(solver: Solver, cache: Cache): Solver {
  return {
    async solve<Asked extends Job>(job: Asked, options: SolveOptions): Promise<Product<Asked>> {
      const key = keyOf(job);
      const kept = key === undefined ? undefined : cache.read<Product<Asked>>(key);
      if (kept !== undefined) return kept;
      const product = await solver.solve(job, options);
      if (key !== undefined) cache.write(key, product);
      return product;
    },
  };
}
