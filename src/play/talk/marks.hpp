#pragma once

/// What the store remembers that a player has been taught.
namespace aqueduct::game::mark {

inline constexpr const char* had_the_lesson = "tutorial";
inline constexpr const char* knows_of_leading = "leading";

}  // namespace aqueduct::game::mark
