/** `Facts.edges`, as a list for each source. */
export class EdgeIndex {
  /** For each node: its first edge plus one, or 0. */
  private readonly heads: Int32Array;
  private readonly links: number[] = [];
  private readonly edges: number[];

  constructor(edges: readonly number[], nodeCount: number) {
    this.heads = new Int32Array(nodeCount);
    this.edges = [];
    for (let at = 0; at < edges.length; at += 3) this.add(edges[at], edges[at + 1], edges[at + 2]);
  }

  add(source: number, condition: number, target: number): void {
    this.edges.push(condition, target);
    this.heads[source] = this.links.push(this.heads[source]);
  }

  first(source: number): number {
    return this.heads[source] - 1;
  }

  next(edge: number): number {
    return this.links[edge] - 1;
  }

  condition(edge: number): number {
    return this.edges[edge * 2];
  }

  target(edge: number): number {
    return this.edges[edge * 2 + 1];
  }
}
