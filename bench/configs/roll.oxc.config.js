import { parseSync, rawTransferSupported } from 'oxc-parser';

// Raw transfer, which spares the tree a trip through JSON, needs Node 22.
const rawTransfer = rawTransferSupported();

export default {
  parser(code, { jsx }) {
    const options = { lang: jsx ? 'jsx' : 'js', sourceType: 'module', preserveParens: false, rawTransfer };
    const { program, comments, errors } = parseSync('module.js', code, options);
    if (errors.length > 0) throw new SyntaxError(errors[0].message);
    return { program, comments };
  },
};
