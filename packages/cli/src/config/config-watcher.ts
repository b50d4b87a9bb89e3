import { readFileSync, watchFile } from 'node:fs';

const POLL_INTERVAL = 100;

/** Says when the text of a config's files has changed. They are few, so polling costs nothing and misses nothing. */
export class ConfigWatcher {
  readonly #texts = new Map<string, string | undefined>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get isEmpty(): boolean {
    return this.#texts.size === 0;
  }

  add(path: string): void {
    if (this.#texts.has(path)) return;
    this.#texts.set(path, readText(path));
    const check = (): void => {
      const text = readText(path);
      // Gone or empty: an editor is in the middle of saving it.
      if (!text || text === this.#texts.get(path)) return;
      this.#texts.set(path, text);
      this.#onChange();
    };
    watchFile(path, { interval: POLL_INTERVAL }, check);
    // Polling starts a moment later, and would miss a change before then.
    setTimeout(check, POLL_INTERVAL);
  }
}

function readText(path: string): string | undefined {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return undefined;
  }
}
