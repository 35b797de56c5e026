/* Calls a solution on each board of boards.txt. This file is valid as both C and C++.
   It is compiled apart from the solution, so that the solution's macros cannot affect it. */
#define _POSIX_C_SOURCE 200809L
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#ifdef _MSC_VER /* Clang with Visual Studio's library. */
#include <io.h>
#include <time.h>
#else
#include <sys/time.h>
#include <unistd.h>
#endif

/* Every argument is passed as a table. A list has one row, and a number has one row with one entry. */
int ladderlens_call(int count, int ***tables, const int *rows, const int *columns);
void ladderlens_flush(void);

#define MOST_ARGUMENTS 16

static char marker[64];
static FILE *channels[2];

/* This runs before the solution's own initialisers, which may reopen the standard streams. */
#ifdef __APPLE__
__attribute__((constructor)) /* GCC on macOS has no constructor priorities. This file is linked first instead. */
#else
__attribute__((constructor(101)))
#endif
static void keep_channels(void) {
  for (int i = 0; i < 2; i++) channels[i] = fdopen(dup(i + 1), "w");
}

static double microseconds(void) {
#ifdef _MSC_VER
  struct timespec now;
  timespec_get(&now, TIME_UTC);
  return now.tv_sec * 1e6 + now.tv_nsec / 1e3;
#else
  struct timeval now;
  gettimeofday(&now, NULL);
  return now.tv_sec * 1e6 + now.tv_usec;
#endif
}

static void report(const char *answer, double start) {
  double elapsed = microseconds() - start;
  ladderlens_flush();
  fflush(NULL);
  fprintf(channels[0], "%s%s\n", marker, answer);
  fprintf(channels[1], "%s%.0fus\n", marker, elapsed);
  for (int i = 0; i < 2; i++) fflush(channels[i]);
}

#ifdef _WIN32
/* When this handler returns, the fault happens again and ends the program as usual. */
static void flush_on_crash(int number) {
  signal(number, SIG_DFL);
  fflush(stdout);
  fflush(stderr);
}
#endif

/* Keeps a crash from losing the lines that the solution printed just before it. */
static void keep_last_prints(void) {
#ifdef _WIN32
  /* Flush in a crash handler, since Windows has no line buffering and its unbuffered output is slow. */
  static const int crashes[] = {SIGSEGV, SIGFPE, SIGILL, SIGABRT};
  for (int i = 0; i < 4; i++) {
    void (*earlier)(int) = signal(crashes[i], flush_on_crash);
    if (earlier != SIG_DFL) signal(crashes[i], earlier); /* The handler in checks.c flushes too. */
  }
#else
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
#endif
}

/* Reads a number and the character after it. Under the sanitizers, fscanf would take most of a check's running time. */
static int read_number(FILE *boards, int *after) {
  int next, sign = 1, number = 0;
  while ((next = getc(boards)) != EOF && next <= ' ') continue;
  if (next == '-') sign = -1, next = getc(boards);
  for (; next >= '0'; next = getc(boards)) number = 10 * number + (next - '0');
  *after = next;
  return sign * number;
}

/* The table is never freed, since a solution in C may free or replace its rows. */
static int **read_table(FILE *boards, int rows, int columns, int *after) {
  int **table = (int **)malloc(rows * sizeof *table);
  for (int row = 0; row < rows; row++) {
    table[row] = (int *)malloc(columns * sizeof **table);
    for (int column = 0; column < columns; column++) table[row][column] = read_number(boards, after);
  }
  return table;
}

int main(void) {
  FILE *boards = fopen("boards.txt", "r");
  if (!boards || fscanf(boards, "%63s", marker) != 1) return 1;
  keep_last_prints();
  report("", microseconds());
  int **tables[MOST_ARGUMENTS], rows[MOST_ARGUMENTS], columns[MOST_ARGUMENTS], count = 0;
  int after;
  /* An argument starts with its number of dimensions, which is not needed here. */
  while (read_number(boards, &after), after != EOF) {
    rows[count] = read_number(boards, &after);
    columns[count] = read_number(boards, &after);
    tables[count] = read_table(boards, rows[count], columns[count], &after);
    count++;
    if (after == ' ') continue;
    char answer[16];
    double start = microseconds();
    snprintf(answer, sizeof answer, "%d", ladderlens_call(count, tables, rows, columns));
    report(answer, start);
    count = 0;
  }
  return 0;
}
