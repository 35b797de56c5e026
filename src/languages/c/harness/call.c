/* Includes LeetCode's headers. LADDERLENS_FEW_HEADERS omits some, so that a solution can define `y1` or `bool`. */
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

int ladderlens_call(int ladderlens_count, int ***ladderlens_tables, const int *ladderlens_rows, const int *ladderlens_columns) {
  return LADDERLENS_ENTRY(LADDERLENS_ARGUMENTS);
}
