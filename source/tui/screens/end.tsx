import { Box } from 'ink';
import type { ReactElement } from 'react';
import { lastCell } from '../../engine/game';
import { readyValue } from '../../engine/result';
import { endArrays } from '../../messages/battle/description';
import { resultLines, verdict } from '../../messages/battle/result';
import { luckWords } from '../../messages/coach/review';
import { againCommand } from '../../messages/network/link';
import { note } from '../../messages/note';
import { recordLine } from '../../messages/records/history';
import { playerSeat, playerSide, rivalSeat, type SeenMatch } from '../../records/match';
import type { Battle } from '../../session/state';
import { innerSize } from '../components/frame';
import { ResultCard } from '../components/result-card';
import { Rows } from '../components/rows';
import { SeaScreen } from '../components/sea-screen';
import { battleHeader, SidePanel, TargetOcean, useBattlePlan } from '../components/seas';
import { useView } from '../context';
import { type Line, wrap } from '../layout/line';
import type { SeaPlan } from '../layout/plan';
import { SMALL_CELL, viewportOf } from '../layout/viewport';
import { linkStatusNotes, sceneNotes } from '../notes';

const CARD_ROWS = 11;

/** A one-row sea's arrays, where the card has no room for them and so gives way. */
function bareArrays({ match }: Battle<SeenMatch>, { side }: SeaPlan): Line[] | undefined {
  if (!side?.below) return undefined;
  const arrays = endArrays(playerSeat(match));
  const fits = arrays.flatMap((text) => wrap(text, innerSize(side).columns)).length + 2 <= innerSize(side).rows;
  return fits ? undefined : arrays.flatMap((text) => wrap(text, side.columns));
}

/** The card and, in a duel, the player's own ocean: under the card where both fit, or else in its place on request. */
function ResultPanel({ battle, plan }: { battle: Battle<SeenMatch>; plan: SeaPlan }): ReactElement | undefined {
  const { side, own } = plan;
  if (!side) return undefined;
  if (own && battle.ownSeaShown) return <SidePanel battle={battle} plan={plan} />;
  const arrays = bareArrays(battle, plan);
  if (arrays) return <Rows lines={arrays} height={side.rows} />;
  const rival = rivalSeat(battle.match);
  const small = own && rival && viewportOf(own.sea, SMALL_CELL, side, lastCell(rival), undefined);
  if (!small || side.rows - small.frame.rows < CARD_ROWS) return <ResultCard battle={battle} size={side} />;
  return (
    <Box flexDirection="column" alignItems="center">
      <ResultCard battle={battle} size={{ ...side, rows: side.rows - small.frame.rows }} />
      <SidePanel battle={battle} plan={{ ...plan, own: small }} />
    </Box>
  );
}

export function EndScreen({ battle }: { battle: Battle<SeenMatch> }): ReactElement {
  const { scene } = useView();
  const { match, judgement } = battle;
  const [review, standing] = [readyValue(judgement.reviews[playerSide(match)]), readyValue(battle.standing)];
  const plan = useBattlePlan(battle);
  const [again] = againCommand(scene.rival);
  const record = standing && recordLine(match, standing, scene.isUnsaved);
  // Without room for the card, its figures are told.
  const remarks =
    plan.side && !bareArrays(battle, plan)
      ? []
      : [
          review && `Skill ${Math.round(review.skill)}, ${luckWords(review).replace('even', 'even luck')}.`,
          record,
        ].filter((text) => text);
  return (
    <SeaScreen
      plan={plan}
      header={battleHeader({ battle, plan })}
      bar={{
        prompts: [`Enter "${again}", "review", "stats" or "quit": `, `"${again}", "review", "quit": `],
        offers: ['menu', 'setup', 'daily'],
      }}
      hints={scene.keys.filter(({ keys }) => plan.own || !keys.includes(' '))}
      headline={resultLines(match).map((text) => note(text, verdict(match).isWin ? 'triumph' : 'heading'))}
      headlineRequired={true}
      notes={[
        ...sceneNotes(scene),
        ...linkStatusNotes(scene, false),
        ...(remarks.length > 0 ? [note(remarks.join(' '))] : []),
      ]}
    >
      <TargetOcean battle={battle} plan={plan} />
      <ResultPanel battle={battle} plan={plan} />
    </SeaScreen>
  );
}
