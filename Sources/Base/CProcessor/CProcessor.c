#include "CProcessor.h"

#include <stdint.h>
#include <sys/mman.h>

bool multiplane_runs_haswell_code(void) {
#if defined(__x86_64__)
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
         __builtin_cpu_supports("fma");
#else
  return false;
#endif
}

bool multiplane_runs_ice_lake_code(void) {
#if defined(__x86_64__)
  return multiplane_runs_haswell_code() && __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
         __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512cd") && __builtin_cpu_supports("avx512vbmi2");
#else
  return false;
#endif
}

void multiplane_prefer_huge_pages(void *start, long length) {
  const uintptr_t page = 2 << 20;
  uintptr_t first = ((uintptr_t)start + page - 1) & ~(page - 1), end = ((uintptr_t)start + length) & ~(page - 1);
  if (first < end) madvise((void *)first, end - first, MADV_HUGEPAGE);
}
