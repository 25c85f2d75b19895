import { isOneRow } from '../../../engine/cell';
import { HOUSE_RULE_NAMES, HOUSE_RULES, type HouseRuleName } from '../../../engine/house-rules';
import { clamp } from '../../../engine/numbers';
import { accept, type Result, refuse } from '../../../engine/result';
import { PRESET_NAMES, presetNamed, sizeName } from '../../../engine/rules';
import { parseShipPlan, parseSize, planName, presetOfSpec, presetSpec, specProblem } from '../../../engine/rules-spec';
import { unknownWord } from '../../../engine/spelling';
import { fold } from '../../../engine/text';
import type { MatchOptions } from '../../../records/match';
import { RIVALS } from '../../../records/stored-rules';

export const FIELD_NAMES = ['rules', 'size', 'ships', 'touch', 'opponent', ...HOUSE_RULE_NAMES] as const;

export type FieldName = (typeof FIELD_NAMES)[number];

export type SetupForm = {
  readonly options: MatchOptions;
  readonly field: FieldName;
  readonly rivals: readonly string[];
};

type Field = {
  value(options: MatchOptions): string;
  /** The values that the arrows go through. A field without them is typed. */
  choices?(form: SetupForm): readonly string[];
  set(options: MatchOptions, text: string): Result<MatchOptions>;
};

const YES_OR_NO = ['yes', 'no'];
/** Release 1 asked in this field whether to fire salvos. */
const SALVO_ANSWERS = new Map([
  ['yes', 'salvo'],
  ['y', 'salvo'],
  ['no', 'alternate'],
  ['n', 'alternate'],
]);

function withPreset(options: MatchOptions, text: string): MatchOptions | undefined {
  const preset = presetNamed(fold(text));
  return preset && { ...options, spec: presetSpec(preset, options.spec) };
}

function houseRuleField(name: HouseRuleName): Field {
  return {
    value: ({ spec }) => spec[name],
    choices: () => HOUSE_RULES[name],
    set: (options, text) => accept({ ...options, spec: { ...options.spec, [name]: text } }),
  };
}

const FIELDS: Readonly<Record<FieldName, Field>> = {
  rules: {
    value: ({ spec }) => presetOfSpec(spec) ?? 'custom',
    choices: () => PRESET_NAMES,
    set: (options, text) => accept(withPreset(options, text) ?? options),
  },
  size: {
    value: ({ spec }) => sizeName(spec),
    set(options, text) {
      const sea = parseSize(text, isOneRow(options.spec));
      return sea.ok ? accept({ ...options, spec: { ...options.spec, ...sea.value } }) : sea;
    },
  },
  ships: {
    value: ({ spec }) => planName(spec.ships),
    set(options, text) {
      const ships = parseShipPlan(text);
      if (!ships.ok) return ships;
      const spec = { ...options.spec, ships: ships.value };
      const problem = specProblem(spec);
      return problem ? refuse(problem) : accept({ ...options, spec });
    },
  },
  touch: {
    value: ({ spec }) => (spec.touch ? 'yes' : 'no'),
    choices: () => YES_OR_NO,
    set: (options, text) => accept({ ...options, spec: { ...options.spec, touch: text === 'yes' } }),
  },
  opponent: {
    value: ({ rival }) => rival ?? 'none',
    choices: ({ rivals }) => ['none', ...rivals],
    set: (options, text) => accept({ ...options, rival: RIVALS.find((rival) => rival === text) }),
  },
  turns: houseRuleField('turns'),
  first: houseRuleField('first'),
  announce: houseRuleField('announce'),
};

export function fieldValue(form: SetupForm, field: FieldName): string {
  return FIELDS[field].value(form.options);
}

export function fieldChoices(form: SetupForm, field: FieldName): readonly string[] | undefined {
  return FIELDS[field].choices?.(form);
}

export function moveField(form: SetupForm, steps: number): SetupForm {
  return { ...form, field: FIELD_NAMES[clamp(FIELD_NAMES.indexOf(form.field) + steps, 0, FIELD_NAMES.length - 1)] };
}

/** Sets the field in focus. A rule set's name is taken in any field, and sets the size, the ships and touching. */
export function answerField(form: SetupForm, typed: string): Result<SetupForm> {
  const text = (form.field === 'turns' && SALVO_ANSWERS.get(fold(typed))) || typed;
  const preset = withPreset(form.options, text);
  if (preset) return accept({ ...form, options: preset });
  const choices = fieldChoices(form, form.field);
  const matches = choices?.filter((choice) => choice.startsWith(fold(text)));
  if (choices && matches?.length !== 1) return refuse(unknownWord('choice', text, choices));
  const options = FIELDS[form.field].set(form.options, matches?.[0] ?? text);
  return options.ok ? accept({ ...form, options: options.value }) : options;
}

export function cycleField(form: SetupForm, steps: number): SetupForm {
  const choices = fieldChoices(form, form.field);
  if (!choices) return form;
  const choice = choices[(choices.indexOf(fieldValue(form, form.field)) + steps + choices.length) % choices.length];
  const changed = answerField(form, choice);
  return changed.ok ? changed.value : form;
}
