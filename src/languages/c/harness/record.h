/* The calls that log a C solution's values as it runs. They use extensions that both GCC and Clang have. */
enum { LADDERLENS_POINTER = 5, LADDERLENS_REAL = 8, LADDERLENS_STRUCT = 12 };

/* C cannot list a struct's fields, so a small struct is recorded as if it were an array of ints. */
__attribute__((noinline)) static int ladderlens_tell(int probe, int kind, double number, const void *item, int size) {
  if (!ladderlens_begin(probe)) return 1;
  if (kind < LADDERLENS_POINTER || kind == LADDERLENS_REAL) ladderlens_number(number);
  if (kind == LADDERLENS_STRUCT && size <= LADDERLENS_MOST_VALUES * (int)sizeof(int)) {
    for (int field; size >= (int)sizeof field; size -= sizeof field, item = (const char *)item + sizeof field) {
      __builtin_memcpy(&field, item, sizeof field);
      ladderlens_number(field);
    }
  }
  ladderlens_end();
  return 1;
}

#define LADDERLENS_KIND __builtin_classify_type(ladderlens_item)
#define LADDERLENS_NUMBER \
  __builtin_choose_expr(LADDERLENS_KIND < LADDERLENS_POINTER || LADDERLENS_KIND == LADDERLENS_REAL, ladderlens_item, 0)
#define ladderlens_value(probe, item)                                                                    \
  ({                                                                                                     \
    __auto_type ladderlens_item = item;                                                                  \
    ladderlens_tell(probe, LADDERLENS_KIND, LADDERLENS_NUMBER, &ladderlens_item, sizeof ladderlens_item); \
    ladderlens_item;                                                                                     \
  })
#define ladderlens_truth(probe, item) ladderlens_test(probe, item ? 1 : 0)
#define ladderlens_note ladderlens_value
