#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <vector>

#include <aqueduct/puzzle/loss.hpp>

namespace aqueduct::puzzle {

/// The evidence of a lost run, and a finding for each of the three ways to lose water.
struct Inquest {
  struct Finding {
    Cause cause = Cause::open_end;
    Vec2 place;
    Cell cell;
  };

  Finding held_back() const;
  Finding spilled() const;
  Finding misdirected() const;

  /// A bad joint that let out much water. Whatever else went wrong may have followed from that.
  std::optional<Finding> leak() const;

  /// A shut valve, or with `gates` a gate too, that keeps water from a reservoir which is short.
  std::optional<Finding> shut_door(bool gates) const;

  /// Why the water stalled in that conduit.
  Finding stall_in(std::size_t conduit) const;
  Finding in_middle_of(std::size_t conduit, Cause cause) const;
  Finding at_end(std::size_t end, Cause cause) const;
  bool leads_to_a_short_one(std::size_t conduit) const;
  bool is_wet(std::size_t conduit) const;

  const Run& run;
  const FlowSurvey& survey;
  std::set<std::size_t> short_ones;  ///< Reservoirs, as conduits.
  std::size_t fullest = 0;           ///< The one with the most beyond its need.
  const Network& network = survey.network();
};

}  // namespace aqueduct::puzzle
