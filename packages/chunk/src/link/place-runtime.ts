import { reach } from '../walk.js';
import { addDraft, type Linking } from './draft.js';

/** Up to this many chunks, copies of the small runtime cost less than a file of its own. */
const MAX_RUNTIME_COPIES = 4;

/** Chooses the one chunk that holds the runtime, unless each chunk can have a copy. */
export function placeRuntime(linking: Linking): void {
  const { layout, deferred } = linking.arrangement;
  const users = [...new Set([...deferred].map((module) => layout.groupOf(module)))];
  // Waiting modules resume in the order in which they began to wait, which takes one counter for all.
  const needsOneCounter = [...deferred].some((module) => linking.survey.isAsync[module]);
  if (users.length <= (needsOneCounter ? 1 : MAX_RUNTIME_COPIES)) return;
  const host = findHost(linking, users);
  linking.runtimeDraft = host === undefined ? addDraft(linking, { name: 'runtime' }) : linking.draftOfGroup.get(host)!;
}

/** A user that has run before each of the others anyway saves them a request. */
function findHost({ arrangement: { layout }, survey }: Linking, users: readonly number[]): number | undefined {
  let candidates = users;
  for (const user of users) {
    const imports = new Set(layout.importsOf(user));
    candidates = candidates.filter((group) => group === user || imports.has(group));
  }
  return candidates.find(
    (group) =>
      !layout.members.get(group)!.some((module) => survey.roots.has(module)) &&
      !reach(layout.importsOf(group), (other) => layout.importsOf(other)).has(group),
  );
}
