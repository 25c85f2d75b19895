import { ifQuick } from '../../../engine/progress';
import type { Result } from '../../../engine/result';
import { withFleet } from '../../../records/new-match';
import { ARROWS, type Binding, type Controls, HELP_KEY, stepOf } from '../../controls';
import { enterBattle, handOver } from '../../games';
import { refused, tellOnly, withMode } from '../../stack';
import type { Placement, Session } from '../../state';
import { clickAt, type Draft, drop, nudge, pickNext, type Rearrangement, rotate } from './draft';
import { lengthsToPlace, rearranged } from './spans';

function withDraft(state: Session, placement: Placement, draft: Result<Draft>): Session {
  return draft.ok ? tellOnly(withMode(state, { ...placement, draft: draft.value })) : refused(state, draft.error);
}

function acceptFleet(state: Session, { match, toPlace }: Placement, { side, fleet }: Draft): Session {
  const placed = withFleet(match, side, fleet);
  return toPlace.length > 0 ? handOver(tellOnly(state), placed, toPlace) : enterBattle(tellOnly(state), placed);
}

/** Spans that were given as an answer complete the fleet with the last ship. */
export function takeRearranged(
  state: Session,
  placement: Placement,
  change: Rearrangement,
  draft: Result<Draft>,
): Session {
  const isComplete = draft.ok && change.kind === 'answer' && lengthsToPlace(draft.value).length === 0;
  return isComplete ? acceptFleet(state, placement, draft.value) : withDraft(state, placement, draft);
}

function rearrange(before: Session, placement: Placement, change: Rearrangement): Session {
  const state = { ...before, modes: [placement] };
  const draft = ifQuick((progress) => rearranged(placement.draft, change, progress));
  if (draft) return takeRearranged(state, placement, change, draft);
  return { ...state, dealing: { job: { kind: 'rearrange', draft: placement.draft, change }, lines: [] } };
}

function keys(placement: Placement): Binding[] {
  const { draft } = placement;
  const putBack: Binding = {
    keys: ['escape'],
    label: 'Esc',
    hint: 'put back',
    does: (state) => withDraft(state, placement, { ok: true, value: { ...draft, lifted: undefined } }),
  };
  return [
    {
      keys: ['enter'],
      label: 'Enter',
      hint: draft.lifted ? 'put down' : 'accept',
      help: 'put down, or accept',
      does: (state) => (draft.lifted ? withDraft(state, placement, drop(draft)) : acceptFleet(state, placement, draft)),
    },
    {
      keys: ARROWS,
      label: 'arrows',
      hint: 'move',
      help: 'move the ship',
      does: (state, press) => withDraft(state, placement, nudge(draft, stepOf(press))),
    },
    {
      keys: ['tab'],
      label: 'Tab',
      hint: 'next',
      help: 'pick the next ship',
      does: (state) => withDraft(state, placement, pickNext(draft)),
    },
    { keys: [' '], label: 'Space', hint: 'rotate', help: 'rotate it', does: { command: 'rotate' } },
    {
      keys: ['click'],
      label: 'click',
      help: 'lift, carry, drop',
      does: (state, { cell = 0 }) => withDraft(state, placement, clickAt(draft, cell)),
    },
    draft.lifted ? putBack : HELP_KEY,
  ];
}

export const PLACEMENT: Controls<Placement> = {
  commands: [
    {
      name: 'rotate',
      summary: 'turn the picked ship',
      screenOnly: true,
      run: (state, placement) => withDraft(state, placement, rotate(placement.draft)),
    },
    {
      name: 'shuffle',
      summary: 'place your fleet anew at random',
      screenOnly: true,
      run: (state, placement) => rearrange(state, placement, { kind: 'shuffle' }),
    },
  ],
  keys,
  submit: (state, placement, text) => rearrange(state, placement, { kind: 'spans', text }),
  answer: (state, placement, text) =>
    text === ''
      ? acceptFleet(state, placement, placement.draft)
      : rearrange(state, placement, { kind: 'answer', text }),
};
