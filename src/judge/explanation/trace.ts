// The steps of a recorded run, indexed by their place in the code (`Site`) and by variable.
import { PROBLEMS } from '../../core/problems';
import { type Target, isCalledAsFunction } from '../../core/target';
import type {
  Expression,
  RecordedEvent,
  Recording,
  Site,
  SiteKind,
  SiteTable,
  Value,
} from '../../source/record/events';
import { groupBy } from './groups';

export interface Step extends Omit<RecordedEvent, 'site'> {
  readonly index: number;
  readonly site: Site;
  /** Set only on a step that `dataFlow.ts` invents for passing a value to a function: the argument that is passed. */
  readonly argument?: Expression;
}

/** A recorded value as a number, or NaN. A string such as "12" counts, since some programs keep cells as strings. */
export function numberOf(value: Value | undefined): number {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && /^\s*-?\d+\s*$/.test(value) ? Number(value) : NaN;
}

export function sameValues(a: readonly Value[], b: readonly Value[]): boolean {
  return a.length === b.length && a.every((value, index) => value === b[index]);
}

export function is({ site }: Step, ...kinds: SiteKind[]): boolean {
  return kinds.includes(site.kind);
}

export function isWithin(site: Site, outer: Site): boolean {
  return site.within.some((enclosure) => enclosure.site === outer.id);
}

export function variablesUsedBy({ keys, value, variable, kind, form }: Site): number[] {
  return [
    ...[...keys, value].flatMap((expression) => expression?.variables ?? []),
    ...(variable !== undefined && (kind !== 'assign' || form === 'update') ? [variable] : []),
  ];
}

/** For a parameter that is always passed the same variable, that variable's id. Any other id stays as it is. */
export function canonical({ variables }: SiteTable, variable = -1): number {
  return variables[variable]?.sameAs ?? variable;
}

export class Trace {
  readonly steps: readonly Step[];
  readonly bySite: ReadonlyMap<Site, readonly Step[]>;
  readonly byVariable: ReadonlyMap<number, readonly Step[]>;
  /** What was recorded before the board that is being explained, such as the program's work on earlier boards. */
  readonly earlier: readonly RecordedEvent[];
  readonly isCutShort: boolean;
  /**
   * The step that gave the answer: a function's last `return`, or a whole program's last print that could be an answer.
   * Undefined if there is none, or if the recording was cut short.
   */
  readonly answerStep: Step | undefined;

  constructor(
    readonly target: Target,
    readonly siteTable: SiteTable,
    { events, isCutShort }: Recording,
    earlierCases = 0,
  ) {
    // A file may call its function on test boards of its own first, so the judge's call is the last one.
    const names = PROBLEMS[target.problem].entry?.names ?? [];
    const isEntry = ({ kind, name = '' }: Site): boolean => kind === 'function' && names.includes(name);
    // A printed string counts as an answer only if it has a digit, which excludes line breaks and separators.
    const isAnswer = (site: Site, [value]: readonly Value[]): boolean =>
      site.kind === 'print' && (typeof value !== 'string' || /\d/.test(value));
    const answers = events.flatMap(({ site, values }, index) => (isAnswer(siteTable.sites[site], values) ? index : []));
    const call = isCalledAsFunction(target)
      ? events.findLastIndex(({ site }) => isEntry(siteTable.sites[site]))
      : (answers[earlierCases - 1] ?? -1) + 1;
    this.earlier = events.slice(0, Math.max(0, call));
    this.steps = events.slice(Math.max(0, call)).map(({ site, keys, values, frame }, index) => {
      return { index, site: siteTable.sites[site], keys, values, frame };
    });
    this.bySite = groupBy(this.steps, ({ site }) => site);
    this.byVariable = groupBy(this.steps, ({ site }) => this.variableOf(site));
    this.isCutShort = isCutShort;
    const answering = (step: Step): boolean =>
      isCalledAsFunction(target) ? is(step, 'return') : isAnswer(step.site, step.values);
    this.answerStep = isCutShort ? undefined : this.steps.findLast(answering);
  }

  /**
   * The id of the variable that a site uses, or a negative number if there is none. A parameter shares the id of a
   * variable that every call passes for it. So if `seen` is always passed as `visited`, `visited[cell]` gets the id of
   * `seen`. But `visited = …` changes only the parameter, so it keeps the parameter's own id.
   */
  variableOf({ id, variable, kind }: Site): number {
    if (variable === undefined) return -1 - id;
    return kind === 'assign' ? variable : canonical(this.siteTable, variable);
  }

  /** The sites of a kind that enclose a site, innermost first. */
  enclosing(site: Site, kind: SiteKind): Site[] {
    const around = site.within.map((enclosure) => this.siteTable.sites[enclosure.site]);
    return around.filter((outer) => outer.kind === kind).reverse();
  }

  lastOf(site: Site, before: Step): Step | undefined {
    return this.bySite.get(site)?.findLast(({ index }) => index < before.index);
  }

  /** The latest evaluation, before `step`, of the condition of the innermost `if` around it. */
  guardOf(step: Step): Step | undefined {
    const branch = this.enclosing(step.site, 'branch').at(0);
    return branch && this.lastOf(branch, step);
  }
}
