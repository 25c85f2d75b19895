import { Box } from 'ink';
import type { ReactElement } from 'react';
import { lastCell } from '../../../engine/game';
import { isHotSeat, isWonHere, rivalSeat } from '../../../records/match';
import { useView } from '../../../ui/components/context';
import { SeaScreen } from '../../../ui/components/sea-screen';
import type { SeaPlan } from '../../../ui/layout/plan';
import { type Size, SMALL_CELL, viewportOf } from '../../../ui/layout/viewport';
import { note, type SceneNote } from '../../../words/note';
import type { SeenBattle } from '../state/seen';
import { ADMIRAL_REMEMBERED } from '../words/duel';
import { nextDailyLine } from '../words/records';
import { outcomeLines } from '../words/result';
import { linkStatusNotes } from '../words/screen-notes';
import { ResultCard } from './result-card';
import { SidePanel, TargetOcean, useBattlePlan, WithLog, withoutLoggedChat } from './seas';

const CARD: Size = { columns: 30, rows: 11 };

/** Under a one-row sea the card is wide, so it needs fewer rows. */
const WIDE_CARD: Size = { columns: 60, rows: 7 };

type Props = { readonly battle: SeenBattle; readonly plan: SeaPlan };

function hasRoomForCard({ side }: SeaPlan): boolean {
  return [CARD, WIDE_CARD].some(({ columns, rows }) => side && side.columns >= columns && side.rows >= rows);
}

/** The card and, where both fit, the player's own ocean under it. */
function CardPanel({ battle, plan }: Props): ReactElement | undefined {
  const { side, own } = plan;
  if (!side) return undefined;
  const rival = rivalSeat(battle.match);
  const small = own && rival && viewportOf(own.sea, SMALL_CELL, side, lastCell(rival), undefined);
  if (!small || side.rows - small.frame.rows < CARD.rows + 4) return <ResultCard battle={battle} size={side} />;
  return (
    <Box flexDirection="column" alignItems="center">
      <ResultCard battle={battle} size={{ ...side, rows: side.rows - small.frame.rows }} />
      <SidePanel battle={battle} plan={{ ...plan, own: small, log: undefined }} />
    </Box>
  );
}

/** In a window with no room beside the ocean, the card takes the ocean's place until Space hides it. */
export function EndScreen({ battle }: { battle: SeenBattle }): ReactElement {
  const { scene } = useView();
  const { match, isCardHidden } = battle;
  const plan = useBattlePlan(battle);
  const isCardAlone = !isCardHidden && !hasRoomForCard(plan);
  const isRead = battle.standing.status !== 'pending';
  const nextDaily = battle.daily && isRead ? [note(nextDailyLine(battle.daily, scene.now), 'heading')] : [];
  // The last shots are no news beside the result, unless they beat the player. A rematch has a line that stays.
  const isStale = ({ about, byRival = false }: SceneNote): boolean =>
    about === 'rematchAsked' || (about === 'shot' && (!byRival || isHotSeat(match) || isWonHere(match)));
  const said = withoutLoggedChat(
    scene.notes,
    !isCardAlone && plan.log !== undefined && (isCardHidden || !plan.log.isUnder),
  ).filter((each) => !isStale(each));
  const Beside = isCardHidden ? SidePanel : CardPanel;
  return (
    <SeaScreen
      plan={isCardAlone ? { ...plan, indent: 0 } : plan}
      header={{ match, hasCounters: true }}
      headline={outcomeLines(match).map((text) => note(text, isWonHere(match) ? 'triumph' : 'heading'))}
      hints={scene.keys.flatMap((key) => {
        if (!key.keys.includes(' ') || isCardHidden || isCardAlone) return key;
        return plan.own || plan.ownSketch ? { ...key, hint: 'your sea' } : [];
      })}
      headlineRequired={true}
      notes={[
        ...said,
        ...linkStatusNotes(battle, scene.notes, { isRoomy: false }),
        ...nextDaily,
        ...(battle.wasRemembered ? [note(ADMIRAL_REMEMBERED, 'heading')] : []),
      ]}
    >
      {isCardAlone ? (
        <ResultCard battle={battle} size={{ columns: plan.contentWidth, rows: plan.bodyRows }} />
      ) : (
        <WithLog battle={battle} plan={plan}>
          <TargetOcean battle={battle} plan={plan} />
          <Beside battle={battle} plan={plan} />
        </WithLog>
      )}
    </SeaScreen>
  );
}
