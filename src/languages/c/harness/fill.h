/* Sets each byte of an uninitialised local to 1 if the environment has LADDERLENS_FILL_<index>, else to 0.
   This file includes nothing, since a header could take a name that the solution uses. */
#define LADDERLENS_FILL(index, variable) \
  __builtin_memset(&variable, ladderlens_getenv("LADDERLENS_FILL_" #index) != 0, sizeof variable)

#define LADDERLENS_TEXT(name) #name
#define LADDERLENS_GETENV(prefix) __asm__(LADDERLENS_TEXT(prefix) "getenv")
char *ladderlens_getenv(const char *) LADDERLENS_GETENV(__USER_LABEL_PREFIX__);
