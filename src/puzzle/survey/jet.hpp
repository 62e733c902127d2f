#pragma once

#include <cstddef>
#include <optional>

#include <aqueduct/puzzle/survey.hpp>

namespace aqueduct::puzzle {

/// Follows the middle of the stream from an open end. Nothing if the water has not landed yet.
std::optional<Jet> follow_jet(const Network& network, const FlowMap& map, std::size_t end);

}  // namespace aqueduct::puzzle
