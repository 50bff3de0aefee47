import { HELP, parseFlags, UsageError } from '../electron/flags';
import { version } from '../package.json';
import { check } from './check';
import { launch } from './launch';
import { odds } from './odds';

export interface Runtime {
  executable: string;
  /** The arguments that go before the user's flags. */
  args: string[];
}

async function dispatch(args: string[], findRuntime: (headless: boolean) => Runtime): Promise<number> {
  const wantsHelp = args.includes('--help') || args.includes('-h');
  if (args[0] === 'check' && !wantsHelp) return check(args.slice(1));
  if (args[0] === 'odds' && !wantsHelp) return odds(args.slice(1));

  const flags = parseFlags(wantsHelp ? ['--help'] : args);
  if (flags.help || flags.version) {
    console.log(flags.help ? HELP : version);
    return 0;
  }
  const runtime = findRuntime(flags.headless);
  return launch(runtime.executable, [...runtime.args, ...args]);
}

/** The `big-board` command. Only starting the app needs Electron, so the runtime is found on demand. */
export async function main(args: string[], findRuntime: (headless: boolean) => Runtime): Promise<number> {
  try {
    return await dispatch(args, findRuntime);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    console.error(`big-board: ${error.message}\nSee big-board --help.`);
    return 2;
  }
}
