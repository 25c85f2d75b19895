import { readDisplay } from './display';
import { EXIT } from './exits';
import { checkOptions, type Flags } from './flags';
import { readInvocation } from './invocation';
import { dataFolderIn, Launcher, type Surroundings } from './launcher';
import { usageFor } from './usage';

export type CommandLine = {
  readonly argv: readonly string[];
  readonly env: NodeJS.ProcessEnv;
  readonly version: string;
  /** Both the input and the output are a terminal. */
  readonly isTerminal: boolean;
  readArguments(): Promise<{ input: readonly string[]; flags: Flags }>;
};

/** Checks a command line, carries it out, and gives the exit status. */
export async function runCommandLine(line: CommandLine, around: Surroundings): Promise<number> {
  const { console, services } = around;
  const refuseArguments = (error: string): number => {
    console.notify([error]);
    return EXIT.badArguments;
  };
  const checked = checkOptions(line.argv);
  if (!checked.ok) return refuseArguments(checked.error);
  const { input, flags } = await line.readArguments();
  if (flags.help || flags.version || input[0] === 'help') {
    console.print([
      flags.version ? line.version : usageFor(input[0] === 'help' ? input[1] : input[0], dataFolderIn(services)),
    ]);
    return EXIT.done;
  }
  const invocation = readInvocation(input, flags, services.now());
  if (!invocation.ok) return refuseArguments(invocation.error);
  const display = readDisplay(flags, line.env, line.isTerminal);
  return display.ok
    ? new Launcher(around, display.value, flags).launch(invocation.value)
    : refuseArguments(display.error);
}
