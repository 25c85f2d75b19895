import type { Network } from '../../features/battle/network/transport/links';
import { problemLine } from '../../features/battle/words/problems';
import { type Route, USUAL_PORT } from '../../records/network/invitation';
import type { Console } from '../lines/console';
import { EXIT, untilStopped } from './exits';

/** Anyone else has to be let in on purpose, by `--bind`. */
const OWN_MACHINE = '127.0.0.1';

/** Serves until a signal comes, and gives the exit status. */
export async function runRelay(
  network: Network,
  { bind = OWN_MACHINE, port = USUAL_PORT }: Route,
  console: Console,
): Promise<number> {
  const relay = await network.openRelay(bind, port).catch(network.listeningProblem);
  if ('kind' in relay) {
    const isTaken = relay.kind === 'port in use';
    console.notify([
      isTaken
        ? `Port ${port} is in use. Choose another with --port; 0 takes any free one.`
        : problemLine({ ...relay, role: 'host', bind, port }),
    ]);
    return EXIT.failed;
  }
  const stopped = untilStopped();
  console.print([relay.url]);
  await console.flush();
  console.progress(`The relay is running, for "battleship host --via ${relay.url}". Ctrl+C stops it.`);
  await stopped;
  await relay.close();
  return EXIT.done;
}
