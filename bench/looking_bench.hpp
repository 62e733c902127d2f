#pragma once

#include <array>
#include <string>
#include <vector>

namespace aqueduct::bench {

struct LookingRequest {
  std::vector<std::string> recordings;      ///< Of people who were only looking.
  std::array<float, 2> screen{1920, 1080};  ///< That they looked at, in their own pixels.
};

/// Prints how often a gaze that means nothing changes a board. Returns the exit status.
int run_looking(const LookingRequest& request);

}  // namespace aqueduct::bench
