import * as v from 'valibot';
import { accept, type Result, refuse } from './result';
import { quote } from './text';

export const Whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

// A refusal from here is a clause about a file.

export function parseJson(text: string): Result<unknown> {
  if (text.trim() === '') return refuse('it is empty.');
  try {
    return accept(JSON.parse(text));
  } catch {
    return refuse(/^\s*\{/.test(text) ? 'its JSON is cut short or damaged.' : 'it is not JSON.');
  }
}

export function checkShape<Schema extends v.GenericSchema>(
  schema: Schema,
  json: unknown,
  what: string,
): Result<v.InferOutput<Schema>> {
  const checked = v.safeParse(schema, json, { abortEarly: true });
  if (checked.success) return accept(checked.output);
  const field = v.getDotPath(checked.issues[0]);
  return refuse(`it is not ${what}${field ? `: ${quote(field, 40)} is missing or wrong` : ''}.`);
}
