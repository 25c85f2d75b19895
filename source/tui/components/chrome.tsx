import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { KeyEntry } from '../../session/scene';
import type { ChromePlan } from '../layout/plan';
import { type BarProps, CommandBar } from './command-bar';
import { Header, type HeaderProps } from './header';
import { KeyBar } from './key-bar';

type Props = {
  readonly plan: ChromePlan;
  /** The game that the header is about. */
  readonly header: HeaderProps;
  readonly bar?: BarProps;
  readonly hints?: readonly KeyEntry[];
  readonly hasKeyBar?: boolean;
  readonly children: ReactNode;
};

/** What every screen has round it. */
export function Chrome({ plan, header, bar, hints, hasKeyBar = true, children }: Props): ReactElement {
  const { origin, width } = plan;
  return (
    <Box flexDirection="column" marginLeft={origin.columns} marginTop={origin.rows} width={width}>
      <Header {...header} width={width} />
      {children}
      <CommandBar {...bar} plan={plan} />
      {hasKeyBar && <KeyBar plan={plan} keys={hints} />}
    </Box>
  );
}
