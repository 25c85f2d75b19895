import { clamp } from '../common/numbers';
import { type Binding, stepOf } from './keys';

export type NextStep = { readonly command: string; readonly label: string };

/** The keys of a card's list. No step is chosen at first, so that a held Enter does nothing. */
export function stepKeys<State>(
  steps: readonly NextStep[],
  chosen: number | undefined,
  choose: (state: State, chosen: number) => State,
): Binding<State>[] {
  const step = chosen === undefined ? undefined : steps.at(chosen);
  const arrows: Binding<State> = {
    // Left and Right suit a list of one line. They never start choosing, or a player who is sweeping a row
    // with Right and Enter would begin the next game before seeing the result.
    keys: step ? ['up', 'down', 'left', 'right'] : ['up', 'down'],
    label: '↑↓',
    hint: 'choose',
    help: 'choose what to do next',
    does(state, press) {
      const { rows, columns } = stepOf(press);
      return choose(state, chosen === undefined ? 0 : clamp(chosen + rows + columns, 0, steps.length - 1));
    },
  };
  return step ? [arrows, { keys: ['enter'], label: 'Enter', hint: step.command, does: step }] : [arrows];
}
