// The format of a recording, which is the same for every language and is plain JSON. A site is a place in the user's
// program that is watched, and an event is one thing that happened there.

/** An index into `SiteTable.sites`. */
export type SiteId = number;
/** An index into `SiteTable.variables`. */
export type VariableId = number;

/** A span of the user's text. Offsets are counted after CRLF has become LF and any byte order mark is removed. */
export interface SourceSpan {
  readonly start: number;
  readonly end: number;
  /** Counted from 1. */
  readonly line: number;
  readonly text: string;
}

export interface Expression extends SourceSpan {
  /** Every variable that it mentions, at any depth. */
  readonly variables: readonly VariableId[];
  /** The sites within the expression, at any depth, outer ones first. `return` sites are left out. */
  readonly sites: readonly SiteId[];
}

export type Collection = 'queue' | 'stack' | 'heap' | 'set' | 'map';

/** A variable of the user's program. Fields count too: `cells[i].dist` is one variable, whatever `i` is. */
export interface Variable {
  readonly name: string;
  /** The function that the variable is local to. Absent for a global, and for a field such as `this.dist`. */
  readonly function?: SiteId;
  /** From the variable's type or a call such as `heappush`. Absent for a plain array or list. A deque is a queue. */
  readonly collection?: Collection;
  /** For a parameter: the variable that is passed for it, if every call passes the same one. */
  readonly sameAs?: VariableId;
}

/** What happens at a watched place. Below, `keys` and `values` are fields of `RecordedEvent`, not of `Site`. */
export type SiteKind =
  /** `variable` now has `values`. */
  | 'assign'
  /** `variable[keys]` gave `values`. A map's or a list's `get` also counts as a read. */
  | 'read'
  /** `variable[keys]` now has `values`. A map's `put` also counts as a store. */
  | 'store'
  /** `values` is [1] if `variable` contains `keys`, else [0]. `x not in s` is recorded just like `x in s`. */
  | 'contains'
  /** `values` went into the set `variable`. C++'s `insert` of a key and a value into a map also counts as an add. */
  | 'add'
  /** `values` was pushed onto the queue, stack, heap or list `variable` (or `variable[keys]`). */
  | 'put'
  /**
   * `values` was popped from a queue, stack, heap or list. For C++'s `q.front(); q.pop();`, this event is moved before
   * the `peek`, so that the work on an item starts with a `take` in every language.
   */
  | 'take'
  /** `values` is the next item of a queue, stack, heap or list, which was read but not removed. */
  | 'peek'
  /** One test in a condition, such as `a < b` in `a < b && ok`. `values` is [1] or [0], and `keys` holds a and b. */
  | 'test'
  /** The whole condition of an `if` or of a conditional expression, after its tests. `values` is [1] or [0]. */
  | 'branch'
  /**
   * A loop was entered, began an iteration or was left: `values` holds that `LoopStep`. The site's `value` is the
   * loop's condition. For `for x in items`, its `value` and its `variable` are both `items`.
   */
  | 'loop'
  | 'break'
  | 'continue'
  /** A function was entered. An `assign` follows for each parameter. */
  | 'function'
  /** A function ended, giving `values`. */
  | 'return'
  /** A call of one of the program's own functions returned `values`. A call whose result is unused gives no event. */
  | 'call'
  /** `values` was printed. */
  | 'print';

export const LoopStep = { entered: 0, iterated: 1, left: 2 } as const;

/** How an assignment is written: `update` is `+=` or `++`, and `loop` sets a loop's own variable. */
export type AssignmentForm = 'plain' | 'update' | 'loop' | 'parameter' | 'input';

/** A function, loop or branch that encloses some watched place in the program. */
export interface Enclosure {
  readonly site: SiteId;
  /** For a branch: true in the "then" part, false in the "else" part. Its condition is not inside the branch. */
  readonly arm?: boolean;
}

/** A watched place in the program. The span of a function, a loop or a branch is the whole construct. */
export interface Site extends SourceSpan {
  readonly id: SiteId;
  readonly kind: SiteKind;
  readonly variable?: VariableId;
  /** The operands, such as `r` and `c` in `board[r][c]`, `a` and `b` in `a < b`, or the arguments of a call. */
  readonly keys: readonly Expression[];
  /** The expression that is assigned, returned, printed, tested and so on. In `a, b = f()`, both sites get `f()`. */
  readonly value?: Expression;
  /** The functions, loops and branches around this site, outermost first. */
  readonly within: readonly Enclosure[];
  /** The innermost statement that holds it. */
  readonly statement: Pick<SourceSpan, 'start' | 'end'>;
  readonly form?: AssignmentForm;
  /** For a loop: every variable that its code mentions, even in library calls, which are not recorded. */
  readonly mentions?: readonly VariableId[];
  /** For a comparison: `==`, `!=`, `<`, `<=`, `>` or `>=`. For an update: `+`, `-` and so on. */
  readonly operator?: string;
  /** For a put, take or peek: which end of the collection it uses, if known. `popleft` uses the front. */
  readonly side?: 'front' | 'back';
  /** For a call: the `function` site that it calls. */
  readonly callee?: SiteId;
  /** The function's name, for a call or a named function. */
  readonly name?: string;
}

/** What is known of a program without running it. */
export interface SiteTable {
  readonly sites: readonly Site[];
  readonly variables: readonly Variable[];
}

/** The value recorded for a floating-point infinity, which JSON cannot hold. */
export const INFINITE = Number.MAX_SAFE_INTEGER;

/** A recorded value. Booleans are 1 or 0, long strings are cut, and `null` also covers None, undefined and NaN. */
export type Value = number | string | null;

/**
 * One thing that the program did. Events are in order of completion, so `x = a[i]` is a read and then an assign.
 * A small tuple or object is logged as its parts, eight at most. A collection of over eight items is not logged at all.
 */
export interface RecordedEvent {
  readonly site: SiteId;
  readonly keys: readonly Value[];
  readonly values: readonly Value[];
  /** Which function call the event happened in. Calls are numbered from 1 as they start, and 0 is the top level. */
  readonly frame: number;
}

export interface Recording {
  /**
   * The events, in order of execution. If the program crashed on `a[i]`, the last event is that access, with its `i`.
   * A loop that only fills a table, as with `dist[i] = -1`, is recorded for just its first 1,000 iterations.
   */
  readonly events: readonly RecordedEvent[];
  /** Whether the program was stopped at the limit on events. Its output then says nothing about its answer. */
  readonly isCutShort: boolean;
}
