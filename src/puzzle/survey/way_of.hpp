#pragma once

#include <cstddef>
#include <span>

#include <aqueduct/puzzle/moving_part.hpp>
#include <aqueduct/puzzle/survey.hpp>
#include <aqueduct/puzzle/way.hpp>

namespace aqueduct::puzzle {

Way way_of(const FlowSurvey& survey, std::span<const MovingPart> parts);

/// How far the water got, in a conduit where it stalled.
Way::Point stop_in(const FlowSurvey& survey, std::size_t conduit,
                   std::span<const MovingPart> parts);

/// Whether it is a valve or a gate, and lets nothing by.
bool is_shut(const Network::Conduit& conduit, std::span<const MovingPart> parts);

}  // namespace aqueduct::puzzle
