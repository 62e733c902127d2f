#pragma once

#include <filesystem>

namespace aqueduct::bench {

/// Scores the accuracy check, and an offset learned from selections, on the folder's recordings.
void score_corrections(const std::filesystem::path& folder);

}  // namespace aqueduct::bench
