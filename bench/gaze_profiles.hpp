#pragma once

#include "gaze_recordings.hpp"

namespace aqueduct::bench {

/// The library's constants are chosen on the first. The second is for reporting only.
enum class Half { tuned_on, held_out };

/// One kind of player and tracker.
struct GazeProfile {
  std::string name;
  Traces stares;  ///< Each means the target at its origin, for three seconds.
  Traces views;   ///< Each means nothing.
};

std::vector<GazeProfile> gaze_profiles(const std::filesystem::path& folder, Half half);

}  // namespace aqueduct::bench
