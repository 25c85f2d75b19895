import type { Flaw, Verdict } from '../records/verdict';

/** Why a game sets no record, as its shared lines admit it. A resignation is told by the result itself. */
export function admissions(
  verdict: Verdict | undefined,
  assists: readonly string[] = [],
  replayed: string = 'fleet played before',
): string[] {
  const words: Readonly<Record<Flaw, string | false>> = {
    resigned: false,
    assisted: assists.length > 0 ? `assisted (${assists.join(', ')})` : 'assisted',
    replayed,
    // A copy has its original beside it, so it is nearly always replayed too.
    copy: !verdict?.flaws.includes('replayed') && 'in a copy',
  };
  return verdict?.flaws.flatMap((flaw) => words[flaw] || []) ?? [];
}
