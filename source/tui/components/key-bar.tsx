import type { ReactElement } from 'react';
import { cellName } from '../../engine/cell';
import { aimOf } from '../../session/aiming';
import { rulesOf } from '../../session/match';
import { fieldChoices } from '../../session/setup-form';
import { mostHelpScroll } from '../help-lines';
import { blank, firstThatFits, joined, type Line, span } from '../line';
import type { View } from '../view';
import { Row } from './rows';

type Hint = readonly [key: string, does: string];

const HELP: Hint = ['?', 'help'];
const QUIT: Hint = ['Ctrl+C', 'quit'];
const COMPLETE: Hint = ['Tab', 'complete'];
const BACK: Hint = ['Esc', 'back'];

function when(isTrue: boolean, hint: Hint): Hint[] {
  return isTrue ? [hint] : [];
}

function hintsOnEmptyBar(view: View): Hint[] {
  const { state, screen } = view;
  const { panel, phase } = state;
  switch (screen) {
    case 'battle':
      return [
        ['arrows', `aim (${cellName(rulesOf(state.match), aimOf(state))})`],
        ['Enter', 'fire'],
        HELP,
        COMPLETE,
        QUIT,
      ];
    case 'placing': {
      const isLifted = phase.kind === 'placing' && phase.placing.lifted;
      const turning: Hint[] = [
        ['arrows', 'move'],
        ['Tab', 'next'],
        ['Space', 'rotate'],
      ];
      return [['Enter', isLifted ? 'put down' : 'accept'], ...turning, isLifted ? ['Esc', 'put back'] : HELP];
    }
    case 'handover':
      return [['Space', 'ready'], HELP, QUIT];
    case 'over':
      return [COMPLETE, HELP, QUIT];
    case 'help':
      return [...when(mostHelpScroll(view) > 0, ['↑↓', 'scroll']), BACK, QUIT];
    case 'setup':
      return [
        ['Enter', 'start'],
        ['↑↓', 'field'],
        ...when(panel?.kind === 'setup' && !!fieldChoices(panel.form, panel.form.field), ['←→', 'change']),
        ['Esc', 'cancel'],
        QUIT,
      ];
    case 'review':
      return [['←→', 'step'], BACK, ['Tab', 'costliest'], ['Home/End', 'first/last'], QUIT];
    case 'stats': {
      const game = panel?.kind === 'stats' ? panel.games.at(panel.selected) : undefined;
      return game
        ? [
            ['↑↓', 'game'],
            ['Enter', game.finished ? 'review' : 'resume'],
            BACK,
            ...when(panel?.kind === 'stats' && Object.keys(panel.statistics.solo).length > 1, ['←→', 'rules']),
            QUIT,
          ]
        : [BACK, QUIT];
    }
  }
}

function hintsFor(view: View): Hint[] {
  if (view.state.bar.text === '') return hintsOnEmptyBar(view);
  const aiming = view.screen === 'battle' ? hintsOnEmptyBar(view).slice(0, 1) : [];
  return [...aiming, ['Enter', 'submit'], ['Esc', 'clear'], COMPLETE, QUIT];
}

/** A narrow window loses the last hints. */
export function KeyBar({ view }: { view: View }): ReactElement {
  const hints = hintsFor(view).map(([key, does]): Line => [span(key, 'accent'), span(` ${does}`, 'muted')]);
  const gap = blank(view.layout.boxedBar ? 3 : 2);
  const lines = hints.map((_, cut) => joined(hints.slice(0, hints.length - cut), gap));
  return <Row line={firstThatFits(lines, view.layout.width)} />;
}
