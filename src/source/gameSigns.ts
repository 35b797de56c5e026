// Looks for clues in a program's code as to whether it solves Snakes and Ladders.
import type { ParsedSolution } from './solution';

export interface GameSigns {
  /** The words "snake" and "ladder" both appear somewhere in the file, in English or in Korean. */
  readonly hasBothWords: boolean;
  /** The code mentions 99, 100 or 101, as for a board of 100 cells. */
  readonly hasHundred: boolean;
  readonly rollsDie: boolean;
  /** The program seems to read snakes and ladders, as with `for _ in range(n + m)` or `ladder[x] = y`. */
  readonly readsJumps: boolean;
  /** The program reads a number of test cases, and loops over them. */
  readonly countsCases: boolean;
  /** The program has a queue or a BFS. */
  readonly searches: boolean;
  readonly prints: boolean;
  /** The program steps up, down, left and right, as a search through a maze does. */
  readonly walksGrid: boolean;
  /** The program is a playable game: it rolls at random, has players, or prompts with "Enter…". */
  readonly playsGame: boolean;
}

// These match a loop over a die's faces. The code is first rewritten with a space between tokens: `range ( 1 , 7 )`.
const ROLLS = [
  // `range(1, 7)`, `i = 1; i <= 6` or `[1, 2, 3, 4, 5, 6]`
  / 1 (?:[,;] (?:\w+ ){0,2})?(?:(?:<=|\.\.=?|, 2 , 3 , 4 , 5 ,) 6|(?:<|,|\.\.|until) (?:7|6 \+ 1)) /,
  // `range(6, 0, -1)` or `i = 6; i > 0`
  / 6 (?:, 0 , - ?1|, 5 , 4|downTo 1|; \w+ (?:>= 1|> 0)) /,
  // `range(cell + 1, cell + 7)`
  / \+ 1 [,;] (?:\S+ ){1,12}\+ [67] /,
  // `range(cell - 6, cell):`
  / - ?6 (?:\) )?[,;] \w+ (?:<=? \w+ ;|\) :) /,
  // `for i in range(6): next = cell + i + 1`
  / (?:< 6 ;|\( 6 \) :) (?:\S+ ){1,25}\+ (?:\w+ \+ 1|1 \+ \w+) /,
];
/** A constant for the die's faces: `DICE = 6` or `#define FACES 6`. */
const NAMED_SIX = / (?:([A-Z_]{3,}|\w*(?:[dD]ic?e|[rR]oll|[fF]ace)\w*) =|#define (\w+)) +6 /;
/** Matches a loop over the `n` ladders and `m` snakes together: `range(n + m)`. */
const SUM_OF_COUNTS = / (?:n \+ m|m \+ n) [);]/i;
/** A jump being stored in a table: `ladder[x] = y` or `snakes.put(u, v)`. */
const TABLE_ENTRY =
  / \w+ \[ (?![ijk] )([a-z_]\w*) \] = (?!\1 |true |false )[a-z_]\w* (?:- \1 |(?![[(.+*-]))| \. put \( \w+ , \w+ \) /gi;
/** The steps to a grid's neighbours: `[(0, 1), (1, 0), …]` or `dx[] = {1, -1, 0, 0}`. */
const NEIGHBOURS =
  / (?:0 , (?:\+ )?1|1 , 0|0 , - ?1|- ?1 , 0) [)\]}] , [([{] (?:- ?)?[01] , |[[{(] (?:(?:- ?)?[01] , ){3,}(?:- ?)?[01] [\]})]/;
/** Reading the number of test cases: `cin >> t;` or `tests = int(input())`. */
const READS_CASES =
  / (?:cin >>|, &) (t|tc|q|\w*(?:test|case)\w*) [;)]| (t|tc|q|\w*(?:test|case)\w*) = (?:\S+ ){0,7}(?:\w*input|nextInt|readLine) /i;
/** A loop over a number of test cases that is read on the spot: `for _ in range(int(input())):`. */
const LOOPS_OVER_INPUT = / x?range \( (?:int \( )?\w*input \(/;
const QUEUE = /queue|deque|bfs|^(?:q|shift|LinkedList|heappop|front|rear)$/i;
const PRINTS = /^(?:print\w*|cout|puts|putchar|f?write\w*|log|stdout|out|Print\w*|Fprint\w*)$/;
const RANDOM = /^(?:s?rand|Random|random|randint|randrange)$/i;
const PROMPT = /^\s*(?:\\n)*(?:please )?enter\b/i;

function countsCases(code: string): boolean {
  const name = READS_CASES.exec(code)?.slice(1).join('');
  const loopsOverIt =
    name !== undefined && new RegExp(String.raw` (?:${name} --|<=? ${name} ;|x?range \( ${name} \)) `).test(code);
  return loopsOverIt || LOOPS_OVER_INPUT.test(code);
}

export function gameSignsIn(solution: ParsedSolution): GameSigns {
  const words = solution.tokens.map((token) => token.text);
  const code = ` ${words.join(' ')} `;
  const [, variable, macro] = NAMED_SIX.exec(code) ?? [];
  const withSix = code.replaceAll(` ${variable || macro || '6'} `, ' 6 ');
  const has = (pattern: RegExp): boolean => words.some((word) => pattern.test(word));
  const rollsDie = ROLLS.some((roll) => roll.test(withSix));
  const searches = has(QUEUE);
  // A variable named `player` suggests a playable game, unless the code also has a die loop and a queue.
  const hasPlayers = has(/player/i) && !(rollsDie && searches);
  return {
    hasBothWords: /snake|뱀/i.test(solution.text) && /ladder|사다리/i.test(solution.text),
    hasHundred: solution.mentions('99', '100', '101'),
    rollsDie,
    readsJumps: SUM_OF_COUNTS.test(code) || (solution.mentions('n', 'N') && (code.match(TABLE_ENTRY)?.length ?? 0) > 1),
    countsCases: countsCases(code),
    searches,
    prints: has(PRINTS),
    walksGrid: NEIGHBOURS.test(code),
    playsGame: hasPlayers || has(RANDOM) || solution.strings.some(({ value }) => PROMPT.test(value)),
  };
}
