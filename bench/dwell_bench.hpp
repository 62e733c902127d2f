#pragma once

#include <filesystem>

namespace aqueduct::bench {

/// Scores the game's dwell beside three simple rules, on the recordings in the folder.
void score_dwell(const std::filesystem::path& folder);

}  // namespace aqueduct::bench
