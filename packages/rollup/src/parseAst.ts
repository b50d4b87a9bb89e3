export { parseAst, parseAstAsync } from '@roll/core';
