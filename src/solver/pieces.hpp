#pragma once

#include <algorithm>
#include <vector>

#include <aqueduct/puzzle/board.hpp>
#include <aqueduct/puzzle/description.hpp>

namespace aqueduct::solver {

inline bool has_alike(const std::vector<puzzle::Piece>& pieces, const puzzle::Piece& piece) {
  return std::ranges::any_of(pieces,
                             [&](const puzzle::Piece& one) { return lies_like(one, piece); });
}

inline bool has_dock(const puzzle::Level& level) {
  return std::ranges::any_of(level.dock, [](puzzle::DockSlot slot) { return slot.count > 0; });
}

/// Among its own pipes or in its dock.
template <typename Test>
bool has_kind(const puzzle::Level& level, Test passes) {
  return std::ranges::any_of(level.pipes, passes, &puzzle::Piece::kind) ||
         std::ranges::any_of(level.dock, passes, &puzzle::DockSlot::kind);
}

inline bool has_door(const puzzle::Level& level, puzzle::Door door) {
  return has_kind(level, [door](puzzle::Kind kind) { return description_of(kind).door == door; });
}

/// Whether water may come to lie anywhere but in a pipe, or brine in one.
inline bool can_pool(const puzzle::Level& level) {
  return !level.terrain.empty() ||
         std::ranges::count(level.sources, water::Liquid::brine, &puzzle::Source::liquid) > 0 ||
         has_kind(level, [](puzzle::Kind kind) { return !is_pipe(kind); });
}

inline bool needs_fish(const puzzle::Level& level) {
  return std::ranges::any_of(level.reservoirs, [](const auto& one) { return one.fish > 0; });
}

inline bool can_be_spoiled(const puzzle::Level& level) {
  return std::ranges::any_of(level.reservoirs,
                             [](const auto& one) { return one.wants.has_value(); });
}

}  // namespace aqueduct::solver
