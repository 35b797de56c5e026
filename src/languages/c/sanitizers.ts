// The run-time checks of GCC and Clang, which tell where a C or C++ program goes wrong.
import { type Message, message } from '../../core/message';
import type { Command, Environment } from '../../runner/processes/command';

/** Only the checks for what can change an answer: programs that the judges accept overflow and leak all the time. */
export const SANITIZER_OPTIONS: Command = [
  '-O0',
  '-g',
  '-fsanitize=address,bounds,null,return,integer-divide-by-zero',
  '-fno-sanitize-recover=all',
  '-D_GLIBCXX_ASSERTIONS',
];

/** A cached build remembers the folder that it was made in, so traces leave the folder out. */
export const SANITIZER_ENVIRONMENT: Environment = {
  ASAN_OPTIONS: 'detect_leaks=0:handle_abort=1:strip_path_prefix=/build/',
  // The report's own mention of the file is lost when the program's last print did not end its line.
  UBSAN_OPTIONS: 'print_stacktrace=1:strip_path_prefix=/build/',
};

const FAULT = /(?<=: runtime error: ).+|Assertion .+ failed|(?<=what\(\): +)\S.*|(?<=ERROR: AddressSanitizer: )[\w-]+/;

/** The C++ library words its commonest complaints in its own variables. */
const PLAIN_WORDS: readonly (readonly [RegExp, Message])[] = [
  [/__n < this->size\(\)|_M_range_check/, message('an index is out of range')],
  [/!(this->)?empty\(\)/, message('an item is taken from an empty container')],
];

/** The first fault that the output reports, without the addresses that differ from run to run. */
export function sanitizerFault(output: string): Message | string | undefined {
  const fault = FAULT.exec(output)?.[0];
  return fault && (PLAIN_WORDS.find(([cryptic]) => cryptic.test(fault))?.[1] ?? fault);
}
