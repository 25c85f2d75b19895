import type { ReactElement } from 'react';
import { fire, newGame } from '../../engine/game';
import { PRESETS, type Rules } from '../../engine/rules';
import { formLines } from '../../ui/components/choices';
import { useView } from '../../ui/components/context';
import { Dialog, dialogRoom } from '../../ui/components/dialog';
import { usePage } from '../../ui/components/page';
import { span } from '../../ui/layout/line';
import { SMALL_CELL, viewportOf } from '../../ui/layout/viewport';
import { seaLines } from '../../ui/sea/canvas';
import { tilesOf, withBrackets } from '../../ui/sea/tiles';
import { choicesFor, PREFERENCE_NAMES, type PreferencesForm } from './state';
import { PREFERENCE_WORDS, wordFor } from './words';

const PREFERENCE_COLUMNS = 56;

/** A scrap of sea with every mark on it, to try a theme by. */
const SAMPLE_FLEET = [
  [0, 1, 2],
  [4, 5, 6],
];

const SAMPLE_RULES: Rules = { ...PRESETS.mini, width: 10, lengths: [3, 3] };
const SAMPLE_SHOTS = [0, 1, 2, 5, 8];

export function PreferencesScreen({ form: { selected } }: { form: PreferencesForm }): ReactElement {
  const { scene, look } = useView();
  const page = usePage();
  const room = dialogRoom(page, PREFERENCE_COLUMNS);
  const fields = PREFERENCE_NAMES.map((name) => ({
    label: PREFERENCE_WORDS[name][0],
    value: wordFor(scene.preferences[name]),
    choices: choicesFor(name).map(wordFor),
  }));
  const form = formLines(fields, selected, PREFERENCE_WORDS[PREFERENCE_NAMES[selected]][1], room);
  const sample = SAMPLE_SHOTS.reduce((game, cell) => fire(game, cell), newGame(SAMPLE_RULES, SAMPLE_FLEET));
  const viewport = viewportOf(SAMPLE_RULES, SMALL_CELL, room, 0, undefined);
  const sea = seaLines(viewport, withBrackets(tilesOf(sample.sees, SAMPLE_FLEET), '[]', [9]), look);
  const footer = [span('remembered for next time', 'muted')];
  return <Dialog page={page} room={room} title="Preferences" lines={[...form, ...sea]} footer={footer} />;
}
