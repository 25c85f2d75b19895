import { Box } from 'ink';
import type { ReactElement } from 'react';
import { lastCell } from '../../engine/game';
import { otherSide } from '../../engine/turns';
import { rivalShotsNote } from '../../messages/battle/duel';
import { oceanTitle } from '../../messages/battle/game';
import { note } from '../../messages/note';
import { nameOf, playerSide, rivalShots, type SeenMatch } from '../../records/match';
import type { Handover } from '../../session/state';
import { clickable } from '../actions';
import { fleetFooter } from '../components/fleet';
import { innerSize, labelWidth, TitledBox } from '../components/frame';
import { Ocean } from '../components/ocean';
import { Page, usePage } from '../components/page';
import { Rows } from '../components/rows';
import { SeaScreen, useSeaPlan } from '../components/sea-screen';
import { useView } from '../context';
import { centred, span, wrap } from '../layout/line';
import type { Size } from '../layout/viewport';
import { sceneNotes } from '../notes';
import { withImpacts } from '../sea/impacts';
import { tilesOf, withBrackets } from '../sea/tiles';

type Props = { readonly handover: Handover<SeenMatch> };

function invitation({ match, toPlace }: Props['handover']): [string, string] {
  const player = nameOf(match, toPlace.at(0) ?? playerSide(match));
  return [`Pass the keyboard to ${player}.`, `${player}: press Space to ${toPlace.length > 0 ? 'place' : 'shoot'}.`];
}

function Invitation({ handover, size }: Props & { size: Size }): ReactElement {
  const { columns: width, rows } = innerSize(size);
  const { match } = handover;
  const shots = rivalShots(match);
  const [pass, press] = invitation(handover);
  const lines = [
    ...(shots.length > 0 ? [...wrap(rivalShotsNote(match, shots).text, width), []] : []),
    ...wrap(pass, width, 'accent'),
    [],
    ...wrap(press, width).map((line) => clickable(line, { type: 'press', key: ' ' })),
  ].slice(-rows);
  return (
    <TitledBox size={size} title={[span('Hand-over', 'strong')]}>
      <Box marginTop={Math.floor((rows - lines.length) / 2)}>
        <Rows lines={lines.map((line) => centred(line, width))} />
      </Box>
    </TitledBox>
  );
}

/** The sea that was just bombed holds no secret while its ships are hidden, so the shot lands on it for both to see. */
function AfterShot({ handover }: Props): ReactElement {
  const { scene, impacts } = useView();
  const { match } = handover;
  const shooter = otherSide(playerSide(match));
  const seat = match.seats[shooter];
  const { rules } = seat.sees;
  const plan = useSeaPlan({ sea: rules, focus: lastCell(seat), headline: [''] });
  const tiles = withImpacts(rules, tilesOf(seat.sees, []), impacts, shooter);
  return (
    <SeaScreen
      plan={plan}
      header={{ match }}
      headline={plan.side ? [] : [note(invitation(handover)[0], 'heading')]}
      headlineRequired={true}
      notes={sceneNotes(scene)}
    >
      <Ocean
        viewport={plan.ocean}
        title={[span(oceanTitle(match, playerSide(match)), 'accent')]}
        footer={fleetFooter(seat.sees, labelWidth(plan.ocean.frame.columns))}
        tiles={withBrackets(
          tiles,
          '()',
          rivalShots(match).map((shot) => shot.cell),
        )}
      />
      {plan.side && <Invitation handover={handover} size={plan.side} />}
    </SeaScreen>
  );
}

function BeforeAnyShot({ handover }: Props): ReactElement {
  const page = usePage('usual');
  return (
    <Page page={page} header={{ match: handover.match }}>
      <Invitation handover={handover} size={page.size} />
    </Page>
  );
}

export function HandoverScreen({ handover }: Props): ReactElement {
  return rivalShots(handover.match).length > 0 ? (
    <AfterShot handover={handover} />
  ) : (
    <BeforeAnyShot handover={handover} />
  );
}
