import { Box, Text } from 'ink';
import { memo, type NamedExoticComponent, type ReactElement } from 'react';
import { useLook } from '../context';
import type { Line, Span } from '../layout/line';
import { textStyle } from '../theme';

/** Ink's work grows with the number of spans. */
function merged(line: Line): Span[] {
  const spans: Span[] = [];
  for (const part of line) {
    const last = spans.at(-1);
    if (last?.style === part.style) spans[spans.length - 1] = { ...part, text: last.text + part.text };
    else if (part.text !== '') spans.push(part);
  }
  return spans;
}

export function Spans({ line }: { line: Line }): ReactElement {
  const look = useLook();
  return (
    <Text wrap="truncate">
      {merged(line).map(({ text, style }, index) =>
        style === 'plain' ? (
          text
        ) : (
          <Text key={index} {...textStyle(look, style)}>
            {text}
          </Text>
        ),
      )}
    </Text>
  );
}

function sameLine(first: Line, second: Line): boolean {
  return (
    first.length === second.length &&
    first.every(({ text, style }, index) => text === second[index].text && style === second[index].style)
  );
}

export const Row: NamedExoticComponent<{ line: Line }> = memo(
  ({ line }: { line: Line }): ReactElement => (
    <Box height={1} flexShrink={0}>
      <Spans line={line} />
    </Box>
  ),
  (before, after) => sameLine(before.line, after.line),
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
