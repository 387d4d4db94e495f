/* How a wrapper takes the place of a C library function, and reaches the real one. */
#pragma once

#ifdef __APPLE__

/* dyld does not redirect the calls of the library that interposes. */
#define REAL(name) name
#define REPLACE(name, wrapper)                                                                \
  __attribute__((used, section("__DATA,__interpose"))) static const void *replace_##name[] = { \
      (const void *)wrapper, (const void *)name}
#define REPLACE_WITH_64(name, wrapper) REPLACE(name, wrapper)

#else

#include <dlfcn.h>

#define REAL(name)                               \
  ({                                             \
    static void *real;                           \
    if (!real) real = dlsym(RTLD_NEXT, #name);   \
    (__typeof__(&name))real;                     \
  })
#define REPLACE(name, wrapper) \
  extern __typeof__(wrapper) replace_##name __asm__(#name) __attribute__((alias(#wrapper), visibility("default")))
/* On 64-bit systems the large-file twin of a function is the same function. */
#define REPLACE_WITH_64(name, wrapper) \
  REPLACE(name, wrapper);              \
  REPLACE(name##64, wrapper)

#endif
