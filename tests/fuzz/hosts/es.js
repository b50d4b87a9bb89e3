import { posix } from 'node:path';
import vm from 'node:vm';

export function locate(specifier, importer) {
  return posix.join(posix.dirname(importer), specifier);
}

/** Links all files at once, so that loading one later takes nothing but evaluation. */
export async function createEsHost(files, context) {
  const modules = new Map();
  const load = async (name) => {
    await modules.get(name).evaluate({ timeout: 2000 });
    return modules.get(name);
  };
  for (const [identifier, code] of Object.entries(files)) {
    // The importer has to finish its own turn first, as in any real host.
    const importModuleDynamically = (specifier) => Promise.resolve(locate(specifier, identifier)).then(load);
    modules.set(identifier, new vm.SourceTextModule(code, { identifier, context, importModuleDynamically }));
  }
  const all = [...modules.keys()].map((name) => `import './${name}';`).join('');
  await new vm.SourceTextModule(all, { identifier: 'all', context }).link((specifier, importer) =>
    modules.get(locate(specifier, importer.identifier)),
  );
  return async (name) => (await load(name)).namespace;
}
