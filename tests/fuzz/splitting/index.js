import { randomOptions } from './options.js';

const STATE_USES = ['$.n', '$.list.length', '$.list.push(1)', '($.n += 3)', '$.twice'];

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
    density: random.pick([0.15, 0.3, 0.5]),
    effects: random.pick([0.3, 0.6, 1]),
    // Other formats have no dead zones between files, nor do their loaders remember errors.
    cycles: (isNative || !output.preserveModules) && random.chance(0.35) ? 0.08 : 0,
    throws: isNative && random.chance(0.15) ? 0.1 : 0,
    awaits:
      (isNative || (output.format === 'system' && !output.preserveModules)) && random.chance(0.5)
        ? random.pick([0.1, 0.35])
        : 0,
    countsTicks: isNative && random.chance(0.4),
  };
  const files = Object.fromEntries(names.map((name, index) => [name, moduleAt(random, style, index)]));
  // Concatenation saves the microtasks between one module and the next, which only a race between loads could see.
  return { files, entries, input, output, loadsOneByOne: style.countsTicks };
}

function moduleAt(random, style, index) {
  const { names } = style;
  const others = random
    .shuffle(names.keys())
    .filter((other) => random.chance(other > index ? style.density : style.cycles));
  const head = [];
  const reads = [];
  for (const other of others) {
    const from = `from './${names[other]}';`;
    random.choose([
      [4, () => head.push(`import './${names[other]}';`)],
      [3, () => head.push(`import { value as value${other} } ${from}`) && reads.push(`value${other}`)],
      [2, () => head.push(`import { read as read${other} } ${from}`) && reads.push(`read${other}()`)],
      [
        2,
        () =>
          head.push(`import { count as count${other}, bump as bump${other} } ${from}`) &&
          reads.push(random.pick([`count${other}`, `bump${other}()`])),
      ],
      [
        2,
        () =>
          head.push(`import { state as state${other} } ${from}`) &&
          reads.push(random.pick(STATE_USES).replaceAll('$', `state${other}`)),
      ],
      [1, () => head.push(`import Box${other} ${from}`) && reads.push(`Box${other}.name`)],
      [
        1,
        () =>
          head.push(`import * as ns${other} ${from}`) &&
          reads.push(random.pick([`ns${other}.value`, `ns${other}[yes ? 'value' : '']`])),
      ],
      [1, () => head.push(`export { count as count${other}, bump as bump${other} } ${from}`)],
      [1, () => head.push(`export * ${from}`)],
    ]);
  }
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
    ...random.times(
      0,
      random.chance(index === 0 ? 0.8 : 0.3) ? 3 : 0,
      (site) => `lazy('${index}.${site}', ${lazyImport(random, names)});`,
    ),
  ];
  return [...head, ...body.filter(Boolean)].join('\n');
}

function lazyImport(random, names) {
  const call = `import('./${random.pick(names)}')`;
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
        `log('${id}', await gate('${id}').then(${lazyImport(random, style.names)}).then((result) => result?.value ?? result));`,
    ],
  ]);
}
