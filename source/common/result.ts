export type Refusal = { readonly ok: false; readonly error: string };

/** An expected failure is a value, with a sentence that names its cause. */
export type Result<Value> = { readonly ok: true; readonly value: Value } | Refusal;

export function accept<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

export function refuse(error: string): Refusal {
  return { ok: false, error };
}

/** All the values, or the first refusal. */
export function acceptAll<Value>(results: readonly Result<Value>[]): Result<Value[]> {
  const values: Value[] = [];
  for (const result of results) {
    if (!result.ok) return result;
    values.push(result.value);
  }
  return accept(values);
}

/** A value that takes work: not there yet, there, or not to be had. */
export type Deferred<Value> =
  { readonly status: 'pending' | 'unavailable' } | { readonly status: 'ready'; readonly value: Value };

export const PENDING = { status: 'pending' } as const;
export const UNAVAILABLE = { status: 'unavailable' } as const;

export function toDeferred<Value>(value: Value | null | undefined): Deferred<Value> {
  return value === null || value === undefined ? UNAVAILABLE : { status: 'ready', value };
}

export function readyValue<Value>(deferred: Deferred<Value>): Value | undefined {
  return deferred.status === 'ready' ? deferred.value : undefined;
}
