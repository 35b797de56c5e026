// The standards of C++: what each one added, and which of them are worth trying after an error.
import type { CompileError } from '../../judge/host';
import type { ParsedSolution } from '../../source/solution';
import type { Dialect, Variant } from '../c/build';
import { type Compiler, type Since, has } from '../c/compiler';
import { type Additions, findAddition } from '../shortcomings';

interface Standard extends Additions {
  readonly year: number;
  /** The `-std` option. It uses the draft name, such as `gnu++2a`, which both old and new compilers know. */
  readonly option: string;
  /** The first compiler versions that accept `option`. */
  readonly since: Since;
  /** The first compiler versions that support all of this standard's `names` and `syntax`. */
  readonly completeSince: Since;
}

/**
 * Matches a compiler's error that a name is unknown. The name is one of `names`, or one of `inRanges`, which lists
 * members of `std::ranges` and `std::views`. Both lists are separated by white space.
 */
function unknown(names: string, inRanges = '(?!)'): RegExp {
  const quoted = (list: string): string => `['‘](std::)?(${list.split(/\s+/).join('|')})['’]`;
  const forms = [
    `${quoted(names)} (was not|has not|is not|does not|in namespace)`,
    `(named|undeclared identifier|unknown type name) ${quoted(names)}`,
    `${quoted(inRanges)} (is not a member of|in namespace) ['‘]std::(ranges|views)`,
  ];
  return new RegExp(`^.*?(${forms.join('|')})[^;]*`);
}

export const STANDARDS: readonly Standard[] = [
  {
    year: 2023,
    option: '-std=gnu++2b',
    since: { GCC: 11, Clang: 13 },
    completeSince: { GCC: 15, Clang: 20 },
    names: unknown(
      `format print println unreachable to_underlying byteswap move_only_function and_then or_else append_range
        insert_range push_range assign_range from_range flat_map flat_set`,
      `zip zip_transform enumerate chunk chunk_by slide stride pairwise adjacent cartesian_product repeat join_with
        fold_left fold_right contains find_last to`,
    ),
    // The new syntax is an explicit `this` parameter, as in `[&](this auto &&self)`.
    syntax: { errors: /^expected (identifier before ['‘]this|parameter declarator)/, nodes: ['lambda_expression'] },
  },
  {
    year: 2020,
    option: '-std=gnu++2a',
    since: { GCC: 8, Clang: 6 },
    completeSince: { GCC: 11, Clang: 16 },
    names: unknown(`ranges views span contains starts_with ends_with ssize erase erase_if midpoint lerp popcount
      bit_width bit_ceil bit_floor bit_cast has_single_bit count[lr]_(zero|one) rot[lr] to_array shift_(left|right)
      bind_front numbers consteval constinit (strong|weak)_ordering integral identity cmp_\\w+ in_range`),
    syntax: { errors: /expected|declaration of/, nodes: ['<=>'] },
  },
  {
    year: 2017,
    option: '-std=gnu++1z',
    since: { GCC: 5, Clang: 4 },
    completeSince: { GCC: 9, Clang: 7 },
    names: unknown(`gcd lcm clamp optional nullopt string_view variant apply as_const extract reduce transform_reduce
      (in|ex)clusive_scan from_chars to_chars`),
    // The new syntax: `auto [row, column] = …`, `if (int next = …; next > 0)`, `if constexpr`, `vector seen(n, false)`.
    syntax: {
      errors: /^expected (unqualified-id before ['‘]\[|['‘][()]['’] before)|missing template arguments/,
      nodes: [
        'structured_binding_declarator',
        'init_statement',
        'constexpr',
        'declaration',
        'expression_statement',
        'return_statement',
      ],
    },
  },
];
const CPP14 = '-std=gnu++1y';

/** Options that make Clang accept code that GCC accepts with a warning. */
const AS_GCC_DOES = ['-Wno-c++11-narrowing', '-Wno-register', '-Wno-reserved-user-defined-literal'];

const UNKNOWN_NAME =
  /^['‘]\w+['’] (was not declared|does not name a type)|^(use of undeclared identifier|unknown type name) '\w+'|no member named ['‘]\w+['’](?! in (namespace|the global))/;
const CLASH = /is ambiguous|different kind of (symbol|entity)|^redefinition of/;
/** Names that newer standards have removed from the library, or have turned into keywords. */
const ONLY_IN_OLDER = ['gets', 'random_shuffle', 'auto_ptr', 'bind1st', 'bind2nd', 'concept', 'requires'];

/** On the judge BOJ (GCC 11), `<algorithm>` includes these headers. In a newer GCC it may not, so a retry adds them. */
const BROUGHT_ALONG = ['array', 'cstdint', 'functional', 'tuple', 'unordered_map', 'vector'];
const NAME_BROUGHT_ALONG =
  /['‘](std::)?(array|u?int\d+_t|function|get|make_tuple|tie|tuple|unordered_map|vector)\b|std::(array|tuple)</;

/** The option for this standard, or for the newest one before it that the compiler knows. */
function optionFor(year: number, compiler: Compiler): string {
  return STANDARDS.find((each) => each.year <= year && has(compiler, each.since))?.option ?? CPP14;
}

/** Whether the first error looks like a typo, which no other C++ standard would accept. */
function isTypo([first]: readonly CompileError[], solution: ParsedSolution, triedYear: number): boolean {
  if (!first || solution.mentions(...ONLY_IN_OLDER)) return false;
  if (STANDARDS.some((each) => each.year > triedYear && findAddition(each, solution, first))) return false;
  const isSyntaxError = /^(expected|stray|missing terminating) /.test(first.text);
  return UNKNOWN_NAME.test(first.text) || (isSyntaxError && solution.syntaxErrorLines.length > 0);
}

export const variants: Dialect['variants'] = (compiler, { call, judge }, solution) => {
  const usual = judge.cpp.standard;
  const lenient = judge.cpp.compiler === 'GCC' && compiler.family === 'Clang' ? AS_GCC_DOES : [];
  const variant = (year: number, ...more: string[]): Variant => ({
    options: [optionFor(year, compiler), ...lenient, ...more],
    // A newer standard cannot fix a name clash, such as a global `size` that clashes with C++17's `std::size`.
    mayHelp: (errors) => !isTypo(errors, solution, usual) && !(year > usual && CLASH.test(errors[0]?.text ?? '')),
  });
  if (call) return [variant(usual), variant(2023, '-DLADDERLENS_GLOBAL'), variant(2014)];
  const withOlderLibrary: Variant = {
    options: variant(usual, ...BROUGHT_ALONG.flatMap((header) => ['-include', header])).options,
    mayHelp: ([first]) => solution.mentions('<algorithm>') && NAME_BROUGHT_ALONG.test(first?.text ?? ''),
  };
  return [variant(usual), withOlderLibrary, variant(2023), variant(2020), variant(2014)];
};
