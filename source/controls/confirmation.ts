import type { Command } from './commands';
import type { Destination, Question, Update } from './update';
import { goTo } from './update';

// The one way to ask before something that cannot be undone.

/** A question over the screen that it is about. */
export type Confirmation = Question & { readonly kind: 'confirmation'; readonly chosen: number };

/** The first reply is "play on", so that a held Enter gives nothing up. */
export function question(text: string, ...replies: Question['replies']): Destination {
  return { to: 'confirmation', question: { text, replies: [{ label: 'play on' }, ...replies], isAboutGame: true } };
}

type Attempted = { readonly daily?: object; readonly assists: readonly string[] };

/** Runs a command that is assistance. A daily has one attempt that counts, so there the full screen asks first. */
export function askingInDaily<State extends Update, Owner extends { match: Attempted } | { game: Attempted }>(
  request: string,
  command: string,
  run: (state: State, owner: Owner) => State,
): Command<State, Owner>['run'] {
  return (state, owner, _, kind) => {
    const { daily, assists } = 'match' in owner ? owner.match : owner.game;
    return kind === 'submit' && daily && assists.length === 0
      ? goTo(state, question(`${request}? This daily then sets no record.`, { label: command, command }))
      : run(state, owner);
  };
}
