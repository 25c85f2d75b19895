import * as v from 'valibot';
import { accept, type Result, refuse } from '../engine/result';
import { unknownWord } from '../engine/spelling';
import { fold } from '../engine/text';
import { checkShape, parseJson } from './json';

export const THEME_NAMES = ['default', 'light', 'high-contrast'] as const;

export type ThemeName = (typeof THEME_NAMES)[number];

/** How the full screen looks and feels. None of it changes a rule, or line mode. */
export type Preferences = { readonly theme: ThemeName; readonly mouse: boolean; readonly animation: boolean };

export const DEFAULT_PREFERENCES: Preferences = { theme: 'default', mouse: true, animation: true };

const Schema = v.pipe(
  v.custom((json) => !Array.isArray(json)),
  v.partial(v.object({ theme: v.picklist(THEME_NAMES), mouse: v.boolean(), animation: v.boolean() })),
);

export function parseTheme(text: string): Result<ThemeName> {
  const theme = THEME_NAMES.find((name) => name === fold(text).replace(/^dark$/, 'default'));
  return theme ? accept(theme) : refuse(unknownWord('theme', text, THEME_NAMES));
}

/** A refusal is a clause about the file. */
export function parsePreferences(text: string): Result<Partial<Preferences>> {
  const json = parseJson(text);
  return json.ok ? checkShape(Schema, json.value, 'a file of preferences') : json;
}
