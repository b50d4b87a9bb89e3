import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,tests,examples}/**/*.test.{js,ts}'],
    exclude: ['**/node_modules/**', '**/fixtures/**'],
    testTimeout: 120_000,
    hookTimeout: 300_000,
    // Built packages load through Node itself, as they do for users.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
});
