import type { Declined, Topic } from '../../../controls/events';
import type { Cell } from '../../../engine/cell';
import type { Shot } from '../../../engine/game';
import type { Observation } from '../../../engine/observation';
import type { Rules } from '../../../engine/rules';
import type { Ship } from '../../../engine/ship';
import type { Side } from '../../../engine/turns';
import type { SeenMatch } from '../../../records/match';
import type { DailyStatus } from '../../../records/statistics/dailies';
import type { Summary } from '../../../records/summary';
import type { Advice } from '../../../solver/advice';
import type { Countdown, InvitationOffer, LinkFault, Presence } from '../network/status';
import type { Draft } from '../placement/draft';

export type BattleObjection =
  | 'one at a time'
  | 'nothing to undo'
  | 'show in a duel'
  | 'cannot hide seas'
  | 'nobody to hear'
  | 'no chat'
  | 'chat too fast'
  | 'muted'
  | 'not muted'
  | 'agree or not'
  | 'help over the network'
  | 'too soon to claim'
  | 'not begun'
  | 'rival has left'
  | 'connecting'
  | 'no duel to abandon'
  | 'no bot'
  | 'bot in volleys'
  | 'no key';

export type BattleEvent =
  | Declined<BattleObjection>
  /** A battle opens or is resumed; it waits for the player; its ships are shown; it is over. */
  | { readonly kind: 'began' | 'resumed' | 'turn' | 'shown' | 'ended'; readonly match: SeenMatch }
  | { readonly kind: 'shot'; readonly match: SeenMatch; readonly side: Side; readonly shot: Shot }
  | { readonly kind: 'described'; readonly match: SeenMatch; readonly topic: Topic }
  /** Two lone cells were read as two ships, and may have been meant as the ends of this one. */
  | { readonly kind: 'twoBoats'; readonly rules: Rules; readonly meant: Ship }
  | { readonly kind: 'badMove'; readonly cause: string }
  | {
      readonly kind: 'hint';
      readonly observation: Observation;
      readonly advice: Advice;
      readonly isPlacedByRival: boolean;
    }
  /** A network duel is set up, or its first turn is decided. */
  | { readonly kind: 'agreed' | 'tossed'; readonly match: SeenMatch }
  /** The rival's program owes a reply that needs no thought, and has not sent it. */
  | { readonly kind: 'slowReply'; readonly match: SeenMatch }
  | { readonly kind: 'countdown'; readonly countdown: Countdown }
  | { readonly kind: 'newRules'; readonly rules: Rules }
  | { readonly kind: 'rivalNamed'; readonly name: string }
  | { readonly kind: 'named'; readonly names: readonly string[] }
  | { readonly kind: 'chat'; readonly isOwn: boolean; readonly text: string }
  | { readonly kind: 'muted'; readonly isMuted: boolean }
  | { readonly kind: 'abandoned'; readonly game: Summary }
  | { readonly kind: 'rivalGone' | 'sayOffered' }
  | { readonly kind: 'linked'; readonly presence: Presence }
  | ({ readonly kind: 'addresses' | 'invitationCopied' } & InvitationOffer)
  | { readonly kind: 'noLink'; readonly fault: LinkFault }
  | { readonly kind: 'badLayout'; readonly rules: Rules; readonly cause: string }
  /** The turn goes to a rival elsewhere, or comes back after a long wait. */
  | { readonly kind: 'passed' | 'bell' | 'rematchAsked' | 'moveHeld' }
  /** A click moved the cursor, and fired nothing. */
  | { readonly kind: 'aimedByClick' }
  | { readonly kind: 'learned'; readonly count: number }
  | { readonly kind: 'marked'; readonly match: SeenMatch; readonly cells: readonly Cell[] }
  /** The volley would have too many cells, or one of them twice. */
  | { readonly kind: 'badVolley'; readonly rules: Rules; readonly size: number; readonly twice: Cell | undefined }
  | { readonly kind: 'setupOpened' }
  | { readonly kind: 'dailyReminder'; readonly status: DailyStatus }
  | { readonly kind: 'placed'; readonly draft: Draft; readonly wasAsked: boolean }
  | { readonly kind: 'sameDaily'; readonly date: string }
  | { readonly kind: 'invited'; readonly url: string };
