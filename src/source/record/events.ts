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
  /** Every site within it, at any depth, outer ones first. */
  readonly sites: readonly SiteId[];
}

export type Collection = 'queue' | 'stack' | 'heap' | 'set' | 'map';

/** One name in one scope. `this.dist` is one variable, and so is `cells[i].dist` for all i. */
export interface Variable {
  readonly name: string;
  /** The `function` site that it is local to. */
  readonly function?: SiteId;
  /** The kind of collection that its declared type shows. Absent for an array or a list. A deque counts as a queue. */
  readonly collection?: Collection;
  /** If every call passes the same variable for this parameter, that variable. */
  readonly sameAs?: VariableId;
}

/** The kinds of site. The comment on each says what its events hold. */
export type SiteKind =
  /** `variable` now has `values`. */
  | 'assign'
  /** `variable[keys]` gave `values`. A map's or a list's `get` also counts as a read. */
  | 'read'
  /** `variable[keys]` now has `values`. A map's `put` also counts as a store. */
  | 'store'
  /** `values` is [1] if `variable` holds `keys`, else [0], also where the text says `not in`. */
  | 'contains'
  /** `values` went into the set `variable`. C++'s `insert` of a key and a value into a map also counts as an add. */
  | 'add'
  /** `values` went into a queue, stack, heap or list: `variable`, or `variable[keys]`. */
  | 'put'
  /**
   * `values` was removed from a queue, stack, heap or list. After `front()` and `pop()` in C++, this event is moved
   * before the peek.
   */
  | 'take'
  /** `values` is the next item of a queue, stack, heap or list, which was read but not removed. */
  | 'peek'
  /**
   * One operand of `and`, `or` or `not`, or a whole condition without them. `values` is [1] or [0], and `keys` holds
   * what was compared.
   */
  | 'test'
  /** The whole condition of an `if` or of a conditional expression, after its tests. `values` is [1] or [0]. */
  | 'branch'
  /**
   * `values` holds one `LoopStep`. In a for-each loop, the site's `variable` and `value` are the collection. In any
   * other loop, `value` is the condition.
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

/** How an `assign` or a `store` is written. `update` is `+=` or `++`; `loop` is a loop's own variable. */
export type AssignmentForm = 'plain' | 'update' | 'loop' | 'parameter' | 'input';

/** A `function`, `loop` or `branch` site around another site. */
export interface Enclosure {
  readonly site: SiteId;
  /** For a branch: `true` where its condition held. A condition is within its loop, but not within its branch. */
  readonly arm?: boolean;
}

/** A watched place in the program. The span of a function, a loop or a branch is the whole construct. */
export interface Site extends SourceSpan {
  readonly id: SiteId;
  readonly kind: SiteKind;
  readonly variable?: VariableId;
  /** The indices, the key, the sides of a comparison, or a call's arguments. */
  readonly keys: readonly Expression[];
  /**
   * What is assigned, stored, put, returned, printed or tested. Each target of `a, b = f()` has the whole right side.
   */
  readonly value?: Expression;
  /** Outermost first. */
  readonly within: readonly Enclosure[];
  /** The innermost statement that holds it. */
  readonly statement: Pick<SourceSpan, 'start' | 'end'>;
  readonly form?: AssignmentForm;
  /** For a loop: every variable that its code mentions, even in library calls, which are not recorded. */
  readonly mentions?: readonly VariableId[];
  /** For a comparison: `==`, `!=`, `<`, `<=`, `>` or `>=`. For an update: `+`, `-` and so on. */
  readonly operator?: string;
  /** For a put, take or peek: the end that the method works on, if its name tells. */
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

/**
 * A recorded value. A truth value is 1 or 0, a string keeps only its start, and `null` is None, null, undefined or NaN.
 */
export type Value = number | string | null;

/**
 * One thing that the program did, recorded once it is done, so that `x = a[i]` is a read and then an assign.
 * A pair, tuple, struct, object or collection is flattened to its first eight values. A longer collection has none.
 */
export interface RecordedEvent {
  readonly site: SiteId;
  readonly keys: readonly Value[];
  readonly values: readonly Value[];
  /** Tells apart the calls of functions: they are numbered as they start, and 0 is outside of any. */
  readonly frame: number;
}

export interface Recording {
  /**
   * If a read or a store crashed, it is the last event, and has its keys. Of a loop that only fills a table, just the
   * first 1,000 iterations are recorded.
   */
  readonly events: readonly RecordedEvent[];
  /** The copy reached the limit on events and stopped itself, so its run says nothing about the answer. */
  readonly isCutShort: boolean;
}
