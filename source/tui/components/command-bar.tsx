import { Box } from 'ink';
import TextInput from 'ink-text-input';
import { type Context, createContext, type ReactElement, useContext } from 'react';
import { completionsOf } from '../../session/bar';
import { type Action, wordsToComplete } from '../../session/reducer';
import { shotPrompt } from '../../session/words/game';
import { setupPrompt } from '../../session/words/prompts';
import { firstThatFits, type Line, span, spread, tailOf, widthOf } from '../line';
import { textStyle } from '../theme';
import type { View } from '../view';
import { Spans } from './rows';

export const DispatchContext: Context<(action: Action) => void> = createContext<(action: Action) => void>(() => {});

const LEAST_TYPING_ROOM = 12;

function promptsFor({ state, screen, layout }: View): string[] {
  if (state.panel?.kind === 'setup') return [setupPrompt(state.panel.form, false), `${state.panel.form.field}: `];
  switch (screen) {
    case 'battle':
      return [shotPrompt(state.match), 'Position or command: '];
    case 'placing':
      return ['Enter spans, "rotate" or "shuffle": ', 'Span or command: '];
    case 'over':
      return ['Enter "init", "review", "stats" or "quit": ', 'init, review or quit: '];
    case 'review':
      // In a small window the review's messages take the key bar's row.
      return [layout.boxedBar ? 'Enter a command: ' : 'Arrows step, Esc closes: '];
    default:
      return ['Enter a command: '];
  }
}

/** What Tab would complete to. On an empty bar it offers the commands that the prompt does not name. */
function offers({ state, screen }: View, prompt: string, width: number): Line {
  const isEmpty = state.bar.text === '';
  if (isEmpty && screen !== 'battle' && screen !== 'over') return [];
  const words = completionsOf(state.bar, wordsToComplete(state)).filter((word) => !isEmpty || !prompt.includes(word));
  const lines = words.map((_, cut) => {
    const shown = words.slice(0, isEmpty ? Math.min(4, words.length - cut) : words.length - cut);
    return [span(`${isEmpty ? '' : 'Tab: '}${shown.join(' ')}`, 'muted')];
  });
  return firstThatFits([...lines, []], width);
}

export function CommandBar({ view }: { view: View }): ReactElement {
  const dispatch = useContext(DispatchContext);
  const { boxedBar } = view.layout;
  const width = view.layout.width - (boxedBar ? 4 : 0);
  const prompts = promptsFor(view).map((text) => [span(text, 'strong')]);
  const prompt = firstThatFits(prompts, width - LEAST_TYPING_ROOM);
  const { text } = view.state.bar;
  const shown = tailOf(text, width - widthOf(prompt) - 2);
  const hidden = text.slice(0, text.length - shown.length);
  const rest = width - widthOf([...prompt, span(shown)]);
  const border = textStyle(view.look, 'muted');
  return (
    <Box
      borderStyle={boxedBar ? 'round' : undefined}
      borderColor={border.color}
      borderDimColor={border.dimColor}
      paddingX={boxedBar ? 1 : 0}
    >
      <Spans line={prompt} />
      {/* The input keeps a caret of its own. A new key whenever its value changes puts it at the end. */}
      <TextInput
        key={`${shown.length} ${text}`}
        value={shown}
        showCursor={false}
        onChange={(value) => dispatch({ type: 'edit', text: hidden + value })}
        onSubmit={() => dispatch({ type: 'submit', line: text })}
      />
      <Spans line={spread([span('_', 'accent')], offers(view, prompt[0].text, rest - 6), rest)} />
    </Box>
  );
}
