import { distance } from 'fastest-levenshtein';

/** The candidate that `name` is most likely a misspelling of, if any is close enough. */
export function nearestName(name: string, candidates: Iterable<string>): string | null {
  const wanted = name.toLowerCase();
  let nearest: string | null = null;
  // Swapping two letters counts as two edits.
  let limit = name.length < 4 ? 1 : Math.max(2, Math.floor(name.length / 4));
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - name.length) > limit) continue;
    const edits = distance(wanted, candidate.toLowerCase());
    if (edits > limit || edits >= name.length) continue;
    nearest = candidate;
    limit = edits - 1;
  }
  return nearest;
}
