import { EXIT, runCli } from './cli/commands.js';

export async function startCli(): Promise<void> {
  // A reader that stops early, such as `head`, must not change the exit code.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  process.exitCode = await runCli(process.argv.slice(2));
  // Left alone, Node waits for V8 to compile code that will never run. After an error, a read may still have to tidy up.
  if (process.exitCode !== EXIT.error) setImmediate(exitIfWritten);
}

function exitIfWritten(): void {
  if (process.stdout.writableLength + process.stderr.writableLength === 0) process.exit();
}
