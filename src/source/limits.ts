/** A longer file is neither parsed nor checked. */
export const MOST_SOURCE_KILOBYTES = 1024;
