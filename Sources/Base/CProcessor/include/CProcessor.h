#pragma once
#include <stdbool.h>

#include "Registers.h"

/// Whether this processor runs code built for Haswell.
bool multiplane_runs_haswell_code(void);

/// Whether it also has AVX-512 with VBMI2, as Ice Lake and Zen 4 do. Earlier ones lower their clock for such wide vectors.
bool multiplane_runs_ice_lake_code(void);

/// Asks for the memory at an address to be brought into the cache. Any address is safe.
static inline void multiplane_prefetch(const void *address) { __builtin_prefetch(address); }

/// Orders this thread's streamed stores before its later ones.
static inline void multiplane_finish_streaming(void) {
#if defined(__x86_64__)
  __builtin_ia32_sfence();
#endif
}

/// Asks for huge pages within a block that has yet to be written. With small ones, each row of a tile needs an entry of
/// its own in the processor's cache of addresses.
void multiplane_prefer_huge_pages(void *start, long length);
