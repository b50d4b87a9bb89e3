import type { RenderHost } from '../model/index.js';

type Method = keyof RenderHost;
type Call = readonly [method: Method, parameters: readonly unknown[], answer: string | undefined];

const METHODS: readonly Method[] = [
  'fileName',
  'importPath',
  'interop',
  'globalName',
  'moduleContext',
  'renderDynamicImport',
  'resolveImportMeta',
];

/** What a chunk asked of the host, and what it was told. */
export type HostLog = Call[];

/** The methods that a host has. One that it lacks is never asked, and so is in no log. */
export function listMethods(host: RenderHost): Method[] {
  return METHODS.filter((method) => host[method] !== undefined);
}

function ask(host: RenderHost, method: Method, parameters: readonly unknown[]): unknown {
  return Reflect.apply(host[method]!, host, parameters);
}

function toText(answer: unknown): string | undefined {
  return typeof answer === 'string' ? `"${answer}` : JSON.stringify(answer);
}

/** A host that adds each of its answers to the log that `currentLog` gives. */
export function withLog(host: RenderHost, currentLog: () => HostLog): RenderHost {
  const logged = (method: Method, ...parameters: unknown[]): unknown => {
    const answer = ask(host, method, parameters);
    currentLog().push([method, parameters, toText(answer)]);
    return answer;
  };
  const methods = listMethods(host).map((method) => [method, logged.bind(null, method)]);
  return Object.fromEntries(methods) as RenderHost;
}

/** Asks every question again, as rendering would, so plugins see their hooks called in every build. */
export function givesSameAnswers(host: RenderHost, log: HostLog): boolean {
  return log.every(([method, parameters, answer]) => toText(ask(host, method, parameters)) === answer);
}
