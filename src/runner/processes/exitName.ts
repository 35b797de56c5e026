import type { Ending } from './supervised';

/** Where other systems end a program with a signal, Windows gives it one of these exit codes. */
const WINDOWS_CRASHES: Readonly<Record<number, string>> = {
  0x80000003: 'breakpoint',
  0xc0000005: 'access violation',
  0xc0000017: 'out of memory',
  0xc000001d: 'illegal instruction',
  0xc0000094: 'integer division by zero',
  0xc0000095: 'integer overflow',
  0xc00000fd: 'stack overflow',
  0xc0000135: 'a DLL is missing',
  0xc0000139: 'a DLL is of the wrong version',
  0xc0000374: 'heap corruption',
  0xc0000409: 'abort or stack buffer overrun',
};

export function exitName(exit: Ending['exit']): string {
  if (typeof exit !== 'number') return exit;
  const crash = WINDOWS_CRASHES[exit >>> 0];
  return crash ? `${crash}, exit ${exit}` : `exit ${exit}`;
}
