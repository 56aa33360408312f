// Collecting timings and printing them as Markdown.

/** The measurements, sorted. */
export async function sample(runs: number, measure: (run: number) => Promise<number>): Promise<number[]> {
  const values: number[] = [];
  for (let run = 0; run < runs; run++) values.push(await measure(run));
  return values.sort((a, b) => a - b);
}

export function median(sorted: number[]): number {
  return sorted[sorted.length >> 1] ?? Number.NaN;
}

export function ms(milliseconds: number): string {
  return `${milliseconds.toFixed(milliseconds < 100 ? 1 : 0)} ms`;
}

export function megabytes(bytes: number): string {
  return `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

export function spread(sorted: number[]): string {
  return `${ms(median(sorted))} (worst ${ms(Math.max(...sorted))})`;
}

export function row(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export function header(title: string, ...columns: string[]): void {
  console.log(`\n### ${title}\n`);
  row(...columns);
  row(...columns.map(() => "---"));
}
