import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { bin } from '../../package.json';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const COMMAND = join(ROOT, bin['paper-battles']);

export interface Outcome {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface Running {
  readonly child: ChildProcessWithoutNullStreams;
  nextLine(): Promise<string>;
  finished(): Promise<Outcome>;
}

/** Keeps `serve` away from the rooms of whoever runs the tests. */
export const homeAt = (folder: string) => ({
  ...{ HOME: folder, XDG_DATA_HOME: folder, LOCALAPPDATA: folder },
  ...{ PAPER_BATTLES_DATABASE: undefined, PAPER_BATTLES_RATE_LIMITS: undefined },
});

/** Starts the built command with its input held open. It is stopped when the test ends. */
export function start(args: readonly string[], command = COMMAND, env = {}): Running {
  if (!existsSync(command)) throw new Error('These tests run the built command: use "npm run test:unit".');
  const child = spawn(process.execPath, [command, ...args], {
    cwd: tmpdir(),
    env: { ...process.env, ...homeAt(scratchFolder()), ...env },
  });
  onTestFinished(() => void child.kill());
  const heard = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (heard.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (heard.stderr += text));
  // The command is free to stop before it has read everything.
  child.stdin.on('error', () => {});
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const closed = new Promise<number | null>((resolve) => child.on('close', resolve));
  return {
    child,
    async nextLine() {
      const line = await lines.next();
      if (line.done) throw new Error(`The command stopped early: ${heard.stderr}`);
      return line.value;
    },
    async finished() {
      const status = await closed;
      expect(heard.stderr, 'no stack trace').not.toMatch(/^\s+at /m);
      return { status, ...heard };
    },
  };
}

export function run(
  args: readonly string[],
  input: string | Buffer = '',
  command = COMMAND,
): Promise<Outcome> {
  const running = start(args, command);
  running.child.stdin.end(input);
  return running.finished();
}

export function answersOf({ stdout }: Outcome) {
  return stdout
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'paper battles '));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function scratchFile(content: string | Buffer): string {
  const file = join(scratchFolder(), 'input.jsonl');
  writeFileSync(file, content);
  return file;
}

/** A stroke round a square, from its top left corner. */
export function square(x: number, y: number, side = 200): number[][] {
  const corners = [0, 1, 3, 2, 0];
  return corners.map((corner) => [x + (corner % 2) * side, y + (corner >> 1) * side]);
}

export const ONE_COUNTRY = JSON.stringify({ strokes: [square(100, 100)] });
