import { Box, type BoxProps } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { InputAction } from '../../controls/keys';
import { blank, clip, type Line, span, widthOf } from '../layout/line';
import type { Size } from '../layout/viewport';
import type { StyleName } from '../theme/palettes';
import { type Look, textStyle } from '../theme/theme';
import { useLook } from './context';
import { Row, Rows } from './rows';

/** The sides beyond which there is more to see, with what a click on each arrow does. */
export type More = Readonly<Partial<Record<'up' | 'down' | 'left' | 'right', InputAction | boolean>>>;

type Props = {
  readonly size: Size;
  readonly title: Line;
  readonly footer?: Line;
  readonly more?: More;
  readonly padding?: number;
  /** A dialog's border stands out. */
  readonly isActive?: boolean;
  readonly children?: ReactNode;
};

/** The room left for a frame's padded children. */
export function innerSize({ columns, rows }: Size): Size {
  return { columns: columns - 4, rows: rows - 2 };
}

/** The width left for a frame's title or footer. */
export function labelWidth(columns: number): number {
  return columns - 6;
}

export function borderOf(look: Look, style: StyleName = 'muted'): BoxProps {
  const { color, dimColor } = textStyle(look, style);
  return { borderStyle: 'round', borderColor: color, borderDimColor: dimColor };
}

/** Ink's border has no room for text, so this is laid over it. */
export function OnBorder({ column, row, line }: { column: number; row: number; line: Line }): ReactElement {
  return (
    <Box position="absolute" marginLeft={column} marginTop={row} width={widthOf(line)}>
      <Row line={line} />
    </Box>
  );
}

export function TitledBox({
  size,
  title,
  footer = [],
  more = {},
  padding = 1,
  isActive,
  children,
}: Props): ReactElement {
  const { columns, rows } = size;
  const label = (line: Line): Line => [blank(1), ...clip(line, labelWidth(columns)), blank(1)];
  const arrow = (text: string, action: InputAction | true): Line => [
    span(text, 'accent', action === true ? undefined : action),
  ];
  const middle = Math.floor(rows / 2);
  return (
    <Box width={columns} height={rows} flexShrink={0}>
      <Box
        {...borderOf(useLook(), isActive ? 'accent' : 'muted')}
        flexDirection="column"
        width={columns}
        paddingX={padding}
      >
        {children}
      </Box>
      {title.length > 0 && <OnBorder column={2} row={0} line={label(title)} />}
      {footer.length > 0 && <OnBorder column={2} row={rows - 1} line={label(footer)} />}
      {more.up && <OnBorder column={columns - 2} row={0} line={arrow('▲', more.up)} />}
      {more.down && <OnBorder column={columns - 2} row={rows - 1} line={arrow('▼', more.down)} />}
      {more.left && <OnBorder column={0} row={middle} line={arrow('◀', more.left)} />}
      {more.right && <OnBorder column={columns - 1} row={middle} line={arrow('▶', more.right)} />}
    </Box>
  );
}

export type PanelProps = Omit<Props, 'children'> & { readonly lines: readonly Line[] };

/** A frame round lines, of which it shows as much as fits. */
export function Panel({ lines, ...frame }: PanelProps): ReactElement {
  const { columns, rows } = innerSize(frame.size);
  return (
    <TitledBox {...frame}>
      <Rows lines={lines.slice(0, Math.max(0, rows)).map((line) => clip(line, columns))} />
    </TitledBox>
  );
}
