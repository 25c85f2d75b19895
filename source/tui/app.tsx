import type { ReactElement } from 'react';
import { isOver } from '../records/match';
import type { Scene } from '../session/scene';
import { Rows } from './components/rows';
import { LookContext, type View, ViewContext, type Wiring, WiringContext } from './context';
import { wrap } from './layout/line';
import { isTooSmall, LEAST_SIZE } from './layout/plan';
import type { Size } from './layout/viewport';
import { AdvisorScreen } from './screens/advisor';
import { BattleScreen } from './screens/battle';
import { EndScreen } from './screens/end';
import { HandoverScreen } from './screens/handover';
import { HelpScreen } from './screens/help';
import { LobbyScreen } from './screens/lobby';
import { MenuScreen } from './screens/menu';
import { CoveredSeaScreen, OwnSeaScreen } from './screens/own-sea';
import { PlacementScreen } from './screens/placement';
import { PreferencesScreen } from './screens/preferences';
import { PuzzleScreen } from './screens/puzzle';
import { RetryScreen } from './screens/retry';
import { ReviewScreen } from './screens/review';
import { SetupScreen } from './screens/setup';
import { ShareScreen } from './screens/share';
import { StatsScreen } from './screens/stats';

function Screen({ scene: { mode, match, battle } }: { scene: Scene }): ReactElement | undefined {
  switch (mode.kind) {
    case 'battle':
      return isOver(mode.match) ? <EndScreen battle={mode} /> : <BattleScreen battle={mode} />;
    case 'resignation':
      return battle && <BattleScreen battle={battle} question={mode} />;
    case 'placement':
      return <PlacementScreen placement={mode} />;
    case 'handover':
      return <HandoverScreen handover={mode} />;
    case 'puzzle':
      return <PuzzleScreen mode={mode} />;
    case 'help':
      return <HelpScreen help={mode} />;
    case 'setup':
      return <SetupScreen setup={mode} />;
    case 'review':
      return <ReviewScreen mode={mode} />;
    case 'retry':
      return <RetryScreen retry={mode} />;
    case 'share':
      return <ShareScreen share={mode} />;
    case 'stats':
      return <StatsScreen stats={mode} />;
    case 'menu':
      return <MenuScreen menu={mode} />;
    case 'preferences':
      return <PreferencesScreen form={mode} />;
    case 'ownSea':
      return match && (mode.isCovered ? <CoveredSeaScreen match={match} /> : <OwnSeaScreen match={match} />);
    case 'lobby':
      return <LobbyScreen lobby={mode} />;
    case 'advisor':
      return <AdvisorScreen advisor={mode} />;
  }
}

export function App({ view, wiring }: { view: View; wiring: Wiring }): ReactElement {
  return (
    <WiringContext value={wiring}>
      <LookContext value={view.look}>
        <ViewContext value={view}>
          {isTooSmall(view.window) ? <TooSmallScreen window={view.window} /> : <Screen scene={view.scene} />}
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
