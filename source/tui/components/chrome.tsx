import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { View } from '../view';
import { CommandBar } from './command-bar';
import { Header } from './header';
import { KeyBar } from './key-bar';

type Props = { readonly view: View; readonly hasKeyBar: boolean; readonly children: ReactNode };

/** What every screen has round it. */
export function Chrome({ view, hasKeyBar, children }: Props): ReactElement {
  const { origin, width } = view.layout;
  return (
    <Box flexDirection="column" marginLeft={origin.columns} marginTop={origin.rows} width={width}>
      <Header view={view} />
      {children}
      <CommandBar view={view} />
      {hasKeyBar && <KeyBar view={view} />}
    </Box>
  );
}
