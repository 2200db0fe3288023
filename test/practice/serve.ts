import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { ensureBuilt, MAIN } from '../support/build.ts';
import { freshFolder } from '../support/database.ts';

/** Starts the built program as a user would, and resolves once it prints the practice table's address. */
export async function servePractice({ args = [] as string[], env = {}, folder = freshFolder() } = {}) {
  await ensureBuilt();
  // Whatever goes wrong, a token can reach no further than loopback.
  const settings = { HTTP_PORT: '0', DISCORD_API_URL: 'http://127.0.0.1:1/api', ...env };
  const child = spawn(process.execPath, [MAIN, ...args], { cwd: folder, env: settings });
  const closed = once(child, 'close');
  async function stop(): Promise<number> {
    child.kill('SIGTERM');
    return (await closed)[0];
  }
  onTestFinished(async () => void (await stop()));
  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    function hear(chunk: Buffer): void {
      output += chunk;
      const address = /open at (\S+)\n/.exec(output)?.[1];
      if (address) resolve(address);
    }
    child.stdout.on('data', hear);
    child.stderr.on('data', hear);
    closed.then(([code]) => reject(new Error(`Exit ${code}: ${output}`)));
  });
  return { url, folder, stop, output: () => output };
}
