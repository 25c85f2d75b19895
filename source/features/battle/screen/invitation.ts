import { centre, clickable, fit, type Line, span } from '../../../ui/layout/line';
import type { SeaPlan } from '../../../ui/layout/plan';
import type { SceneNote } from '../../../words/note';
import type { SeenBattle, SeenPlacing } from '../state/seen';
import { joinLine } from '../words/link';

/**
 * The line to send, between two rules, where the window has room. It has no sides, so that selecting its row takes
 * nothing else.
 */
export function invitationBanner(
  { rival }: SeenBattle | SeenPlacing,
  said: readonly SceneNote[],
  plan: SeaPlan,
): Line[] | undefined {
  const presence = rival?.presence;
  if (presence?.kind !== 'invited' && presence?.kind !== 'invited again') return undefined;
  const line = joinLine(presence);
  const isListed = said.some(({ about }) => about === 'addresses');
  if (isListed || plan.messageRows < 3 || plan.headlineRows === 0 || line.length > plan.contentWidth) return undefined;
  const rule = (label: Line): Line =>
    fit([span('── ', 'accent'), ...label, span(` ${'─'.repeat(plan.contentWidth)}`, 'accent')], plan.contentWidth);
  const heading =
    presence.kind === 'invited' ? 'Send your friend this line' : 'If this address is new, send it to your rival';
  const copy = clickable([span('Ctrl+Y', 'accent'), span(' copies it')], { type: 'press', key: 'ctrl+y' });
  return [rule([span(heading, 'strong')]), centre([span(line, 'strong')], plan.contentWidth), rule(copy)];
}
