import { Box } from 'ink';
import type { ReactElement } from 'react';
import { EMPTY_BAR } from '../../controls/bar';
import { AdvisorScreen } from '../../features/advisor/screen';
import { BattleModeScreen } from '../../features/battle/screen/screens';
import { isBattleMode } from '../../features/battle/state/modes';
import { PreferencesScreen } from '../../features/preferences/screen';
import { PuzzleScreen } from '../../features/puzzle/screen/puzzle';
import { RetryScreen } from '../../features/review/screen/retry';
import { ReviewScreen } from '../../features/review/screen/review';
import { ShareScreen } from '../../features/review/screen/share';
import { StatsScreen } from '../../features/stats/screen';
import { LookContext, useView, type View, ViewContext, type Wiring, WiringContext } from '../../ui/components/context';
import { Faded } from '../../ui/components/overlay';
import { Rows } from '../../ui/components/rows';
import { isTooSmall, LEAST_SIZE } from '../../ui/layout/chrome';
import { wrap } from '../../ui/layout/line';
import type { Size } from '../../ui/layout/viewport';
import type { SeenMode } from '../scene/modes';
import type { WholeScene } from '../scene/scene';
import { HelpScreen } from './help';
import { MenuScreen } from './menu';

function Screen({ mode }: { mode: SeenMode }): ReactElement {
  if (isBattleMode(mode)) return <BattleModeScreen mode={mode} />;
  switch (mode.kind) {
    case 'puzzle':
      return <PuzzleScreen mode={mode} />;
    case 'review':
      return <ReviewScreen mode={mode} />;
    case 'retry':
      return <RetryScreen retry={mode} />;
    case 'share':
      return <ShareScreen share={mode} />;
    case 'advisor':
      return <AdvisorScreen advisor={mode} />;
    case 'stats':
      return <StatsScreen stats={mode} />;
    case 'preferences':
      return <PreferencesScreen form={mode} />;
    case 'help':
      return <HelpScreen help={mode} />;
    case 'menu':
      return <MenuScreen menu={mode} />;
  }
}

function Backdrop({ mode }: { mode: SeenMode }): ReactElement {
  const { scene, look, window } = useView();
  const quiet = { scene: { ...scene, notes: [], question: undefined, bar: EMPTY_BAR }, look, window, impacts: [] };
  return (
    <Box position="absolute">
      <ViewContext value={quiet}>
        <Faded>
          <Screen mode={mode} />
        </Faded>
      </ViewContext>
    </Box>
  );
}

export function App({ view, wiring }: { view: View & { scene: WholeScene }; wiring: Wiring }): ReactElement {
  const { mode, backdrop } = view.scene;
  return (
    <WiringContext value={wiring}>
      <LookContext value={view.look}>
        <ViewContext value={view}>
          {isTooSmall(view.window) ? (
            <TooSmallScreen window={view.window} />
          ) : (
            <Box flexDirection="column">
              {backdrop && <Backdrop mode={backdrop} />}
              <Screen mode={mode} />
            </Box>
          )}
        </ViewContext>
      </LookContext>
    </WiringContext>
  );
}

function TooSmallScreen({ window }: { window: Size }): ReactElement {
  const needed = `Needs ${LEAST_SIZE.columns}x${LEAST_SIZE.rows}: the window is too small at ${window.columns}x${window.rows}.`;
  const texts = [needed, 'The game goes on when it grows. Ctrl+C quits.'];
  return <Rows lines={texts.flatMap((text) => wrap(text, Math.max(1, window.columns - 1))).slice(0, window.rows)} />;
}
