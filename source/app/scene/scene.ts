import { namesIn, seriesScore } from '../../features/battle/controls/series';
import { rivalStatusOf } from '../../features/battle/scene';
import type { Namer } from '../../features/battle/state/seen';
import type { BattleUpdate } from '../../features/battle/state/update';
import { rivalWaitingLine } from '../../features/battle/words/records';
import type { SeenMatch } from '../../records/match';
import type { OpenMatch, Scene } from '../../ui/components/context';
import { note } from '../../words/note';
import { BATTLE_FEATURE } from '../reducer/features';
import { bindingsOf } from '../reducer/keys';
import { rescoringProgress } from '../reducer/rescoring';
import { wordsToComplete } from '../reducer/routing';
import { tasksOf } from '../reducer/tasks';
import type { Work } from '../state/features';
import { isUnsaved } from '../state/open-game';
import type { Session } from '../state/session';
import { announcedDuelIn } from '../state/waiting-duel';
import { screenNotes } from '../words/events';
import { workLine } from '../words/sentences';
import { backdropOf, type SeenMode, seenGameOf, shownModeOf } from './modes';

/** All that the full screen draws. */
export type WholeScene = Scene & { readonly mode: SeenMode; readonly backdrop: SeenMode | undefined };

/** What the task that has taken long enough to say so is doing, and how far it is. */
export function progressOf(state: Session): { readonly work: Work['kind']; readonly done: number } | undefined {
  const { progress, battle } = state;
  const rescored = rescoringProgress(state);
  if (rescored !== undefined) return { work: 'rescore', done: rescored };
  const slow = progress && tasksOf(state).find(({ key, urgency }) => key === progress.key && urgency !== 'background');
  return slow
    ? { work: slow.work.kind, done: progress.done }
    : battle.dealing && { work: battle.dealing.kind, done: 0 };
}

function openMatchOf(battle: BattleUpdate, match: SeenMatch): OpenMatch {
  const status = rivalStatusOf(battle);
  const rival = status && { link: status.link, isGone: status.isGone };
  return { match, series: seriesScore(battle, match), rival };
}

/** `encode` puts a name into the terminal's characters, before anything measures it. */
export function sceneOf(state: Session, encode: (name: string) => string = (name) => name): WholeScene {
  const battle = BATTLE_FEATURE.view(state);
  const named: Namer = (match) => ({ ...match, names: namesIn(battle, match)?.map((name) => name && encode(name)) });
  const match = seenGameOf(state);
  const messages = state.messages.map((event) => ('match' in event ? { ...event, match: named(event.match) } : event));
  const rivalsName = (match && namesIn(battle, match)?.[1]) ?? 'Rival';
  const duel = announcedDuelIn(state);
  const waiting = duel ? [{ ...note(rivalWaitingLine(duel, state.now), 'warning'), about: 'waiting' }] : [];
  const progress = progressOf(state);
  const working = progress && note(`${workLine(progress.work)} ${Math.floor(100 * progress.done)}%`);
  return {
    mode: shownModeOf(state, named),
    backdrop: backdropOf(state, named),
    marksMisses: state.run.marksMisses ?? false,
    game: match && openMatchOf(battle, named(match)),
    isUnsaved: isUnsaved(state),
    now: state.now,
    preferences: state.preferences,
    question: state.modes.find((mode) => mode.kind === 'confirmation'),
    bar: state.bar,
    words: wordsToComplete(state),
    keys: bindingsOf(state),
    notes: [...screenNotes(messages, rivalsName), ...waiting, ...(working ? [{ ...working, about: 'progress' }] : [])],
  };
}
