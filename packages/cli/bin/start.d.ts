/** Runs the command. It takes over the process: on an error it prints a message and exits with 1. */
export function main(args: readonly string[], command: 'roll' | 'rollup'): Promise<void>;
