export function casesFileOf(solutionPath: string): string {
  return `${solutionPath.replace(/(?<=[^/\\])\.[^./\\]*$/, '')}.cases.json`;
}
