#pragma once
#include <stdbool.h>

/// Whether this processor runs code built for Haswell.
bool multiplane_runs_haswell_code(void);
