import type { HouseRuleName, HouseRules } from '../engine/house-rules';
import { unusualRules } from '../engine/house-rules';
import type { SeaRules } from '../engine/rules';

type Words = { readonly [Name in HouseRuleName]: Readonly<Record<HouseRules[Name], string>> };

const SENTENCES: Words = {
  turns: {
    alternate: 'Turns alternate.',
    again: 'A hit earns another shot.',
    salvo: 'A turn has one shot for each of your ships afloat.',
    volley: 'A turn has one shot for each of your ships afloat, all aimed at once.',
  },
  first: { me: 'You shoot first.', rival: 'Your rival shoots first.', coin: 'A coin decides who shoots first.' },
  announce: {
    span: "A sinking is announced with the ship's length and place.",
    length: "A sinking is announced with only the ship's length.",
    hits: "Every hit and sinking is announced with only the ship's length.",
    none: 'Only hit or miss is announced, so every ship counts as afloat.',
  },
};

export function ruleSentence<Name extends HouseRuleName>(rules: HouseRules, name: Name): string {
  const sentences: Readonly<Record<string, string>> = SENTENCES[name];
  return sentences[rules[name]];
}

/** The unusual rules in a word or two each, to follow a title. */
export function ruleTags(rules: HouseRules): string {
  const tags = { turns: rules.turns, first: `${rules.first} first`, announce: `announce ${rules.announce}` };
  return unusualRules(rules)
    .map((name) => `, ${tags[name]}`)
    .join('');
}

export function ruleFlags(rules: HouseRules): string[] {
  return unusualRules(rules).map((name) => (rules[name] === 'salvo' ? '--salvo' : `--${name} ${rules[name]}`));
}

export function touchSentence({ touch }: SeaRules): string {
  return `Ships ${touch ? 'may' : 'never'} touch.`;
}
