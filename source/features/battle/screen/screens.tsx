import type { ReactElement } from 'react';
import { isOver } from '../../../records/match';
import { useView } from '../../../ui/components/context';
import type { SeenBattleMode } from '../state/seen';
import { BattleScreen } from './battle';
import { BotReportScreen } from './bot-report';
import { EndScreen } from './end';
import { CoveredSeaScreen, HandoverScreen, OwnSeaScreen } from './handover';
import { LobbyScreen, NamingScreen } from './lobby';
import { LogScreen } from './log';
import { PlacementScreen } from './placement';
import { SetupScreen } from './setup';

export function BattleModeScreen({ mode }: { mode: SeenBattleMode }): ReactElement | undefined {
  const isPaused = useView().aims !== undefined;
  switch (mode.kind) {
    case 'battle':
      return isOver(mode.match) && !isPaused ? <EndScreen battle={mode} /> : <BattleScreen battle={mode} />;
    case 'log':
      return mode.battle && <LogScreen battle={mode.battle} scroll={mode.scroll} />;
    case 'botReport':
      return <BotReportScreen report={mode} />;
    case 'naming':
      return <NamingScreen naming={mode} />;
    case 'placement':
      return <PlacementScreen placement={mode} />;
    case 'handover':
      return <HandoverScreen handover={mode} />;
    case 'setup':
      return <SetupScreen setup={mode} />;
    case 'ownSea':
      return (
        mode.game && (mode.isCovered ? <CoveredSeaScreen match={mode.game} /> : <OwnSeaScreen match={mode.game} />)
      );
    case 'lobby':
      return <LobbyScreen lobby={mode} />;
  }
}
