#pragma once

#include <cstdlib>

namespace aqueduct {

inline bool wants_long_tests() {
  return std::getenv("AQUEDUCT_LONG_TESTS") != nullptr;
}

/// How many cases a sweep should try.
inline int sweep_size(int quick, int whole) {
  return wants_long_tests() ? whole : quick;
}

}  // namespace aqueduct
