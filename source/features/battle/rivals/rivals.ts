import type { Player, PublicMatch } from '../../../records/match';
import { COMPUTER } from './computer';
import { PEER } from './peer';
import type { Rival } from './rival';
import { KEYBOARD_RIVAL } from './rival';

const RIVALS_BY_KIND: Readonly<Record<Player['kind'], Rival>> = {
  keyboard: KEYBOARD_RIVAL,
  computer: COMPUTER,
  peer: PEER,
};

export function rivalIn({ seats }: PublicMatch): Rival {
  return RIVALS_BY_KIND[seats.at(1)?.player.kind ?? 'keyboard'];
}
