/* Gives a solution what LeetCode includes. With LADDERLENS_FEW_HEADERS it may define `y1`, `bool` and the like. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifndef LADDERLENS_FEW_HEADERS
#include <assert.h>
#include <ctype.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#endif

#define main ladderlens_own_main
#include "solution.c"
#undef int

void ladderlens_flush(void) {}

int ladderlens_call(int **ladderlens_board, int ladderlens_side) {
  int ladderlens_widths[ladderlens_side];
  for (int ladderlens_row = 0; ladderlens_row < ladderlens_side; ladderlens_row++) {
    ladderlens_widths[ladderlens_row] = ladderlens_side;
  }
  return LADDERLENS_ENTRY(ladderlens_board, ladderlens_side, ladderlens_widths);
}
