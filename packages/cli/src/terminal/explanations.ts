import type { Explanation, Step } from '@roll/treeshake/model';
import { coloursFor, displayPath, printable } from './output.js';

const LONGEST_CODE = 120;
const colours = coloursFor(process.stdout);

export function describeExplanations(explanations: readonly Explanation[]): string {
  return explanations.map((explanation) => `${describeExplanation(explanation)}\n`).join('\n');
}

function describeExplanation({ subject, module, isKept, steps }: Explanation): string {
  const file = displayPath(module);
  const title = subject === module ? colours.bold(file) : `${colours.bold(printable(subject))} (${file})`;
  if (!isKept) return `${title} is ${colours.green('removed')}: nothing that runs needs it.`;
  const width = String(steps.length).length;
  const lines = steps.flatMap((step, index) => describeStep(step, `${String(index + 1).padStart(width)}.`));
  return [`${title} is ${colours.yellow('kept')}:`, ...lines].join('\n');
}

function describeStep({ module, line, code, reason, advice }: Step, number: string): string[] {
  const indent = ' '.repeat(number.length + 3);
  const excerpt = code.length > LONGEST_CODE ? `${code.slice(0, LONGEST_CODE)}...` : code;
  return [
    `  ${number} ${colours.cyan(`${displayPath(module)}:${line}`)} ${printable(reason)}`,
    ...(excerpt ? [`${indent}  ${colours.dim(printable(excerpt))}`] : []),
    ...(advice ? [`${indent}${colours.blue('advice:')} ${printable(advice)}`] : []),
  ];
}
