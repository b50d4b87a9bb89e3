import { inspectBuild } from '@roll/core';
import { explainMark, keptRanges, type Link } from '@roll/treeshake';
import { displayPath } from '../terminal/output.js';
import { type FinishedBuild, sizeOf } from '../terminal/summary.js';
import { flattenRanges } from './flatten-ranges.js';
import { REMOVED, type Report, type ReportFile, type ReportModule, type ReportStep, type Span } from './model.js';

interface OpenReport extends Report {
  readonly files: ReportFile[];
  readonly modules: ReportModule[];
  readonly steps: ReportStep[];
}

const NAMES_A_BINDING = new Set(['export', 'use']);

export function collectReport(builds: readonly FinishedBuild[]): Report {
  const report: OpenReport = { files: [], modules: [], steps: [] };
  for (const build of builds) addBuild(report, build);
  return report;
}

function addBuild(report: OpenReport, { build, files }: FinishedBuild): void {
  const { graph, liveness } = inspectBuild(build);
  const firstModule = report.modules.length;
  const moduleIndices = new Map(graph.modules.map(({ id, index }) => [id, firstModule + index]));
  const stepOfMark = new Map<number, number>([[-1, -1]]);

  /** Adds the steps of a mark's chain that are not there yet, causes first. */
  function addChain(last: number): number {
    const links: (Link & { mark: number })[] = [];
    for (let mark = last; !stepOfMark.has(mark); mark = links.at(-1)!.cause) {
      links.push({ ...explainMark(graph, liveness, mark), mark });
    }
    for (const { mark, step, cause } of links.reverse()) {
      const { kind, start, line, reason, advice } = step;
      const module = moduleIndices.get(step.module)!;
      const before = stepOfMark.get(cause)!;
      // Most marks are for the pieces of a statement, and say nothing that the statement's own step does not.
      const isPiece = kind === 'contains' && !NAMES_A_BINDING.has(report.steps[before]?.kind ?? 'export');
      if (!isPiece) report.steps.push({ kind, module, start, line, reason, advice, cause: before });
      stepOfMark.set(mark, isPiece ? before : report.steps.length - 1);
    }
    return stepOfMark.get(last)!;
  }

  for (const { id, index, code } of graph.modules) {
    const ranges = liveness.modules[index].isIncluded ? keptRanges(graph, liveness, index) : [];
    const spans = flattenRanges(code, ranges, addChain);
    const removedBytes = countRemovedBytes(code, spans);
    const path = pathOf(id);
    report.modules.push({ path, source: code, keptBytes: Buffer.byteLength(code) - removedBytes, removedBytes, spans });
  }
  for (const output of files.filter(({ path }) => !path.endsWith('.map'))) {
    const { file } = output;
    const modules = file.type === 'chunk' ? file.moduleIds.flatMap((id) => moduleIndices.get(id) ?? []) : [];
    report.files.push({ name: pathOf(output.path), type: file.type, bytes: sizeOf(output), modules });
  }
}

function pathOf(id: string): string {
  return displayPath(id).replaceAll('\\', '/');
}

function countRemovedBytes(code: string, spans: readonly Span[]): number {
  let bytes = 0;
  let start = 0;
  for (const [end, step] of spans) {
    if (step === REMOVED) bytes += Buffer.byteLength(code.slice(start, end));
    start = end;
  }
  return bytes;
}
