// Few names, so that they collide between modules and shadow one another, also after a bundler has renamed them.
const NAMES = [
  'a',
  'b',
  'c',
  'd',
  'x',
  'y',
  'foo',
  'bar',
  'foo$1',
  'a$1',
  'a$2',
  'value',
  'm0',
  'm1',
  'main',
  'exports',
  'Promise',
];

/** What generated code can see at one place, and what it may do there. */
export class Scope {
  variables = [];
  /** Names that are declared here, or that were looked up through here and so must not be. */
  #taken = new Set();

  /**
   * - `rank`: see types.js.
   * - `horizon`: variables from import cycles are usable if their `readyAt` is not above it.
   * - `self`: the type of `this`, or 'any' where it may only be inspected.
   * - `returns`, `jumps`: the type to return, and the `break` and `continue` statements that are valid.
   */
  constructor(parent, settings) {
    Object.assign(this, parent?.settings, settings);
    this.settings = { ...parent?.settings, ...settings };
    this.parent = parent;
    this.holdsVars = !parent || 'returns' in settings;
  }

  child(settings = {}) {
    return new Scope(this, settings);
  }

  /** The variables that are not shadowed and are ready, innermost first. */
  visible() {
    const byName = new Map();
    for (const scope of this.#chain()) {
      for (const variable of scope.variables.toReversed())
        if (!byName.has(variable.name)) byName.set(variable.name, variable);
    }
    return [...byName.values()].filter(({ readyAt = 0 }) => readyAt <= this.horizon);
  }

  /** Near variables are likelier, so that parameters and locals get used. */
  pickVariable(isWanted = () => true) {
    const variables = this.visible().filter(isWanted);
    return variables.length > 0 ? this.random.pick(this.random.chance(0.5) ? variables.slice(0, 4) : variables) : null;
  }

  refer(variable) {
    for (const scope of this.#chain()) {
      scope.#taken.add(variable.name);
      if (scope.variables.includes(variable)) break;
    }
    return variable.name;
  }

  /** Call it after generating the initialiser, which must not see the new variable. */
  declare(type, { isVar = false, ...facts } = {}) {
    const chain = [...this.#chain()];
    const scopes = isVar ? chain.slice(0, chain.findIndex((scope) => scope.holdsVars) + 1) : [this];
    const free = NAMES.filter((name) => scopes.every((scope) => !scope.#taken.has(name)));
    const name = free.length > 0 ? this.random.pick(free) : `v${++this.pool.count}`;
    for (const scope of scopes) scope.#taken.add(name);
    const variable = { ...facts, name, type };
    this.variables.push(variable);
    return variable;
  }

  *#chain() {
    yield this;
    if (this.parent) yield* this.parent.#chain();
  }
}
