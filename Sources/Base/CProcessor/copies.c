// For each size and alignment of plain value, Swift emits a routine that copies one, into every module that has such a type.
// The linker keeps any one of them. Were that the one from the AVX2 or AVX-512 kernels, unrelated code would trap on an older
// processor. These definitions are not weak, and so are the ones kept. `scripts/kernels` names any that is missing.

#if defined(__x86_64__)
#include <string.h>

#define COPY(size, alignment)                                                                                      \
  __attribute__((visibility("hidden"))) void *__swift_memcpy##size##_##alignment(void *to, void *from, void *type) { \
    return memmove(to, from, size);                                                                                \
  }

COPY(16, 8) COPY(32, 8) COPY(40, 8) COPY(48, 8) COPY(72, 8) COPY(80, 8) COPY(184, 8) COPY(192, 8)
COPY(32, 16) COPY(48, 16) COPY(64, 16) COPY(97, 16) COPY(128, 16) COPY(256, 16)
#endif
