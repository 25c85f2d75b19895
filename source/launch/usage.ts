import { HOUSE_RULES } from '../engine/house-rules';
import { PRESET_NAMES } from '../engine/rules';
import { listed } from '../engine/text';
import { RIVALS } from '../records/match';
import { THEME_NAMES } from '../records/preferences';

export const USAGE = `Battleship for the terminal. Sink the hidden fleet by arrow keys or by typing.

Usage
  battleship [RULES] [options]        play; RULES is pacific (the default),
                                      ${listed(PRESET_NAMES.slice(1))}
  battleship daily [YYYY-MM-DD]       the day's fleet, the same for everyone
  battleship resume                   continue the newest unfinished game
  battleship stats [--json]           records and history
  battleship review [FILE] [--json]   go through a finished game
  battleship retry [FILE]             try its mistakes again
  battleship odds [RULES] [--json]    advisor for a game on a real board

Rules
  --size WxH           columns by rows, up to 26x26 or 100x1; a bare N is NxN,
                       or Nx1 under mini
  --ships 4,3,2        ship lengths; 6x2-4 is six of random length from 2 to 4
  --touch, --no-touch  whether ships may touch, diagonals included
  --announce WHAT      what an answer gives away: ${listed(HOUSE_RULES.announce)}
  --setup              ask for the size and the ships before play

The deal
  --seed TEXT          one seed deals one game, the same on every machine
  --layout SPANS       the hidden fleet, such as B1-B3,E1-G1,C5, or 10-13
  --reveal             keep the ships visible
  --save               store the game although stdin is no terminal

Duels
  --vs RIVAL           ${listed(RIVALS)}
  --my-layout SPANS    your own fleet
  --turns KIND         alternate; again, after a hit; salvo, one shot for each
                       of your ships afloat; volley, those aimed all at once
  --salvo              the same as --turns salvo
  --first WHO          ${listed(HOUSE_RULES.first)}

Display
  --plain              line mode, for pipes and screen readers
  --brief              line mode that prints no grid unasked
  --marks              one row in line mode: an index header, and misses as 9
  --ascii              ASCII only
  --theme NAME         ${listed(THEME_NAMES)}
  --no-mouse           leave the mouse to the terminal
  --no-animation       no splashes, flashes or sinkings
  --help, --version

In a game, Esc opens the menu and "help" lists the commands.
Games are stored in your data folder, or in BATTLESHIP_HOME where that is set.
`;
