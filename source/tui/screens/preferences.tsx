import type { ReactElement } from 'react';
import { fire, newGame } from '../../engine/game';
import { PRESETS, type Rules } from '../../engine/rules';
import { capitalised } from '../../engine/text';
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

const ADVICE: Readonly<Record<PreferenceName, string>> = {
  theme: 'Light is for a light terminal. High-contrast is safe for colour-blind players.',
  mouse: 'Off leaves the mouse to the terminal, for selecting text.',
  animation: 'Splashes, flashes and sinkings.',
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
    label: capitalised(name),
    value: wordFor(scene.preferences[name]),
    choices: choicesFor(name).map(wordFor),
  }));
  const form = formLines(fields, selected, ADVICE[PREFERENCE_NAMES[selected]], room);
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
