import { type Message, message } from '../core/message';

const MEGABYTE = 1024 * 1024;

export const MAX_DOCUMENT_BYTES = 20 * MEGABYTE;
export const MAX_SIDE = 1000;
/** A longer text that does not name the game is not searched for pasted examples, to keep typing in it quick. */
export const MAX_PASTE_CHARACTERS = 100_000;
/** How deep JSON's arrays and objects may be nested. */
export const MAX_NESTING = 200;
/** Half a million boards and their answers fit in a gigabyte. */
export const MAX_BOARDS_IN_A_FILE = 500_000;
/** A board that is wrong throughout is not worth a million diagnostics. */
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
