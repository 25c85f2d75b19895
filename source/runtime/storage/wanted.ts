import { accept } from '../../engine/result';
import { chooseGame, judged, type Wanted } from '../../records/summary';
import type { Opened } from '../../session/work';
import type { Archive } from './archive';

export async function openWanted(archive: Archive, wanted: Wanted): Promise<Opened> {
  const { summaries, notices } = await archive.list();
  const game = chooseGame(summaries, wanted);
  const found = game
    ? archive.open(game.id, wanted.kind === 'resume' || wanted.kind === 'daily' ? 'play' : 'look')
    : accept(undefined);
  return { found: found.ok && found.value ? accept(judged(found.value, game)) : found, notices };
}
