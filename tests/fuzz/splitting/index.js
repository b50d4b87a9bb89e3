import { randomOptions } from './options.js';

/**
 * Several entries and lazy imports over modules that log when they run. The host decides when each entry is loaded,
 * each `lazy` function is called and each `gate` opens, so nothing depends on how long an `import()` takes.
 */
export function splittingProgram(random) {
  const names = random.times(3, random.pick([5, 8, 14]), (index) => `m${index}.js`);
  const entries = [...new Set([names[0], ...random.times(0, 2, () => random.pick(names))])];
  const { input, output } = randomOptions(random, names, entries);
  const isNative = output.format === 'es';
  const style = {
    names,
    density: random.pick([0.05, 0.2, 0.4]),
    effects: random.pick([0.3, 0.6, 1]),
    // Other formats have no dead zones between files, nor do their loaders remember errors.
    cycles: (isNative || !output.preserveModules) && random.chance(0.4) ? random.pick([0.08, 0.25]) : 0,
    throws: isNative && random.chance(0.2) ? 0.15 : 0,
    awaits:
      (isNative || (output.format === 'system' && !output.preserveModules)) && random.chance(0.5)
        ? random.pick([0.1, 0.35])
        : 0,
    countsTicks: isNative && random.chance(0.4),
  };
  // Cycles that share no functions can be written as files that import one another.
  style.sharesOnlyValues = style.cycles > 0 && random.chance(0.4);
  // A preserved module imports a binding from the file that declares it, which in a cycle can run that file sooner.
  const reExporters = output.preserveModules && style.cycles > 0 ? [] : names;
  style.relayed = reExporters.map((_, index) =>
    index + 1 < names.length && random.chance(0.3) ? random.int(index + 1, names.length - 1) : -1,
  );
  // Each module is reached from an earlier one, by a static import or a lazy one.
  const links = names.map((_, index) => ({
    index,
    from: index > 0 ? random.int(0, index - 1) : -1,
    isLazy: random.chance(0.35),
  }));
  const files = Object.fromEntries(
    names.map((name, index) => [
      name,
      moduleAt(
        random,
        style,
        index,
        links.filter(({ from }) => from === index),
      ),
    ]),
  );
  // Concatenation saves the microtasks between one module and the next, which only a race between loads could see.
  return { files, entries, input, output, loadsOneByOne: style.countsTicks };
}

function moduleAt(random, style, index, links) {
  const { names } = style;
  const others = random
    .shuffle(names.keys())
    .filter(
      (other) =>
        links.some((link) => link.index === other && !link.isLazy) ||
        random.chance(other > index ? style.density : style.cycles),
    );
  const lazies = [
    ...links.filter(({ isLazy }) => isLazy).map((link) => names[link.index]),
    ...random.some(names, 0.04),
  ];
  const { head, reads } = importsOf(random, style, others);
  if (style.relayed[index] >= 0)
    head.splice(
      random.int(0, head.length),
      0,
      `export { value as relayedValue, read as relayedRead } from './${names[style.relayed[index]]}';`,
    );
  const someReads = () => random.some(reads, 0.6);
  const report = (label) => {
    const code = `log(${[`'${label}'`, ...someReads()].join(', ')});`;
    return style.cycles > 0 ? `try { ${code} } catch (error) { log('${label}', error.name); }` : code;
  };

  const isLoud = random.chance(style.effects);
  const body = [
    isLoud && report(`m${index}`),
    ...(random.chance(style.awaits)
      ? random.times(1, 2, (step) => `${awaitAt(random, style, `${index}.${step}`)}\n${report(`m${index}.${step}`)}`)
      : []),
    random.chance(style.throws) && `if (yes) throw new Error('m${index}');`,
    `export ${random.pick(['const', 'const', 'var'])} value = ${[index, ...(style.cycles > 0 ? [] : someReads()), ...random.some(['(globalThis.mark ?? 0)'], 0.1)].join(' + ')};`,
    `export let count = 0;\nexport function bump() { return ${random.pick(['++count', 'count++', '(count += 2)'])}; }`,
    `export function read() { return ${random.pick(['value', 'count', index, `value + count`])}; }`,
    `export default class ${random.pick(['', 'Box '])}{}`,
    `export const own${index} = '${index}';`,
    'export const state = { n: 0, list: [], get twice() { return this.n * 2; } };',
    style.cycles === 0 &&
      random.chance(0.3) &&
      someReads()
        .map((read) => `${read};`)
        .join('\n'),
    isLoud && random.chance(0.2) && `globalThis.mark = ${index};`,
    ...lazies.map((name, site) => `lazy('${index}.${site}', ${lazyImport(random, name)});`),
  ];
  return [...head, ...body.filter(Boolean)].join('\n');
}

function importsOf(random, { names, relayed, sharesOnlyValues }, others) {
  const head = [];
  const reads = [];
  const often = sharesOnlyValues ? 40 : 1;
  for (const other of others) {
    const [statement, ...uses] = random.choose([
      [4 * often, () => ['import']],
      [3 * often, () => ['import { value as value# } from', 'value#']],
      [2, () => ['import { read as read# } from', 'read#()']],
      [2, () => ['import { count as count#, bump as bump# } from', 'count#', 'bump#()']],
      [
        2,
        () => [
          'import { state as state# } from',
          'state#.n',
          'state#.list.length',
          'state#.list.push(1)',
          '(state#.n += 3)',
          'state#.twice',
        ],
      ],
      [1, () => ['import Box# from', 'Box#.name']],
      [1, () => ['import * as ns# from', 'ns#.value', "ns#[yes ? 'value' : '']"]],
      [
        2,
        () =>
          relayed[other] >= 0 && ['import { relayedValue as value#, relayedRead as read# } from', 'value#', 'read#()'],
      ],
      [relayed.length > 0 ? 1 : 0, () => ['export { count as count#, bump as bump# } from']],
      [relayed.length > 0 ? 1 : 0, () => ['export * from']],
    ]);
    head.push(`${statement.replaceAll('#', other)} './${names[other]}';`);
    if (uses.length > 0) reads.push(random.pick(uses).replaceAll('#', other));
  }
  return { head, reads };
}

function lazyImport(random, name) {
  const call = `import('./${name}')`;
  return random.pick([
    `() => ${call}`,
    `() => ${call}.then(({ value }) => value)`,
    `async () => (await ${call}).bump()`,
    `async () => { await ${call}; }`,
  ]);
}

function awaitAt(random, style, id) {
  return random.choose([
    [6, () => `await gate('${id}');`],
    [
      style.countsTicks ? 8 : 0,
      () => random.pick(['await 0;', 'await Promise.resolve().then();', 'for await (const tick of [1, 2]);']),
    ],
    [
      2,
      () =>
        `log('${id}', await gate('${id}').then(${lazyImport(random, random.pick(style.names))}).then((result) => result?.value ?? result));`,
    ],
  ]);
}
