import type { Reference } from '@roll/scope';
import type { CallExpression, Node, Program } from 'estree';
import type { Edit } from '../syntax/edits.js';
import { isConstructed, keyRead, pathAt, rangeOf, startsListedStatement, staticString } from '../syntax/tree.js';
import { whenReached } from './conditions.js';
import { REQUIRE_PREFIX, type Notice, type Require } from './ids.js';
import type { Names } from './names.js';

const URGENCY = ['caught', 'sometimes', 'always'];

/** Turns each `require('name')` of a file into a call of an imported function. */
export class Requires {
  readonly list: Require[] = [];
  readonly loaders: string[] = [];
  readonly edits: Edit[] = [];
  readonly notices: Notice[] = [];
  /** Specifiers in `module.exports = require(…)`, and those that appear only in dead branches. */
  readonly assigned: string[] = [];
  readonly dead = new Set<string>();
  /** `require` is also needed as a value. */
  isUsedAsValue = false;
  /** `require` is handed to a function, which calls it by the same name. */
  isPassedOn = false;
  checksMain = false;
  private readonly indices = new Map<string, number>();
  private readonly program: Program;
  private readonly names: Names;

  constructor(program: Program, names: Names) {
    this.program = program;
    this.names = names;
  }

  /** In an ES module only calls are rewritten: `typeof require` must go on telling the truth. */
  visit({ identifier }: Reference, isCommonJs: boolean): void {
    const path = pathAt(this.program, rangeOf(identifier).start);
    const parent = path[1];
    const specifier = requiredBy(parent, identifier);
    if (specifier !== null) return this.rewriteCall(path, specifier);
    if (!isCommonJs) return;
    if (parent.type === 'UnaryExpression' && parent.operator === 'typeof') {
      const { start, end } = rangeOf(parent);
      this.edits.push([start, end, '"function"']);
      return;
    }
    this.isUsedAsValue = true;
    this.checksMain ||= keyRead(parent, identifier) === 'main';
    if (parent.type !== 'CallExpression') return;
    if (parent.callee !== identifier) this.isPassedOn = true;
    else if (whenReached(path) !== 'never') this.noteDynamic(parent);
  }

  /** The style of UMD that passes `require` to a factory. Whatever does not resolve is left for run time. */
  visitParameter({ identifier }: Reference): void {
    const specifier = requiredBy(pathAt(this.program, rangeOf(identifier).start)[1], identifier);
    if (specifier !== null) this.add({ specifier, offset: rangeOf(identifier).start, when: 'caught' });
  }

  imports(): string {
    return this.loaders.map((name, index) => `import ${name} from ${JSON.stringify(REQUIRE_PREFIX + index)};`).join('');
  }

  private rewriteCall(path: readonly Node[], specifier: string): void {
    const { start, end } = rangeOf(path[1]);
    const when = whenReached(path);
    if (when === 'never') {
      if (!this.indices.has(specifier)) this.dead.add(specifier);
      this.edits.push([start, end, `${startsListedStatement(path, 1) ? ';' : ''}(void 0)`]);
      return;
    }
    const loader = this.add({ specifier, offset: start, when });
    this.edits.push([start, end, isConstructed(path, 1) ? `(${loader}())` : `${loader}()`]);
    const outer = path[2];
    if (outer.type === 'AssignmentExpression' && outer.left.type === 'MemberExpression') {
      const { object } = outer.left;
      const isExports =
        object.type === 'Identifier' && object.name === 'module' && keyRead(outer.left, object) === 'exports';
      if (isExports) this.assigned.push(specifier);
    }
  }

  private add(required: Require): string {
    let index = this.indices.get(required.specifier);
    if (index === undefined) {
      index = this.list.push(required) - 1;
      this.indices.set(required.specifier, index);
      this.loaders.push(this.names.loader(required.specifier));
      this.dead.delete(required.specifier);
    } else if (URGENCY.indexOf(required.when) > URGENCY.indexOf(this.list[index].when)) this.list[index] = required;
    return this.loaders[index];
  }

  private noteDynamic(call: CallExpression): void {
    const message = 'The argument of this `require` is not a plain string, so what it loads is not in the bundle.';
    this.notices.push({ level: 'warn', code: 'DYNAMIC_REQUIRE', message, offset: rangeOf(call).start });
  }
}

function requiredBy(call: Node, callee: Node): string | null {
  const isCall = call.type === 'CallExpression' && call.callee === callee && call.arguments.length === 1;
  return isCall ? staticString(call.arguments[0]) : null;
}
