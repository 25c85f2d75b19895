import { Box } from 'ink';
import TextInput from 'ink-text-input';
import type { ReactElement } from 'react';
import { completionsOf } from '../../controls/bar';
import type { Question } from '../../controls/update';
import { COMMAND_PROMPT } from '../../words/game';
import type { ChromePlan } from '../layout/chrome';
import { blank, commandSpan, firstThatFits, joinLines, type Line, span, spread, tailOf, widthOf } from '../layout/line';
import { type Scene, useView, useWiring } from './context';
import { borderOf } from './frame';
import { Row } from './rows';

const LEAST_TYPING_ROOM = 12;

export type BarProps = {
  /** From the fullest to the barest. */
  readonly prompts?: readonly string[];
};

/** The commands that a prompt names in quotes can be clicked. */
function promptLine(text: string): Line {
  return text
    .split(/(?<=")([a-z]+)(?=")/)
    .map((part, index) => (index % 2 === 1 ? commandSpan(part, 'strong') : span(part)));
}

function questionPrompts({ replies }: Question): string[] {
  return [replies.length === 2 ? 'Enter "yes" or "no": ' : 'Enter a reply: '];
}

/** What Tab would complete to. */
function completionsLine({ bar, words }: Scene, width: number): Line {
  const matches = bar.text === '' ? [] : completionsOf(bar, words);
  const spans = matches.map((line) => [span(line, 'muted', { type: 'submit', line })]);
  const lines = spans.map((_, cut) => [
    span('Tab: ', 'muted'),
    ...joinLines(spans.slice(0, spans.length - cut), blank(1)),
  ]);
  return firstThatFits([...lines, []], width);
}

export function CommandBar({ plan, prompts = [COMMAND_PROMPT] }: BarProps & { plan: ChromePlan }): ReactElement {
  const { scene, look } = useView();
  const { dispatch } = useWiring();
  const { boxedBar } = plan;
  const width = plan.width - (boxedBar ? 4 : 0);
  const prompt = firstThatFits(
    (scene.question ? questionPrompts(scene.question) : prompts).map(promptLine),
    width - LEAST_TYPING_ROOM,
  );
  const { text } = scene.bar;
  const shown = tailOf(text, width - widthOf(prompt) - 2);
  const hidden = text.slice(0, text.length - shown.length);
  const rest = width - widthOf([...prompt, span(shown)]);
  const offered = completionsLine(scene, rest - 6);
  return (
    <Box {...(boxedBar ? borderOf(look) : {})} paddingX={boxedBar ? 1 : 0}>
      <Row line={prompt} />
      {/* The input keeps a caret of its own. A new key whenever its value changes puts it at the end. */}
      <TextInput
        key={`${shown.length} ${text}`}
        value={shown}
        showCursor={false}
        onChange={(value) => dispatch({ type: 'edit', text: hidden + value })}
        onSubmit={() => dispatch({ type: 'press', key: 'enter' })}
      />
      <Row line={spread([span('_', 'accent')], offered, rest)} />
    </Box>
  );
}
