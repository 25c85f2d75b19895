import { Box } from 'ink';
import type { ReactElement } from 'react';
import { lastCell } from '../../../engine/game';
import { playerSeat, rivalSeat } from '../../../records/match';
import { useView } from '../../../ui/components/context';
import { Rows } from '../../../ui/components/rows';
import { SeaScreen } from '../../../ui/components/sea-screen';
import { wrap } from '../../../ui/layout/line';
import type { SeaPlan } from '../../../ui/layout/plan';
import { type Size, SMALL_CELL, viewportOf } from '../../../ui/layout/viewport';
import { note } from '../../../words/note';
import type { SeenBattle } from '../state/seen';
import { endArrays } from '../words/description';
import { nextDailyLine } from '../words/records';
import { resultLines, verdict } from '../words/result';
import { linkStatusNotes } from '../words/screen-notes';
import { ResultCard } from './result-card';
import { battleHeader, SidePanel, TargetOcean, useBattlePlan } from './seas';

const CARD: Size = { columns: 30, rows: 11 };
/** Under a one-row sea the card is wide, so it needs fewer rows. */
const WIDE_CARD: Size = { columns: 60, rows: 7 };

type Props = { readonly battle: SeenBattle; readonly plan: SeaPlan };

function hasRoomForCard({ side }: SeaPlan): boolean {
  return [CARD, WIDE_CARD].some(({ columns, rows }) => side && side.columns >= columns && side.rows >= rows);
}

/** What the card covers: a one-row sea's arrays, the player's own ocean, or the fleet. */
function Uncovered({ battle, plan }: Props): ReactElement {
  const { side, own } = plan;
  if (!side?.below || own) return <SidePanel battle={battle} plan={plan} />;
  const lines = endArrays(playerSeat(battle.match)).flatMap((text) => wrap(text, side.columns));
  return <Rows lines={lines} height={side.rows} />;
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
      <SidePanel battle={battle} plan={{ ...plan, own: small }} />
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
  const Beside = isCardHidden ? Uncovered : CardPanel;
  return (
    <SeaScreen
      plan={isCardAlone ? { ...plan, indent: 0 } : plan}
      header={battleHeader({ battle, plan })}
      headline={resultLines(match).map((text) => note(text, verdict(match).isWin ? 'triumph' : 'heading'))}
      hints={scene.keys.filter(({ keys }) => !keys.includes(' ') || plan.own || isCardAlone || isCardHidden)}
      headlineRequired={true}
      notes={[...scene.notes, ...linkStatusNotes(battle, scene.notes, false), ...nextDaily]}
    >
      {isCardAlone ? (
        <ResultCard battle={battle} size={{ columns: plan.width, rows: plan.bodyRows }} />
      ) : (
        <>
          <TargetOcean battle={battle} plan={plan} />
          <Beside battle={battle} plan={plan} />
        </>
      )}
    </SeaScreen>
  );
}
