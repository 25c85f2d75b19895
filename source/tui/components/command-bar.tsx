import { Box } from 'ink';
import TextInput from 'ink-text-input';
import type { ReactElement } from 'react';
import { COMMAND_PROMPT } from '../../messages/prompts';
import { completionsOf } from '../../session/bar';
import type { Scene } from '../../session/scene';
import { useView, useWiring } from '../context';
import { firstThatFits, type Line, span, spread, tailOf, widthOf } from '../layout/line';
import type { ChromePlan } from '../layout/plan';
import { borderOf } from './frame';
import { Spans } from './rows';

const LEAST_TYPING_ROOM = 12;

export type BarProps = {
  /** From the fullest to the barest. */
  readonly prompts?: readonly string[];
  /** Whether an empty bar offers the commands that its prompt does not name. */
  readonly offersCommands?: boolean;
};

/** What Tab would complete to. */
function offers({ bar, words }: Scene, prompt: string, width: number): Line {
  const isEmpty = bar.text === '';
  const matches = completionsOf(bar, words).filter((word) => !isEmpty || !prompt.includes(word));
  const lines = matches.map((_, cut) => {
    const shown = matches.slice(0, isEmpty ? Math.min(4, matches.length - cut) : matches.length - cut);
    return [span(`${isEmpty ? '' : 'Tab: '}${shown.join(' ')}`, 'muted')];
  });
  return firstThatFits([...lines, []], width);
}

export function CommandBar({
  plan,
  prompts = [COMMAND_PROMPT],
  offersCommands,
}: BarProps & { plan: ChromePlan }): ReactElement {
  const { scene, look } = useView();
  const { dispatch } = useWiring();
  const { boxedBar } = plan;
  const width = plan.width - (boxedBar ? 4 : 0);
  const prompt = firstThatFits(
    prompts.map((text) => [span(text, 'strong')]),
    width - LEAST_TYPING_ROOM,
  );
  const { text } = scene.bar;
  const shown = tailOf(text, width - widthOf(prompt) - 2);
  const hidden = text.slice(0, text.length - shown.length);
  const rest = width - widthOf([...prompt, span(shown)]);
  const offered = offersCommands || text !== '' ? offers(scene, prompt[0].text, rest - 6) : [];
  return (
    <Box {...(boxedBar ? borderOf(look) : {})} paddingX={boxedBar ? 1 : 0}>
      <Spans line={prompt} />
      {/* The input keeps a caret of its own. A new key whenever its value changes puts it at the end. */}
      <TextInput
        key={`${shown.length} ${text}`}
        value={shown}
        showCursor={false}
        onChange={(value) => dispatch({ type: 'edit', text: hidden + value })}
        onSubmit={() => dispatch({ type: 'press', key: 'enter' })}
      />
      <Spans line={spread([span('_', 'accent')], offered, rest)} />
    </Box>
  );
}
