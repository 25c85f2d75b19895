import { Box, Text } from 'ink';
import { memo, type NamedExoticComponent, type ReactElement } from 'react';
import type { InputAction, MouseKey } from '../../controls/keys';
import { actionAt, type Line, mergeSpans, type Span } from '../layout/line';
import type { Size } from '../layout/viewport';
import { brushFor } from '../theme/brush';
import { useLook, usePointer } from './context';

/** One string for the whole row. Ink would colour each nested `Text` again in every frame, changed or not. */
function Spans({ line }: { line: Line }): ReactElement {
  const look = useLook();
  return (
    <Text wrap="truncate">
      {mergeSpans(line)
        .map(({ text, style }) => brushFor(look, style)(text))
        .join('')}
    </Text>
  );
}

function sameLine(first: Line, second: Line): boolean {
  const isSame = ({ text, style, action }: Span, other: Span): boolean =>
    text === other.text &&
    style === other.style &&
    (action === other.action || JSON.stringify(action) === JSON.stringify(other.action));
  return first.length === second.length && first.every((part, index) => isSame(part, second[index]));
}

function ClickableRow({ line }: { line: Line }): ReactElement {
  const mouse = (key: MouseKey, { columns }: Size): InputAction | undefined =>
    key === 'click' ? actionAt(line, columns) : undefined;
  const box = usePointer(line.some(({ action }) => action) ? { mouse } : undefined);
  return (
    <Box ref={box} height={1} flexShrink={0}>
      <Spans line={line} />
    </Box>
  );
}

export const Row: NamedExoticComponent<{ line: Line }> = memo(ClickableRow, (before, after) =>
  sameLine(before.line, after.line),
);

export function Rows({ lines, height = lines.length }: { lines: readonly Line[]; height?: number }): ReactElement {
  return (
    <Box flexDirection="column" height={height} flexShrink={0}>
      {lines.slice(0, height).map((line, row) => (
        <Row key={row} line={line} />
      ))}
    </Box>
  );
}
