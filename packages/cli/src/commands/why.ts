import { type BuildInspection, inspectBuild, type MergedRollupOptions, nearestName, rollup } from '@roll/core';
import { explain } from '@roll/treeshake';
import type { Explanation } from '@roll/treeshake/model';
import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Flags } from '../arguments/flags.js';
import { commandError } from '../command-error.js';
import { type CommandName, findDefaultConfig } from '../config/find-config.js';
import { planBuilds } from '../options/plan-builds.js';
import { describeExplanations } from '../terminal/explanations.js';
import { printResult } from '../terminal/output.js';
import { withProgress } from '../terminal/progress.js';

/** Builds without writing, and prints the chain that keeps a binding or a module. */
export async function runWhy(flags: Flags, command: CommandName): Promise<void> {
  const [, subject, ...entries] = flags._ as string[];
  if (subject === undefined) {
    throw commandError('MISSING_OPTION', `Name a binding or a file, as in "${command} why debounce src/main.js".`);
  }
  const usesDefaultConfig = entries.length === 0 && !flags.input && !flags.config && findDefaultConfig(command);
  const { options } = await planBuilds({ ...flags, _: entries, ...(usesDefaultConfig && { config: true }) }, command);

  const builds: BuildInspection[] = [];
  for (const one of options) builds.push(await inspect(one, flags));
  const explanations = builds.flatMap((build) => explainSubject(build, subject));
  if (explanations.length === 0) throw notFound(subject, builds);
  await printResult(flags.json ? `${JSON.stringify(explanations, null, 2)}\n` : describeExplanations(explanations));
}

async function inspect(options: MergedRollupOptions, flags: Flags): Promise<BuildInspection> {
  const build = await rollup(withProgress(options, flags));
  const inspection = inspectBuild(build);
  await build.close();
  return inspection;
}

/** The subject is tried as a path, a binding, the end of a path and a package, in that order. */
function explainSubject({ graph, liveness }: BuildInspection, subject: string): Explanation[] {
  const explainModules = (matches: (id: string) => boolean): Explanation[] =>
    graph.modules.filter(({ id }) => matches(id)).flatMap(({ id }) => explain(graph, liveness, { module: id }));
  const paths = [subject, resolve(subject), existsSync(subject) && realpathSync(subject)];
  const withSlashes = (id: string): string => id.replaceAll('\\', '/');

  let found = explainModules((id) => paths.includes(id));
  if (found.length === 0) found = explain(graph, liveness, { name: subject });
  if (found.length === 0) found = explainModules((id) => withSlashes(id).endsWith(`/${subject}`));
  if (found.length > 0) return found;
  // A package is there because of its nearest module.
  return explainModules((id) => withSlashes(id).includes(`/node_modules/${subject}/`))
    .sort((a, b) => Number(b.isKept) - Number(a.isKept) || a.steps.length - b.steps.length)
    .slice(0, 1);
}

function notFound(subject: string, builds: readonly BuildInspection[]): Error {
  if (builds.some(({ graph }) => graph.externals.some(({ id }) => id === subject))) {
    return commandError('NOT_IN_BUILD', `"${subject}" is external, so none of its code is in the bundle.`);
  }
  if (existsSync(subject)) return commandError('NOT_IN_BUILD', `Nothing in this build imports "${subject}".`);
  const names = builds.flatMap(({ graph }) =>
    graph.modules.flatMap(({ summary }) => summary.localExports.map(({ name }) => name)),
  );
  const nearest = nearestName(subject, names);
  const advice = nearest ? ` Did you mean "${nearest}"?` : '';
  return commandError('NOT_IN_BUILD', `This build has no top-level binding, module or package "${subject}".${advice}`);
}
