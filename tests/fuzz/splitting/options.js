/** Options as plain data, so that a failing program can be printed. `manualChunks` maps files to chunk names. */
export function randomOptions(random, names, entries) {
  const input = { preserveEntrySignatures: random.pick(['exports-only', 'strict', 'allow-extension']) };
  const output = {
    format: random.pick(['es', 'es', 'es', 'es', 'es', 'cjs', 'amd', 'system']),
    exports: 'named',
    minifyInternalExports: random.chance(0.5),
  };
  const manualChunks = () =>
    Object.fromEntries(random.some(names, 0.35).map((name) => [name, random.pick(['vendor', 'shared'])]));
  const layout = random.choose([
    [8, () => ({})],
    [2, () => ({ experimentalMinChunkSize: random.pick([0, 400, 5000]) })],
    [4, () => ({ manualChunks: manualChunks(), onlyExplicitManualChunks: random.chance(0.5) })],
    [4, () => entries.length === 1 && { inlineDynamicImports: true }],
    [1, () => ({ preserveModules: true })],
  ]);
  return { input, output: { ...output, ...layout, hoistTransitiveImports: random.chance(0.75) } };
}
