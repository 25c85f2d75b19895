import { ifQuick } from '../../../common/progress';
import { accept, type Result } from '../../../common/result';
import type { Controls } from '../../../controls/commands';
import { refuseWithText, tell } from '../../../controls/events';
import { ARROWS, type Binding, HELP_KEY, MENU_KEY, type Press, stepOf } from '../../../controls/keys';
import { clearMessages, showGame, withMode } from '../../../controls/update';
import { type Cell, isOneRow } from '../../../engine/cell';
import { rivalOf, withMoveTime } from '../../../records/match';
import { fleetOf, withFleet } from '../../../records/new-match';
import {
  clickAt,
  type Draft,
  dragTo,
  drop,
  nudge,
  pickedShip,
  pickShip,
  type Rearrangement,
  redactDraft,
  release,
  rotate,
} from '../placement/draft';
import { shipMeantBy } from '../placement/phrases';
import { lengthsToPlace, rearrangeDraft } from '../placement/spans';
import type { Placing } from '../state/modes';
import type { BattleUpdate, BattleWork } from '../state/update';
import { linkKeys } from './duel-keys';
import { awaitBot, enterBattle, handOver } from './starting';

function withDraft(state: BattleUpdate, placement: Placing, draft: Result<Draft>): BattleUpdate {
  return draft.ok
    ? clearMessages(withMode(state, { ...placement, draft: draft.value }))
    : refuseWithText(state, draft.error);
}

function acceptFleet(state: BattleUpdate, { match, toPlace }: Placing, { side, fleet }: Draft): BattleUpdate {
  if (rivalOf(match) === 'bot') return awaitBot(clearMessages(state), fleet);
  const isPlacing = toPlace.length > 0 || undefined;
  const placed = withMoveTime({ ...withFleet(match, side, fleet), isPlacing }, state.context.now.time);
  return toPlace.length > 0
    ? handOver(clearMessages(state), placed, toPlace)
    : enterBattle(clearMessages(state), placed);
}

/** In line mode, placing the last ship also accepts the fleet. */
export function applyRearranged(
  before: BattleUpdate,
  placement: Placing,
  change: Rearrangement,
  draft: Result<Draft>,
): BattleUpdate {
  const { rules } = placement.draft;
  const meant = 'text' in change && rules.lengths.includes(1) ? shipMeantBy(rules, change.text) : undefined;
  const state = meant ? tell(before, { kind: 'twoBoats', rules, meant }) : before;
  if (!draft.ok) return refuseWithText(state, draft.error);
  if (change.kind === 'answer' && lengthsToPlace(draft.value).length === 0)
    return acceptFleet(state, placement, draft.value);
  return tell(withDraft(state, placement, draft), { kind: 'placed', draft: redactDraft(draft.value), wasAsked: false });
}

/** Line mode does not show the draft, so "random" must give the dealt fleet, and not the player's previous one. */
function answer(state: BattleUpdate, offered: Placing, text: string): BattleUpdate {
  const { match, draft, isLastFleet } = offered;
  const placement = isLastFleet
    ? { ...offered, isLastFleet: false, draft: { ...draft, fleet: fleetOf(match, draft.side) } }
    : offered;
  return text === ''
    ? acceptFleet(state, placement, placement.draft)
    : rearrange(state, placement, { kind: 'answer', text });
}

function acceptAsItLies(state: BattleUpdate, placement: Placing): BattleUpdate {
  const dropped = drop(placement.draft);
  return dropped.ok ? acceptFleet(state, placement, dropped.value) : refuseWithText(state, dropped.error);
}

/** Turns the ship under the mouse, or else the picked one. */
function turnAt(draft: Draft, cell: Cell): Result<Draft> {
  const index = pickedShip(draft).includes(cell) ? -1 : draft.fleet.findIndex((ship) => ship.includes(cell));
  const picked = index < 0 ? accept(draft) : pickShip(draft, index);
  return picked.ok ? rotate(picked.value) : picked;
}

function rearrange(before: BattleUpdate, placement: Placing, change: Rearrangement): BattleUpdate {
  const state = showGame(before, placement);
  const draft = ifQuick((progress) => rearrangeDraft(placement.draft, change, progress));
  if (draft) return applyRearranged(state, placement, change, draft);
  return { ...state, dealing: { kind: 'rearrange', draft: placement.draft, change } };
}

function keys(placement: Placing, state: BattleUpdate): Binding<BattleUpdate>[] {
  const { draft } = placement;
  const change =
    (next: (press: Press) => Result<Draft>): Binding<BattleUpdate>['does'] =>
    (state, press) =>
      withDraft(state, placement, next(press));
  const putBack: Binding<BattleUpdate> = {
    keys: ['escape'],
    label: 'Esc',
    hint: 'put back',
    does: change(() => accept({ ...draft, lifted: undefined })),
  };
  return [
    {
      keys: ['enter'],
      label: 'Enter',
      hint: draft.lifted ? 'put down' : 'accept',
      briefHint: 'ok',
      help: 'put down, or accept',
      does: draft.lifted ? change(() => drop(draft)) : (state) => acceptAsItLies(state, placement),
    },
    {
      keys: ARROWS,
      label: 'arrows',
      hint: 'move',
      help: 'move the ship',
      does: change((press) => nudge(draft, stepOf(press))),
    },
    {
      keys: ['tab'],
      label: 'Tab',
      hint: draft.fleet.length > 1 ? 'next' : undefined,
      isEssential: true,
      help: 'pick the next ship',
      does: change(() => pickShip(draft, draft.picked + 1)),
    },
    {
      keys: [' '],
      label: 'Space',
      hint: isOneRow(draft.rules) ? undefined : 'rotate',
      briefHint: 'turn',
      isEssential: true,
      help: 'rotate it',
      does: { command: 'rotate' },
    },
    {
      keys: ['click'],
      label: 'click',
      help: 'lift, carry, drop',
      does: change(({ cell = 0, item }) => (item === undefined ? accept(clickAt(draft, cell)) : pickShip(draft, item))),
    },
    { keys: ['drag'], label: 'drag', help: 'move a ship', does: change(({ cell = 0 }) => accept(dragTo(draft, cell))) },
    { keys: ['release'], label: 'release', does: (state) => withMode(state, { ...placement, draft: release(draft) }) },
    {
      keys: ['rightClick'],
      label: 'right click',
      help: 'rotate a ship',
      does: change(({ cell = 0 }) => turnAt(draft, cell)),
    },
    draft.lifted ? putBack : MENU_KEY,
    ...linkKeys(state),
    HELP_KEY,
  ];
}

export const PLACEMENT: Controls<BattleUpdate, Placing, BattleWork> = {
  commands: [
    {
      name: 'rotate',
      summary: 'turn the picked ship',
      aliases: ['turn'],
      screenOnly: true,
      run: (state, placement) => withDraft(state, placement, rotate(placement.draft)),
    },
    {
      name: 'shuffle',
      label: 'Shuffle',
      summary: 'place your fleet anew at random',
      screenOnly: true,
      run: (state, placement) => rearrange(state, { ...placement, isLastFleet: false }, { kind: 'shuffle' }),
    },
    {
      name: 'fleet',
      summary: 'which ships you have placed',
      aliases: ['board', 'status'],
      spoken: true,
      run: (state, { draft }) => tell(state, { kind: 'placed', draft: redactDraft(draft), wasAsked: true }),
    },
    {
      name: 'random',
      label: 'Place the rest',
      summary: 'place the other ships at random',
      run: (state, placement, _, kind) =>
        kind === 'answer'
          ? answer(state, placement, '')
          : rearrange(state, { ...placement, isLastFleet: false }, { kind: 'rest' }),
    },
    { name: 'accept', aliases: ['done'], summary: 'take the fleet as it lies', screenOnly: true, run: acceptAsItLies },
  ],
  keys,
  submit: (state, placement, text) => rearrange(state, placement, { kind: 'spans', text }),
  answer,
};
