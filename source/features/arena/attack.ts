import type { Progress } from '../../common/progress';
import type { AttackRequest, PlannedAttack } from '../../controls/bots';
import { Bot } from './bot';
import { botSeedsFor } from './contest';
import { faultDetails, startProblem } from './fault-report';
import { playGame } from './refereeing';

/** Has a bot place its fleet and sink the player's, and ends its process. */
export async function planAttack(
  { command, timeLimit, rules, seed, fleet }: AttackRequest,
  progress: Progress,
  signal?: AbortSignal,
): Promise<PlannedAttack> {
  const bot = new Bot(command, { timeLimit });
  signal?.addEventListener('abort', () => void bot.close('at once'));
  const problem = await startProblem(bot, command);
  if (problem) return { report: problem.split('\n') };
  const setup = {
    number: 1,
    seed,
    rules,
    targets: [fleet],
    botSeeds: botSeedsFor(seed, 1),
    first: 0,
    places: true,
  } as const;
  const { table, placed, fault } = await playGame(setup, [bot], progress);
  // A bot has a second to leave, and the player need not wait for that.
  void bot.close('politely');
  if (fault) return { report: [`${bot.name ?? 'The bot'} made a fault: ${fault.kind}.`, ...faultDetails(fault)] };
  return {
    name: bot.name ?? '',
    fleet: placed[0].length > 0 ? placed[0] : undefined,
    shots: table.seats[0].sees.answers.map(({ cell }) => cell),
  };
}
