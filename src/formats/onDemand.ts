// The exports that need the board parsers. The editor loads this bundle lazily, as most windows never show a board.
export { findBoards, whyNotRead } from '.';
export { editJumps } from './edit/jumps';
export { ALREADY_SAVED, withCases } from './edit/casesFile';
