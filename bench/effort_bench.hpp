#pragma once

#include <string>

namespace aqueduct::bench {

struct EffortRequest {
  std::string level;  ///< Empty for the campaign.
  std::string way;    ///< Empty for the usual targets, or for every way through the campaign.
  bool lists_levels = false;
};

/// Prints a level's script, or the campaign's table. Returns the exit status.
int run_effort(const EffortRequest& request);

}  // namespace aqueduct::bench
