import { gameMode } from '../../features/battle/state/update';
import { playerSide } from '../../records/match';
import type { Key } from '../../ui/terminal/keys';
import type { Mode } from '../state/features';
import { hasGameEnded, isGame, openGameId } from '../state/open-game';
import type { Session } from '../state/session';
import { topMode } from '../state/stack';

const DOUBLE_CLICK_MILLISECONDS = 400;

/** A held key first repeats after 250 to 660 ms, depending on the system, and then every 30 to 100 ms. */
export const FIRST_REPEAT_MILLISECONDS = 700;
const NEXT_REPEAT_MILLISECONDS = 150;

/** There Enter or Space fires, moves a ship or uncovers a fleet. In a menu, two quick presses are meant. */
function isGuarded(mode: Mode): boolean {
  return isGame(mode) || mode.kind === 'ownSea';
}

/** What a key or a click acts on: the screen, the game and the player. */
function subjectOf(state: Session): string {
  const top = topMode(state);
  const game = gameMode(state);
  return [
    top.kind,
    top.kind === 'menu' && top.page,
    top.kind === 'ownSea' && top.isCovered,
    top.kind === 'placement' && top.toPlace.length,
    openGameId(state),
    isGame(top) && hasGameEnded(top),
    game && playerSide(game.match),
  ].join();
}

/** The same for two presses of one key, or two clicks on one spot. Other input cannot repeat by accident. */
function identityOf(key: Key): string | undefined {
  if (key.name === 'click') return `${key.column},${key.row}`;
  if ('pasted' in key && key.pasted) return undefined;
  if (key.name === 'text') return key.text.startsWith(' ') ? 'space' : undefined;
  return key.name === 'enter' ? key.name : undefined;
}

/** Keeps a bounced or held key, and the second half of a double click, off the screen that the first press opened. */
export class RepeatFilter {
  private last: { readonly identity: string; readonly target: string; readonly until: number } | undefined;

  /** `time` is when the key arrived, and `state` is what it would act on. */
  isAccidental(key: Key, time: number, state: Session): boolean {
    if (key.name === 'release' || key.name === 'drag') return false;
    const { last } = this;
    const [identity, target] = [identityOf(key), subjectOf(state)];
    const isClick = key.name === 'click';
    const isRepeat = last !== undefined && last.identity === identity && time < last.until;
    if (isRepeat && last.target !== target && (isClick || isGuarded(topMode(state)))) {
      if (!isClick) this.last = { ...last, until: Math.max(last.until, time + NEXT_REPEAT_MILLISECONDS) };
      return true;
    }
    const until = time + (isClick ? DOUBLE_CLICK_MILLISECONDS : FIRST_REPEAT_MILLISECONDS);
    this.last = identity === undefined ? undefined : { identity, target, until };
    return false;
  }
}
