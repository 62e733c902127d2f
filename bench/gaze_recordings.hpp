#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include <aqueduct/gaze/accuracy_check.hpp>

/// Reads the recordings that docs/figures/dwell.md lists. A file that is missing or malformed
/// throws std::runtime_error.
namespace aqueduct::bench {

constexpr Rect gaze_screen{0, 0, 1920, 1080};

/// A 13-inch tablet at 60 cm.
constexpr float pixels_a_degree = 70;

/// Starts at time 0, at 60 Hz or less, in pixels from the place that was to be looked at.
using Trace = std::vector<gaze::Sample>;
using Traces = std::vector<Trace>;

/// One trace for each target that the files' people stared at.
Traces read_stares(const std::filesystem::path& folder, const std::vector<std::string>& files);

/// One trace for each photograph that those people looked over.
Traces read_views(const std::filesystem::path& folder, const std::vector<std::string>& people);

/// Each person's readings, in the order that they were taken.
std::map<std::string, std::vector<gaze::Reading>> read_offsets(const std::filesystem::path& folder);

}  // namespace aqueduct::bench
