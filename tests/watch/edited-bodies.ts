type Random = (limit: number) => number;

interface Module {
  /** Its imports and top-level declarations, around the numbers of its `bodies`. */
  readonly pieces: (string | number)[];
  readonly bodies: string[][];
  readonly effects: string[];
  /** What can be read in it. Any other name of the pool is a global there. */
  readonly names: string[];
  header: string;
}

/** Few, so that modules, inner scopes and globals clash. */
const POOL = ['a', 'b', 'helper', 'value', 'Item', 'a$1', 'total', 'data', '_keepName', 'm1'];
const EXPORTS = 3;

const DECLARATIONS: ((name: string, body: number) => (string | number)[])[] = [
  (name, body) => [`function ${name}(flag) {\n  `, body, '\n}'],
  (name, body) => [`function ${name}(flag) {\n  `, body, '\n}'],
  (name, body) => [`const ${name} = (flag) => {\n  `, body, '\n};'],
  (name, body) => [`class ${name} {\n  read(flag) { ${name}.size = flag; `, body, ' }\n}'],
  (name, body) => [`class ${name} {\n  constructor(flag) { `, body, ' }\n}'],
  (name, body) => [`var ${name} = { size: 1, read(flag) { `, body, ' } };'],
  (name) => [`let ${name} = false;`],
  (name) => [`const ${name} = 'text';`],
];

const STATEMENTS: ((name: string, other: string) => string)[] = [
  () => 'console.log(flag);',
  () => 'flag.size = [1, 2].length;',
  () => 'if (flag.size) { flag.read(); flag.read(); } else flag.write();',
  () => 'for (const item of flag) console.log(item);',
  (name) => `console.log(${name});`,
  (name) => `console.log({ size: ${name} });`,
  (name) => `${name}(flag);`,
  (name) => `new ${name}(true);`,
  (name, other) => `if (${name}) console.log(${other});`,
  (name, other) => `if (flag === ${name}) return ${other};`,
  (name, other) => `{ const ${name.replace('.', '')} = Date.now(); console.log(${name}, ${other}); }`,
  (name) => `[1].map((${name.replace('.', '')}) => console.log(flag));`,
  (name) => `${name}.size = flag;`,
  (name) => `${name};`,
];

const RARE_STATEMENTS = ['console.log(import.meta.url);', 'console.log(this);', 'return; var late; late = 1;'];

const EFFECTS: ((name: string) => string)[] = [
  (name) => `console.log(${name});`,
  (name) => `${name}(false);`,
  (name) => `new ${name}(true);`,
  (name) => `for (const once of [1]) console.log(() => { console.log(${name}); });`,
];

/** A program whose imports, exports and top-level names stay, while the code between them is edited. It is never run. */
export class EditedBodies {
  readonly #random: Random;
  readonly #modules: Module[] = [];
  readonly entries: string[];

  constructor(random: Random) {
    this.#random = random;
    const count = 2 + random(5);
    for (let index = 0; index < count; index++) this.#modules.push(this.#createModule(index, count));
    this.entries = ['m0.js', 'm1.js'].slice(0, 1 + random(2));
    for (const module of this.#modules) {
      for (const body of module.bodies) for (let left = random(5); left > 0; left--) body.push(this.#statement(module));
    }
  }

  files(): Record<string, string> {
    const print = ({ header, pieces, bodies, effects }: Module) =>
      [
        header,
        ...pieces.map((piece) => (typeof piece === 'string' ? piece : bodies[piece].join(' '))),
        ...effects,
      ].join('');
    return Object.fromEntries(this.#modules.map((module, index) => [`m${index}.js`, print(module)]));
  }

  edit(): void {
    const module = this.#pick(this.#modules);
    const body = this.#pick(module.bodies);
    const choice = this.#random(20);
    if (choice < 9) body.splice(this.#random(body.length + 1), 0, this.#statement(module));
    else if (choice < 14) body.splice(this.#random(body.length + 1), 1);
    else if (choice < 16) body.reverse();
    else if (choice < 18) module.effects.push(`\n${this.#pick(EFFECTS)(this.#pick(module.names))}`);
    else if (choice < 19) module.effects.shift();
    else module.header = this.#pick(['', "'use client';\n", '#!/usr/bin/env node\n', '\t// Indented\n']);
  }

  #pick<Item>(items: readonly Item[]): Item {
    return items[this.#random(items.length)];
  }

  #statement({ names }: Module) {
    if (this.#random(40) === 0) return this.#pick(RARE_STATEMENTS);
    const name = () => this.#pick(this.#random(4) === 0 ? POOL : names);
    return this.#pick(STATEMENTS)(name(), name());
  }

  #createModule(index: number, count: number): Module {
    const free = [...POOL];
    const take = () => free.splice(this.#random(free.length), 1)[0];
    const pieces: Module['pieces'] = [];
    const names: string[] = [];
    for (let left = index + 1 < count ? 1 + this.#random(3) : 0; left > 0; left--) {
      const source = `'./m${left === 1 ? index + 1 : this.#random(count)}.js'`;
      const [name, exported, style] = [take(), this.#pick(['e0', 'e1', 'e2', 'default']), this.#random(8)];
      pieces.push(
        style === 0 ? `import * as ${name} from ${source};\n` : `import { ${exported} as ${name} } from ${source};\n`,
      );
      names.push(style === 0 ? `${name}.${exported}` : name);
      if (style === 1) pieces.push(`console.log(() => import(${source}));\n`);
    }
    const own = Array.from({ length: EXPORTS }, take);
    own.forEach((name, body) => pieces.push(...this.#pick(DECLARATIONS)(name, body), '\n'));
    pieces.push('export default function (flag) { ', EXPORTS, ' }\n');
    // Dead code that keeps every import in use, and so the links as they are.
    pieces.push(`function unused() { return [${names}]; }\nexport { ${own.map((name, at) => `${name} as e${at}`)} };`);
    const bodies = Array.from({ length: EXPORTS + 1 }, (): string[] => []);
    return { pieces, bodies, effects: [], names: [...names, ...own], header: '' };
  }
}
