import { clamp } from '../../../common/numbers';
import { accept, type Result, refuse } from '../../../common/result';
import { unknownWord } from '../../../common/spelling';
import { fold } from '../../../common/text';
import { isOneRow } from '../../../engine/cell';
import { HOUSE_RULE_NAMES, HOUSE_RULES, type HouseRuleName } from '../../../engine/house-rules';
import { PRESET_NAMES, presetNamed, sizeName } from '../../../engine/rules';
import { parseShipPlan, parseSize, planName, presetOfSpec, presetSpec, specProblem } from '../../../engine/rules-spec';
import { type MatchOptions, RIVALS } from '../../../records/match';

const FIELD_NAMES = ['rules', 'size', 'ships', 'touch', 'opponent', ...HOUSE_RULE_NAMES] as const;

export type FieldName = (typeof FIELD_NAMES)[number];

/** A field, or one of the two buttons. */
export type RowName = FieldName | 'houseRules' | 'start';

export type SetupForm = {
  readonly options: MatchOptions;
  /** The row in focus. */
  readonly field: RowName;
  /** A duel's form has the opponent first, and folds the other fields away under "House rules". */
  readonly layout: 'all' | 'folded' | 'unfolded';
  readonly rivals: readonly string[];
};

type Field = {
  value(options: MatchOptions): string;
  /** All the values that it can have. */
  choices?(form: SetupForm): readonly string[];
  /** For a field that takes any text: the values that the arrows go through. */
  readonly samples?: readonly string[];
  set(options: MatchOptions, text: string): Result<MatchOptions>;
};

const YES_OR_NO = ['yes', 'no'];

/** What the form calls a value, where the flags' word would mean nothing to a player. Either can be typed. */
const PLAYERS_WORDS: Readonly<Partial<Record<FieldName, Readonly<Record<string, string>>>>> = {
  opponent: { none: 'nobody', human: 'a friend here', network: 'a friend elsewhere' },
  turns: { alternate: 'one shot', again: 'again on a hit' },
  first: { me: 'you', rival: 'your rival', coin: 'toss a coin' },
  announce: { span: 'sunk ships', length: 'their sizes', hits: 'size on a hit', none: 'hit or miss' },
};

export function inPlayersWords(field: FieldName, value: string): string {
  return PLAYERS_WORDS[field]?.[value] ?? value;
}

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
    samples: ['20x1', '40x1', '5x5', '6x6', '7x7', '8x8', '9x9', '10x10', '12x12', '15x15', '20x20', '26x26'],
    set(options, text) {
      const sea = parseSize(text, { bareIsOneRow: isOneRow(options.spec) });
      return sea.ok ? accept({ ...options, spec: { ...options.spec, ...sea.value } }) : sea;
    },
  },
  ships: {
    value: ({ spec }) => planName(spec.ships),
    samples: ['4', '3,2', '4,3,2', '5,4,3,3,2', '4,4,3,3,2,2', '6x2-4', '4,3,3,2,2,2,1,1,1,1'],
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
    choices: ({ rivals }) => rivals,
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

export function isField(row: RowName): row is FieldName {
  return row !== 'houseRules' && row !== 'start';
}

export function rowsOf({ layout, options }: SetupForm): RowName[] {
  const fields = FIELD_NAMES.filter((name) => options.rival || (name !== 'turns' && name !== 'first'));
  if (layout === 'all') return [...fields, 'start'];
  const others = layout === 'unfolded' ? fields.filter((name) => name !== 'opponent') : [];
  return ['opponent', 'houseRules', ...others, 'start'];
}

/** The field that typed text sets. On a button, that is the size. */
export function typedField({ field }: SetupForm): FieldName {
  return isField(field) ? field : 'size';
}

export function unfold(form: SetupForm): SetupForm {
  return form.layout === 'folded' ? { ...form, layout: 'unfolded' } : form;
}

export function moveField(form: SetupForm, steps: number): SetupForm {
  const rows = rowsOf(form);
  return { ...form, field: rows[clamp(rows.indexOf(form.field) + steps, 0, rows.length - 1)] };
}

/** The choices that start with the text: by the flags' words or, failing that, by the players'. */
function choicesMatching(field: FieldName, choices: readonly string[], text: string): string[] {
  const byValue = choices.filter((choice) => choice.startsWith(fold(text)));
  return byValue.length > 0
    ? byValue
    : choices.filter((choice) => inPlayersWords(field, choice).startsWith(fold(text)));
}

/** Sets the field in focus. A rule set's name is taken in any field, and sets the size, the ships and touching. */
export function answerField(before: SetupForm, text: string): Result<SetupForm> {
  const field = typedField(before);
  const form = field === before.field ? before : { ...unfold(before), field };
  const preset = withPreset(form.options, text);
  if (preset) return accept({ ...form, options: preset });
  const choices = fieldChoices(form, field);
  const matches = choices && choicesMatching(field, choices, text);
  if (choices && matches?.length !== 1) return refuse(unknownWord('choice', text, choices));
  const options = FIELDS[field].set(form.options, matches?.[0] ?? text);
  return options.ok ? accept({ ...form, options: options.value }) : options;
}

/** Takes the next value that the other fields allow, in the direction of `step`. */
export function cycleField(form: SetupForm, step: number): SetupForm {
  const { field, layout } = form;
  if (field === 'houseRules') return { ...form, layout: layout === 'folded' ? 'unfolded' : 'folded' };
  if (field === 'start') return form;
  const values = fieldChoices(form, field) ?? FIELDS[field].samples ?? [];
  const value = fieldValue(form, field);
  const from = values.findIndex((other) => other === value || other === `${value}x1`);
  const tries = values.map((_, count) =>
    answerField(form, values.at((from + step * (count + 1)) % values.length) ?? ''),
  );
  return tries.find((tried) => tried.ok)?.value ?? form;
}
