import { runCli } from './cli/commands.js';

export async function startCli(): Promise<void> {
  // A reader that stops early, such as `head`, must not change the exit code.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  process.exitCode = await runCli(process.argv.slice(2));
}
