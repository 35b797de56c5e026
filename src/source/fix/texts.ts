// Packs changed copies of a solution into the source texts of one build. In a language with braces, most copies share a
// text, in which a run-time switch picks one (see `switches.ts`). All other copies get a text each.
import chunk from 'lodash/chunk';
import { type TextEdit, applyEdits, overlaps } from '../../core/text';
import type { ParsedSolution } from '../solution';
import { type Arm, Switches, variantsByLine } from './switches';
import type { Bundle, FixSyntax } from './syntax';

/**
 * Many changed copies share one source text. Once their changes add up to about this many characters, a new text is
 * started, since a Java method is limited to 64 KB and GCC slows sharply on long functions.
 */
const ARM_CHARACTERS_IN_A_TEXT = 30_000;
/** About how many characters an `if (VARIANT == n) { … }` adds to the changed code that it wraps. */
const CHARACTERS_AROUND_AN_ARM = 30;
/**
 * A changed copy that cannot share a source text repeats the whole solution. Once such copies total about this many
 * characters, the rest of them are left out.
 */
const LONE_CHARACTERS = 80_000;
const PARTS_OF_A_REFUSED_TEXT = 6;

interface Member {
  readonly copy: number;
  readonly edits: readonly TextEdit[];
  /** The copy's edits, as `if (VARIANT == n)` branches in a shared source text. Absent if it needs its own text. */
  readonly arms?: readonly Arm[];
}

/** Copies that are compiled from one source text. `VARIANT == 1` runs the first, `VARIANT == 2` the next, and so on. */
export type Group = readonly Member[];

/**
 * Where a line of a bundle comes from: `text` is an index into `Bundle.parts`, and `variant` is the number of a changed
 * copy within that part. Variant 0 is the code that all the part's copies share.
 */
interface LineOwner {
  readonly text: number;
  readonly variant: number;
}

/**
 * Joins a bundle's head, parts and tail into one source. For each line, `owners` gives the variant and the index in
 * `parts` that the line came from. The head has index -1.
 */
export function joinBundle({ head, parts, tail }: Bundle): { text: string; owners: LineOwner[] } {
  const all = [head, ...parts, tail];
  const owners = all.flatMap((part, at) => variantsByLine(part).map((variant) => ({ text: at - 1, variant })));
  return { text: all.join('\n'), owners };
}

/** Applies `edits` and the `support` edits, such as loop counters. A support edit that overlaps `edits` is skipped. */
export function withSupport(text: string, edits: readonly TextEdit[], support: readonly TextEdit[]): string {
  return applyEdits(text, [...support.filter((each) => !edits.some((edit) => overlaps(edit, each))), ...edits]);
}

/** Splits the items in order, starting a new part whenever their sizes add up to `most`. */
function splitBySize<Item>(items: readonly Item[], most: number, sizeOf: (item: Item) => number): Item[][] {
  const parts: Item[][] = [];
  let size = Infinity;
  for (const item of items) {
    if (size >= most) [size, parts[parts.length]] = [0, []];
    parts[parts.length - 1].push(item);
    size += sizeOf(item);
  }
  return parts;
}

export class Texts {
  private readonly switches?: Switches;

  constructor(
    private readonly solution: ParsedSolution,
    private readonly fix: FixSyntax,
    private readonly support: readonly TextEdit[],
  ) {
    if (fix.spelling.hasBraces) this.switches = new Switches(solution.root, solution.text, fix.isTyped, support);
  }

  /** Splits the copies into groups that each share one source text. The unchanged copy comes first. */
  async groupsOf(copies: readonly (readonly TextEdit[])[]): Promise<Group[]> {
    const members = copies.map((edits, copy) => ({ copy, edits, arms: this.switches?.armsOf(edits) }));
    if (!this.switches) return members.map((member) => [member]);
    // Sort by position, so that the copies that change the same place get consecutive numbers.
    const place = ({ arms }: Member): number => (arms?.length ? arms[0].start * 1e6 + arms[0].end : -1);
    const shared = splitBySize(
      members.filter(({ arms }) => arms).sort((a, b) => place(a) - place(b)),
      ARM_CHARACTERS_IN_A_TEXT,
      ({ arms = [] }) => arms.reduce((sum, { start, end }) => sum + end - start + CHARACTERS_AROUND_AN_ARM, 0),
    );
    const lone = members.filter(({ arms }) => !arms).slice(0, Math.ceil(LONE_CHARACTERS / this.solution.text.length));
    const groups = await Promise.all(
      [...shared, ...lone.map((member) => [member])].map((each) => this.wellFormed(each)),
    );
    const hasFirst = (group: Group): number => Number(group.some(({ copy }) => copy === 0));
    return groups.flat().sort((a, b) => hasFirst(b) - hasFirst(a));
  }

  textOf(group: Group): string {
    return this.switches && group[0].arms
      ? this.switches.textWith(group.map(({ arms = [] }) => arms))
      : withSupport(this.solution.text, group[0].edits, this.support);
  }

  /**
   * Drops from a group the copies that did not compile. `variants` are their positions in the group, counted from 1.
   * A 0 stands for an error in shared code, which points to no copy. If there are only such errors, the group is split
   * into smaller ones, so that the next build narrows down the culprit.
   */
  without(group: Group, variants: readonly number[]): Group[] {
    if (variants.length === 0) return [group];
    const rest = group.filter((_, at) => !variants.includes(at + 1));
    if (rest.length < group.length) return rest.length > 0 ? [rest] : [];
    return group.length > 1 ? chunk(group, Math.ceil(group.length / PARTS_OF_A_REFUSED_TEXT)) : [];
  }

  /**
   * The groups to build next, given the `refused` lines, on which the compiler reported errors. Empty if no copy's
   * change caused an error. If the error is in code that a group's copies share, the group is normally split, to find
   * the bad change. That may take several builds, so if only one build is left, the group is dropped instead. The first
   * group is split even then, since it holds the unchanged copy.
   */
  afterErrors(
    groups: readonly Group[],
    refused: readonly LineOwner[],
    build: { isFirst: boolean; isNextLast: boolean },
  ): Group[] {
    const variantsIn = (at: number): number[] => refused.flatMap(({ text, variant }) => (text === at ? variant : []));
    const hasSharedError = (at: number): boolean => variantsIn(at).includes(0);
    // If every group still fails in its shared code on a rebuild, the error is in the user's program, not in a change.
    const isProgramsOwn = !build.isFirst && groups.every((_, at) => hasSharedError(at));
    if (isProgramsOwn || !refused.some(({ text }) => text in groups)) return [];
    return groups.flatMap((group, at) =>
      build.isNextLast && at > 0 && hasSharedError(at) ? [] : this.without(group, variantsIn(at)),
    );
  }

  private async wellFormed(group: Group): Promise<Group[]> {
    if ((await this.fix.isWellFormed?.(this.textOf(group))) ?? true) return [group];
    return (await Promise.all(this.without(group, [0]).map((part) => this.wellFormed(part)))).flat();
  }
}
