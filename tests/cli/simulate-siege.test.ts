import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { run } from './command';

const SIEGE = ['simulate', 'siege', '--games', '1', '--json'];

describe('simulate siege', () => {
  it("plays the same game for a seed on any machine, and splits a team's win", async () => {
    const { stdout } = await run([
      ...SIEGE,
      '--players',
      '4',
      '--levels',
      'fair,easy,fair,easy',
      '--seed',
      '3',
    ]);
    expect(JSON.parse(stdout)).toMatchObject({
      seats: [0.5, 0, 0.5, 0].map((wins) => ({ wins })),
      digest: '0a55d83e887fa4b1886cb35aa36f2c87d82bc26020ea1585ddc7d560f1b977d2',
    });
  });

  it.each(['--players 9', '--levels master', '--levels easy,fair,fair'])('refuses %s', async (flags) => {
    expect((await run([...SIEGE, ...flags.split(' ')])).status).toBe(2);
  });

  it('says when WebAssembly is missing', async () => {
    vi.stubEnv('NODE_OPTIONS', '--jitless');
    onTestFinished(() => void vi.unstubAllEnvs());
    const { status, stderr } = await run(SIEGE);
    expect(status).toBe(1);
    expect(stderr).toContain('Siege needs WebAssembly');
  });
});
