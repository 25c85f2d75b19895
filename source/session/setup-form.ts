import { isOneRow } from '../engine/cell';
import { clamp } from '../engine/numbers';
import { isRandom, parseShipPlan, parseSize, planName, recipeOf, recipeProblem, smallestRules } from '../engine/recipe';
import { accept, type Result, refuse } from '../engine/result';
import { PRESET_NAMES, PRESETS, presetNamed, presetOf, sizeName } from '../engine/rules';
import { fold } from '../engine/text';
import { RIVALS, type Terms } from './match';
import { unknownWord } from './spelling';

export type FieldName = 'rules' | 'size' | 'ships' | 'touch' | 'opponent' | 'salvo';

export type SetupForm = {
  readonly terms: Terms;
  readonly fields: readonly FieldName[];
  readonly field: FieldName;
  /** Line mode cannot hide one person's ships from another. */
  readonly rivals: readonly string[];
  /** With `--setup` there is no game to go back to, so closing the form starts this one. */
  readonly fallback?: Terms;
};

type Field = {
  value(terms: Terms): string;
  /** The values that the arrows go through. A field without them is typed. */
  choices?(form: SetupForm): readonly string[];
  set(terms: Terms, text: string): Result<Terms>;
};

const YES_OR_NO = ['yes', 'no'];

function withPreset(terms: Terms, text: string): Terms | undefined {
  const preset = presetNamed(fold(text));
  return preset && { ...terms, recipe: recipeOf(PRESETS[preset]) };
}

const FIELDS: Readonly<Record<FieldName, Field>> = {
  rules: {
    value: ({ recipe }) => (isRandom(recipe.ships) ? undefined : presetOf(smallestRules(recipe))) ?? 'custom',
    choices: () => PRESET_NAMES,
    set: (terms, text) => accept(withPreset(terms, text) ?? terms),
  },
  size: {
    value: ({ recipe }) => sizeName(recipe),
    set(terms, text) {
      const sea = parseSize(text, isOneRow(terms.recipe));
      return sea.ok ? accept({ ...terms, recipe: { ...terms.recipe, ...sea.value } }) : sea;
    },
  },
  ships: {
    value: ({ recipe }) => planName(recipe.ships),
    set(terms, text) {
      const ships = parseShipPlan(text);
      if (!ships.ok) return ships;
      const recipe = { ...terms.recipe, ships: ships.value };
      const problem = recipeProblem(recipe);
      return problem ? refuse(problem) : accept({ ...terms, recipe });
    },
  },
  touch: {
    value: ({ recipe }) => (recipe.touch ? 'yes' : 'no'),
    choices: () => YES_OR_NO,
    set: (terms, text) => accept({ ...terms, recipe: { ...terms.recipe, touch: text === 'yes' } }),
  },
  opponent: {
    value: ({ rival }) => rival ?? 'none',
    choices: ({ rivals }) => ['none', ...rivals],
    set: (terms, text) => accept({ ...terms, rival: RIVALS.find((rival) => rival === text) }),
  },
  salvo: {
    value: ({ salvo }) => (salvo ? 'yes' : 'no'),
    choices: () => YES_OR_NO,
    set: (terms, text) => accept({ ...terms, salvo: text === 'yes' }),
  },
};

export function fieldValue(form: SetupForm, field: FieldName): string {
  return FIELDS[field].value(form.terms);
}

export function fieldChoices(form: SetupForm, field: FieldName): readonly string[] | undefined {
  return FIELDS[field].choices?.(form);
}

export function moveField(form: SetupForm, steps: number): SetupForm {
  return { ...form, field: form.fields[clamp(form.fields.indexOf(form.field) + steps, 0, form.fields.length - 1)] };
}

/** Sets the field in focus. A rule set's name is taken in any field, and sets the size, the ships and touching. */
export function answerField(form: SetupForm, text: string): Result<SetupForm> {
  const preset = withPreset(form.terms, text);
  if (preset) return accept({ ...form, terms: preset });
  const choices = fieldChoices(form, form.field);
  const matches = choices?.filter((choice) => choice.startsWith(fold(text)));
  if (choices && matches?.length !== 1) return refuse(unknownWord('choice', text, choices));
  const terms = FIELDS[form.field].set(form.terms, matches?.[0] ?? text);
  return terms.ok ? accept({ ...form, terms: terms.value }) : terms;
}

export function cycleField(form: SetupForm, steps: number): SetupForm {
  const choices = fieldChoices(form, form.field);
  if (!choices) return form;
  const choice = choices[(choices.indexOf(fieldValue(form, form.field)) + steps + choices.length) % choices.length];
  const changed = answerField(form, choice);
  return changed.ok ? changed.value : form;
}
