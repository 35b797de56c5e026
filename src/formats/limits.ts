import { type Message, message } from '../core/message';

const MEGABYTE = 1024 * 1024;

export const MAX_DOCUMENT_BYTES = 20 * MEGABYTE;
export const MAX_SIDE = 1000;
/** A text longer than this is searched for pasted examples only if it mentions the game. That keeps typing quick. */
export const MAX_PASTE_CHARACTERS = 100_000;
/** How deep JSON's arrays and objects may be nested. */
export const MAX_NESTING = 200;
/** Half a million boards and their answers fit in a gigabyte of memory. */
export const MAX_BOARDS_IN_A_FILE = 500_000;
/** Further errors in one board are dropped, since a huge matrix could have a million wrong entries. */
export const MAX_FAULTS_PER_BOARD = 20;

export const TOO_LARGE: Message = message(
  'This file is larger than {0} MB, the most that is read.',
  MAX_DOCUMENT_BYTES / MEGABYTE,
);
export const TOO_WIDE: Message = message('This board has more than {0} cells a side, the most that is read.', MAX_SIDE);
export const TOO_MANY: Message = message(
  'This file has more than {0} boards, the most that is read.',
  MAX_BOARDS_IN_A_FILE,
);
export const TOO_DEEP: Message = message('This JSON is nested more than {0} deep, the most that is read.', MAX_NESTING);
