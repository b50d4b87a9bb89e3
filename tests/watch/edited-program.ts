interface Export {
  name: string;
  /** Its binding's name in the module. They come from a small pool, so that modules clash. */
  local: string;
  shape: number;
  value: number;
  uses: Use[];
  /** Statements at the start of its function's body. */
  statements: string[];
}

interface Use {
  module: Module;
  export: Export;
  style: number;
}

interface Module {
  path: string;
  exports: Export[];
  effects: { shape: number; uses: Use[] }[];
  stars: Module[];
  padding: number;
  header: string;
  indentation: string;
  mistake: string | null;
}

const LOCALS = ['a', 'b', 'helper', 'value', 'Item', 'a$1', 'total', 'data'];

const DECLARATIONS: ((name: string, value: number, uses: string) => string)[] = [
  (name, value) => `const ${name} = ${value % 2 === 0};`,
  (name, value, uses) => `function ${name}(flag) {\n  if (flag) return [${uses}];\n  return ${value};\n}`,
  (name, value, uses) => `function ${name}() {\n  console.log(${value}, [${uses}]);\n}`,
  (name, value, uses) =>
    `class ${name} {\n  size = ${value};\n  read() { return [${uses}]; }\n}\n${name}.prototype.tag = ${value};`,
  (name, value, uses) => `const ${name} = { size: ${value}, read: () => [${uses}] };`,
  (name, value, uses) => `let ${name} = () => ([${uses}][0] ? ${value} : 'none');`,
];

const HEADERS = ['', "'use client';", '#!/usr/bin/env node'];

/** A name of the pool is a global, a top-level binding or an inner one, depending on the module. */
const STATEMENTS: ((name: string) => string)[] = [
  (name) => `console.log(${name});`,
  (name) => `{ const ${name} = Date.now(); console.log(${name}); }`,
  (name) => `{ let ${name}; }`,
  (name) => `${name} = 1;`,
  (name) => `this.${name} = true;`,
  (name) => `if (${name}) return ${name};`,
  (name) => `[1].map((${name}) => console.log(${name}));`,
  () => 'console.log(import.meta.url);',
  () => 'console.log(arguments);',
];

const EFFECTS: ((uses: string[]) => string)[] = [
  (uses) => `console.log(${uses.join(', ')});`,
  (uses) => `${uses[0]}(false);`,
  (uses) => `${uses[0]}(true);`,
  (uses) => `new ${uses[0]}();`,
  (uses) => `if (${uses[0]}) console.log(${uses[1]});`,
  (uses) => `${uses[0]}.size;`,
  (uses) => `${uses[0]}.size = ${uses[1]};`,
  (uses) => `globalThis.data = [total, ${uses[0]}];`,
];

/** A program of several modules that changes as a developer would change it. It is bundled, never run. */
export class EditedProgram {
  readonly #random: (limit: number) => number;
  readonly #modules: Module[] = [];
  #nameCount = 0;

  constructor(random: (limit: number) => number) {
    this.#random = random;
    for (let count = 0; count < 7; count++) this.#addModule();
    for (let count = 0; count < 14; count++) this.#addExport(this.#pick(this.#modules));
    for (const module of this.#modules.slice(0, 3)) this.#addEffect(module);
  }

  get entries() {
    return this.#modules.slice(0, 2).map(({ path }) => path);
  }

  files(): Record<string, string> {
    const present = this.#modules.filter(({ mistake }) => mistake !== 'deleted');
    return Object.fromEntries(present.map((module) => [module.path, printModule(module)]));
  }

  /** Makes one random edit, and returns its name. */
  edit(): string {
    const broken = this.#modules.find(({ mistake }) => mistake);
    if (broken && this.#random(3) > 0) {
      broken.mistake = null;
      return `mend ${broken.path}`;
    }
    const module = this.#pick(this.#modules);
    const isEntry = this.entries.includes(module.path);
    const exported = this.#pick(module.exports);
    const edits = {
      'add an export': () => this.#addExport(module),
      'remove an export': () => module.exports.length > 1 && this.#removeExport(module, exported),
      'rename an export': () => (exported.name = this.#newName()),
      'rename a binding': () => (exported.local = this.#freeLocal(module)),
      'change a value': () => exported.value++,
      'change a declaration': () => (exported.shape = this.#random(DECLARATIONS.length)),
      'add an import': () => exported.uses.push(this.#createUse()),
      'remove an import': () => exported.uses.pop(),
      'add an effect': () => this.#addEffect(module),
      'remove an effect': () => module.effects.shift(),
      'toggle a re-export': () => module.stars.pop() ?? module.stars.push(this.#pick(this.#modules)),
      'move lines': () => (module.padding = (module.padding + 1) % 4),
      'add a statement': () => exported.statements.push(this.#pick(STATEMENTS)(this.#pick(LOCALS))),
      'remove a statement': () => exported.statements.shift(),
      'swap statements': () => exported.statements.reverse(),
      'change the header': () => (module.header = this.#pick(HEADERS)),
      'indent otherwise': () => (module.indentation = this.#pick(['  ', '\t', '    '])),
      'add a module': () => exported.uses.push(this.#createUse(this.#addModule())),
      'rename a file': () => isEntry || (module.path = `src/${this.#newName()}.js`),
      'make a mistake': () => {
        const mistakes = ['const = 1;', `import './absent.js';`, `export { absent } from './name0.js';`];
        module.mistake = this.#pick(isEntry ? mistakes.slice(0, 2) : [...mistakes, 'deleted']);
      },
    };
    // Most edits leave a module's imports and exports alone, and those are the ones that a rebuild saves most on.
    const name = this.#random(3) === 0 ? 'add a statement' : this.#pick(Object.keys(edits));
    edits[name]();
    return `${name} (${module.path})`;
  }

  #pick<Item>(items: readonly Item[]): Item {
    return items[this.#random(items.length)];
  }

  #newName() {
    return `name${this.#nameCount++}`;
  }

  #freeLocal(module: Module) {
    const local = this.#pick(LOCALS);
    return module.exports.some((other) => other.local === local) ? this.#newName() : local;
  }

  #createUse(module = this.#pick(this.#modules)): Use {
    return { module, export: this.#pick(module.exports), style: this.#random(8) };
  }

  #addModule() {
    const module = {
      path: `src/${this.#newName()}.js`,
      exports: [],
      effects: [],
      stars: [],
      padding: 0,
      header: '',
      indentation: '  ',
      mistake: null,
    };
    this.#modules.push(module);
    this.#addExport(module);
    return module;
  }

  #addExport(module: Module) {
    const shape = this.#random(DECLARATIONS.length);
    const added: Export = {
      name: this.#newName(),
      local: this.#freeLocal(module),
      shape,
      value: this.#random(9),
      uses: [],
      statements: [],
    };
    module.exports.push(added);
    added.uses.push(this.#createUse());
  }

  #addEffect(module: Module) {
    module.effects.push({ shape: this.#random(EFFECTS.length), uses: [this.#createUse(), this.#createUse()] });
  }

  #removeExport(module: Module, removed: Export) {
    module.exports = module.exports.filter((other) => other !== removed);
    for (const { exports, effects } of this.#modules) {
      for (const use of [...exports, ...effects].flatMap(({ uses }) => uses)) {
        if (use.export === removed) use.export = module.exports[0];
      }
    }
  }
}

function printModule(module: Module): string {
  const specifier = ({ path }: Module) => `'./${path.slice('src/'.length)}'`;
  const head = module.stars.map((star) => `export * from ${specifier(star)};`);
  const printUse = (use: Use) => {
    const alias = `imported${head.length}`;
    if (use.module === module) return use.export.local;
    if (use.style === 0) return `(import(${specifier(use.module)}).then(({ ${use.export.name}: found }) => found))`;
    head.push(
      `import ${use.style === 1 ? `* as ${alias}` : `{ ${use.export.name} as ${alias} }`} from ${specifier(use.module)};`,
    );
    return use.style === 1 ? `${alias}.${use.export.name}` : alias;
  };
  const body = [
    ...module.exports.map(({ shape, local, value, uses, statements }) =>
      DECLARATIONS[shape](local, value, uses.map(printUse).join(', '))
        .replace(/\) \{/, (opening) => [opening, ...statements].join(' '))
        .replaceAll('\n  ', `\n${module.indentation}`),
    ),
    ...module.effects.map(({ shape, uses }) => EFFECTS[shape](uses.map(printUse))),
    `export { ${module.exports.map(({ local, name }) => `${local} as ${name}`).join(', ')} };`,
  ];
  return [module.header, ...head, '// A comment\n'.repeat(module.padding), ...body, module.mistake ?? ''].join('\n');
}
