import type { ReactElement } from 'react';
import { visiblePanel } from '../session/aiming';
import type { Action } from '../session/reducer';
import { stageOf } from '../session/state';
import { DispatchContext } from './components/command-bar';
import { LookContext } from './components/rows';
import { isTooSmall } from './layout';
import { BattleScreen } from './screens/battle';
import { EndScreen } from './screens/end';
import { HandoverScreen } from './screens/handover';
import { HelpScreen } from './screens/help';
import { PlacingScreen } from './screens/placing';
import { ReviewScreen } from './screens/review';
import { SetupScreen } from './screens/setup';
import { StatsScreen } from './screens/stats';
import { TooSmallScreen } from './screens/too-small';
import type { View } from './view';
import type { Size } from './viewport';

function Screen({ view }: { view: View }): ReactElement {
  const { state } = view;
  const shown = visiblePanel(state) ?? state.phase;
  switch (shown.kind) {
    case 'battle':
      return stageOf(state) === 'over' ? <EndScreen view={view} /> : <BattleScreen view={view} />;
    case 'placing':
      return <PlacingScreen view={view} placing={shown.placing} />;
    case 'handover':
      return <HandoverScreen view={view} next={shown.next} />;
    case 'help':
      return <HelpScreen view={view} scroll={shown.scroll} />;
    case 'setup':
      return <SetupScreen view={view} form={shown.form} />;
    case 'review':
      return <ReviewScreen view={view} panel={shown} />;
    case 'stats':
      return <StatsScreen view={view} panel={shown} />;
  }
}

type Props = { readonly view: View; readonly window: Size; readonly dispatch: (action: Action) => void };

export function App({ view, window, dispatch }: Props): ReactElement {
  return (
    <LookContext value={view.look}>
      <DispatchContext value={dispatch}>
        {isTooSmall(window) ? <TooSmallScreen window={window} /> : <Screen view={view} />}
      </DispatchContext>
    </LookContext>
  );
}
