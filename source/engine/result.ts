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
