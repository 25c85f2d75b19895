import type { ReactElement } from 'react';
import { fire, newGame } from '../../engine/game';
import { PRESETS, type Rules } from '../../engine/rules';
import type { Preferences } from '../../records/preferences';
import { choicesFor, PREFERENCE_NAMES, type PreferenceName } from '../../session/modes/preferences';
import type { PreferencesForm } from '../../session/state';
import { formLines } from '../components/choices';
import { innerSize, Panel } from '../components/frame';
import { Page, usePage } from '../components/page';
import { useView } from '../context';
import { span } from '../layout/line';
import { SMALL_CELL, viewportOf } from '../layout/viewport';
import { seaLines } from '../sea/canvas';
import { tilesOf, withBrackets } from '../sea/tiles';

const WORDS: Readonly<Record<PreferenceName, readonly [label: string, advice: string]>> = {
  theme: ['Theme', 'Light is for a light terminal. High-contrast is safe for colour-blind players.'],
  mouse: ['Mouse', 'Off leaves the mouse to the terminal, for selecting text.'],
  animation: ['Animation', 'Splashes, flashes and sinkings.'],
  oneClick: ['One click', 'On, one click fires. Off, a click aims and a second click fires.'],
  sound: ['Sound', 'A splash, a hit, a sinking and a win.'],
};

/** A scrap of sea with every mark on it, to try a theme by. */
const SAMPLE_FLEET = [
  [0, 1, 2],
  [4, 5, 6],
];
const SAMPLE_RULES: Rules = { ...PRESETS.mini, width: 10, lengths: [3, 3] };
const SAMPLE_SHOTS = [0, 1, 2, 5, 8];

function wordFor(value: Preferences[PreferenceName]): string {
  return typeof value === 'string' ? value : value ? 'on' : 'off';
}

export function PreferencesScreen({ form: { selected } }: { form: PreferencesForm }): ReactElement {
  const { scene, look } = useView();
  const page = usePage('usual');
  const room = innerSize(page.size);
  const fields = PREFERENCE_NAMES.map((name) => ({
    label: WORDS[name][0],
    value: wordFor(scene.preferences[name]),
    choices: choicesFor(name).map(wordFor),
  }));
  const form = formLines(fields, selected, WORDS[PREFERENCE_NAMES[selected]][1], room);
  const sample = SAMPLE_SHOTS.reduce((game, cell) => fire(game, cell), newGame(SAMPLE_RULES, SAMPLE_FLEET));
  const viewport = viewportOf(SAMPLE_RULES, SMALL_CELL, room, 0, undefined);
  const sea = seaLines(viewport, withBrackets(tilesOf(sample.sees, SAMPLE_FLEET), '[]', [9]), look);
  return (
    <Page page={page}>
      <Panel
        size={page.size}
        title={[span('Preferences', 'strong')]}
        lines={[...form, [], ...sea]}
        footer={[span('remembered for next time', 'muted')]}
      />
    </Page>
  );
}
