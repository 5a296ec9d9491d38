import { Command } from 'commander';
import { version } from '../support/version.js';

/** Each command's code loads only when it runs, which keeps start-up short. */
export function createProgram(): Command {
  const program = new Command('fillip')
    .description('Tells Android GUI explorers what to type and tap.')
    .version(version)
    .option('--config <file>', 'the settings file (default: fillip.yaml)')
    .option('--data-dir <dir>', "where Fillip keeps its data (default: the platform's user data folder)")
    .option('--seed <n>', 'the same seed and screens give the same answers (default: 0)')
    .option('--json', 'print the result as JSON')
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('Add --help for usage.')
    .exitOverride();

  withFillOptions(program.command('serve'))
    .description('run the daemon')
    .option('--port <port>', '0 takes any free one (default: 7437)')
    .option('--host <address>', 'any but loopback needs FILLIP_TOKEN (default: 127.0.0.1)')
    .action(async (_flags, command: Command) => (await import('./commands/serve.js')).serve(command));

  withFillOptions(program.command('fill'))
    .description('print what to type on one screen')
    .argument('<file>', 'a dump in any supported format, or - for standard input')
    .option('--explain', 'also show the context, the prompt and the reasons')
    .option('--app <package>', "the app's package, if the dump does not say")
    .option('--category <name>', "the app's store category, which guides searches")
    .option('--value <key=value>', 'your own value for a kind, resource id or label; may be repeated', collect)
    .action(async (file: string, flags: object, command: Command) =>
      (await import('./commands/fill.js')).fill(file, flags, command),
    );

  return program;
}

/** The flags of every command that decides values. */
function withFillOptions(command: Command): Command {
  return command
    .option('--locale <tag>', "the persona's locale, such as de-DE (default: the screen's language)")
    .option('--model-url <url>', 'an OpenAI-compatible server, such as http://127.0.0.1:11434/v1')
    .option('--model-name <name>', 'the model on that server')
    .option('--model-mode <mode>', 'when to ask it: off, auto or always (default: auto)')
    .option('--deadline-ms <ms>', 'the longest that an answer may take (default: 10000)');
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
