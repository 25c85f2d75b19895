import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { cellName, cellsOf } from '../../source/engine/cell';
import { PRESETS } from '../../source/engine/rules';
import type { LinkProblem } from '../../source/features/battle/network/status';
import { LIMIT } from '../../source/features/battle/network/transport/limits';
import { dial } from '../../source/features/battle/network/transport/sockets';
import { environment } from '../program';
import { againstNode, megabytes, report, reportTiming, startProgram, timed } from './measure';
import { openScreen } from './screen';

const WAITING_ROOMS = 1000;
/** In the last two rows, so that the first 80 shots all miss. */
const FLEET = 'A9-D9,E9-H9,A10-C10,D10-F10,G10-H10,I10-J10';

async function outputMatching(child: ChildProcessWithoutNullStreams, pattern: RegExp): Promise<string> {
  let output = '';
  while (!pattern.test(output)) output += (await once(child.stdout, 'data'))[0];
  child.stdout.resume();
  return pattern.exec(output)?.[0] ?? '';
}

/** The time includes three saves: the shot, its answer, and the answer's receipt. */
async function benchAnswer(url: string): Promise<void> {
  const names = cellsOf(PRESETS.pacific).map((cell) => cellName(PRESETS.pacific, cell));
  const host = startProgram(['host', '--via', url, '--first', 'rival', '--my-layout', FLEET, '--brief'], environment());
  const invitation = await outputMatching(host, /\S+@\S+(?=\n)/);
  const guest = openScreen(['join', invitation, '--my-layout', FLEET], environment({ COLORTERM: 'truecolor' }));
  await guest.frame(undefined, /first/);
  const timing = await againstNode(40, async (round) => {
    await guest.frame(names[round]);
    const milliseconds = await timed(() => guest.frame('\r', /🙁/));
    host.stdin.write(`${names[round]}\n`);
    await pause(600);
    return milliseconds;
  });
  reportTiming('Key to answer, through a relay', timing, 1);
  await guest.close();
  host.kill();
}

async function benchRooms(url: string, pid: number | undefined): Promise<void> {
  let rooms = 0;
  const openRoom = (): Promise<LinkProblem | undefined> =>
    dial(url, String(rooms).padStart(32, '0'), 'host', async () => undefined);
  let refusal = await openRoom();
  for (; !refusal && rooms <= 2 * LIMIT.rooms; refusal = await openRoom()) {
    if (++rooms === WAITING_ROOMS) report('A relay with 1,000 waiting rooms', megabytes(pid, 'now'), 100, ' MB');
  }
  report(
    'Rooms before the relay refuses',
    refusal?.kind === 'full' ? rooms : Infinity,
    LIMIT.rooms,
    '',
    `${Math.round(megabytes(pid, 'now'))} MB`,
  );
}

export async function benchNetwork(): Promise<void> {
  for (const bench of [benchAnswer, benchRooms]) {
    const relay = startProgram(['relay', '--port', '0']);
    await bench(await outputMatching(relay, /ws:\S+(?=\n)/), relay.pid);
    relay.kill();
    await once(relay, 'exit');
  }
}
