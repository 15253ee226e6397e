// Operations on one vector register that Swift's SIMD types lack, or spell in a way that compiles badly. They name no
// instruction, and Clang finds the one for each, in SSE2, AVX and NEON alike.

#pragma once
#include <stdint.h>

#if defined(__AVX512BW__)
#define MP_BYTES 64
#elif defined(__AVX2__)
#define MP_BYTES 32
#else
#define MP_BYTES 16
#endif

typedef float MPFloats __attribute__((ext_vector_type(MP_BYTES / 4)));
typedef int32_t MPInts __attribute__((ext_vector_type(MP_BYTES / 4)));
typedef uint16_t MPWords __attribute__((ext_vector_type(MP_BYTES / 2)));
typedef int16_t MPShorts __attribute__((ext_vector_type(MP_BYTES / 2)));
typedef uint8_t MPBytes __attribute__((ext_vector_type(MP_BYTES)));
typedef uint32_t MPWideWords __attribute__((ext_vector_type(MP_BYTES / 2)));
typedef uint16_t MPWideBytes __attribute__((ext_vector_type(MP_BYTES)));
typedef int32_t MPFourInts __attribute__((ext_vector_type(4)));

#define MP_INLINE static inline __attribute__((always_inline))
#define MP_AS(type, value) __builtin_convertvector(value, type)

MP_INLINE MPFloats multiplane_add(MPFloats a, MPFloats b) { return a + b; }
MP_INLINE MPFloats multiplane_subtract(MPFloats a, MPFloats b) { return a - b; }
MP_INLINE MPFloats multiplane_multiply(MPFloats a, MPFloats b) { return a * b; }
MP_INLINE MPFloats multiplane_divide(MPFloats a, MPFloats b) { return a / b; }
MP_INLINE MPFloats multiplane_greater(MPFloats a, MPFloats b) { return a > b ? a : b; }
MP_INLINE MPFloats multiplane_lesser(MPFloats a, MPFloats b) { return a < b ? a : b; }
MP_INLINE MPInts multiplane_is_less(MPFloats a, MPFloats b) { return a < b; }
MP_INLINE MPBytes multiplane_add_saturating(MPBytes a, MPBytes b) { return __builtin_elementwise_add_sat(a, b); }

MP_INLINE MPBytes multiplane_average(MPBytes a, MPBytes b) {
  return MP_AS(MPBytes, (MP_AS(MPWideBytes, a) + MP_AS(MPWideBytes, b) + 1) >> 1);
}

MP_INLINE MPWords multiplane_multiply_high(MPWords a, MPWords b) {
  return MP_AS(MPWords, MP_AS(MPWideWords, a) * MP_AS(MPWideWords, b) >> 16);
}

/// Copies 64 bytes to the start of a cache line, past the cache. Call `multiplane_finish_streaming` before another thread
/// reads them.
MP_INLINE void multiplane_stream_line(void *target, const void *source) {
  for (int offset = 0; offset < 64; offset += MP_BYTES) {
    MPInts value;
    __builtin_memcpy(&value, (const char *)source + offset, MP_BYTES);
    __builtin_nontemporal_store(value, (MPInts *)((char *)target + offset));
  }
}

/// The sums of the products of neighbouring lanes.
MP_INLINE MPInts multiplane_multiply_pairs(MPShorts a, MPShorts b) {
  return MP_AS(MPInts, a.even) * MP_AS(MPInts, b.even) + MP_AS(MPInts, a.odd) * MP_AS(MPInts, b.odd);
}

/// The even lanes of one vector and then of another, and likewise the odd ones.
MP_INLINE MPFourInts multiplane_evens(MPFourInts a, MPFourInts b) { return __builtin_shufflevector(a, b, 0, 2, 4, 6); }
MP_INLINE MPFourInts multiplane_odds(MPFourInts a, MPFourInts b) { return __builtin_shufflevector(a, b, 1, 3, 5, 7); }

#undef MP_AS
#undef MP_BYTES
#undef MP_INLINE
