import { defineConfig } from 'vitest/config';
import { atlases } from '../../scripts/vite/atlas.ts';

export default defineConfig({
  plugins: [atlases()],
  test: { include: ['tests/postgres/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
});
