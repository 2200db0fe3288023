import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { ensureBuilt, MAIN } from './build.ts';

export interface LogLine {
  level: number;
  msg?: string;
  [field: string]: unknown;
}

export interface RunningBot {
  pid?: number;
  stop(): Promise<void>;
  kill?(): Promise<void>;
}

/** Runs the built bot in `folder`, with no settings but `env`, and resolves once it logs that it is ready. */
export async function startBotProcess(
  env: Record<string, string | undefined>,
  folder: string,
  onLog: (line: LogLine) => void,
): Promise<RunningBot> {
  await ensureBuilt();
  const child = spawn(process.execPath, [MAIN], { cwd: folder, env: { PATH: process.env.PATH, ...env } });
  const closed = once(child, 'close');
  let output = '';
  child.stderr.on('data', (chunk) => {
    output += chunk;
  });
  await new Promise<void>((resolve, reject) => {
    createInterface(child.stdout).on('line', (text) => {
      output += `${text}\n`;
      if (!text.startsWith('{')) return;
      const line: LogLine = JSON.parse(text);
      onLog(line);
      if (line.msg === 'ready') resolve();
    });
    closed.then(([code]) => reject(new Error(`The bot exited with code ${code} before it was ready:\n${output}`)));
  });
  let wasKilled = false;
  return {
    pid: child.pid,
    async stop() {
      child.kill('SIGTERM');
      const impatience = setTimeout(() => child.kill('SIGKILL'), 20_000);
      const [code, signal] = await closed;
      clearTimeout(impatience);
      if (code !== 0 && !wasKilled) onLog({ level: 60, msg: `The bot ended with ${code ?? signal}:\n${output}` });
    },
    async kill() {
      wasKilled = true;
      child.kill('SIGKILL');
      await closed;
    },
  };
}
