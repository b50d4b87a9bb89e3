export function helpText(command: string): string {
  return `Usage
  ${command} ENTRY... [flags]             Bundle. Without -o or -d, print the bundle
  ${command} -c [FILE] [flags]            Bundle as a config file says
  ${command} why NAME|FILE ENTRY|-c       Show what keeps a name or a module in the bundle (--json for data)

Input
  -i, --input FILE                  An entry, also as NAME=FILE. "-" is standard input
  -c, --config [FILE]               Default: roll.config.* or rollup.config.*
  -e, --external ID,ID              Leave these imports in the output
  -p, --plugin PLUGIN               A package, a path, or NAME={options}
      --platform NAME               node, browser or neutral
      --packages external           Leave every package out of the bundle
      --define KEY=VALUE            Replace a global expression: process.env.NODE_ENV='"production"'
      --environment KEY:VALUE,KEY   Set environment variables for the config file
      --stdin=EXT, --no-stdin       Give standard input a file type, or never read it
      --no-builtins                 No built-in resolution, TypeScript, JSX, JSON or CommonJS
      --no-treeshake                Keep unused code

Output
  -o, --file FILE                   Write one file
  -d, --dir FOLDER                  Write each chunk to this folder
  -f, --format FORMAT               es (default), cjs, iife, umd, amd or system
  -m, --sourcemap [inline|hidden]   Write source maps
  -n, --name NAME                   The global of an iife or umd bundle
  -g, --globals ID:NAME,ID:NAME     The globals that stand for external modules
      --minify                      Minify the output
      --preserveModules             One file for each module
      --report FILE                 Describe the bundle in a page (.html) or as data (.json)

Watching
  -w, --watch                       Build again whenever a file changes
      --watch.onEnd COMMAND         Also onStart, onBundleStart, onBundleEnd and onError
      --no-watch.clearScreen        Keep earlier messages on the screen

Speed
      --no-cache                    Do not use node_modules/.cache/roll
      --threads COUNT               Worker threads for large builds
      --parser MODULE               Another ESTree parser, such as oxc-parser
      --perf                        Print the time spent in each stage and plugin

Messages
      --silent                      Print only errors
      --failAfterWarnings           Exit with 1 if there was a warning
      --filterLogs KEY:VALUE        Print only matching messages: '!code:CIRCULAR_DEPENDENCY'
      --stackTrace                  Print the stack of an error
  -h, --help
  -v, --version

Other options of a config file are flags too: --entryFileNames '[name].mjs', --no-strict, --amd.id app.

Examples
  ${command} src/main.ts -d dist --minify -m
  ${command} src/index.js -f cjs -o dist/index.cjs --packages external
  ${command} -c -w
  ${command} why Vector3 src/main.js
`;
}
