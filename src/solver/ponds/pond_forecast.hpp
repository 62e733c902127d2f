#pragma once

#include <optional>
#include <span>
#include <vector>

#include <aqueduct/solver/work.hpp>

#include "model/flow.hpp"
#include "ponds/pools.hpp"

namespace aqueduct::solver {

/// A log, a pupfish or a float, as far as the model has taken it.
struct Rider {
  Piece piece;
  Cell cell;
  bool is_adrift = true;            ///< Not yet lost, home or stuck in a mouth.
  std::optional<std::size_t> home;  ///< The reservoir that it came to.
};

struct PondForecast {
  std::vector<float> received;  ///< By reservoir, in points, of the liquid that it wants.
  std::vector<float> tainted;   ///< Likewise, of the other.
  std::vector<Rider> riders;
  Doors doors;         ///< As they end up.
  unsigned links = 0;  ///< A bit for each that has a gate.
  /// For each cell, solid or not, a bit for each side at which water came to it.
  Grid<std::uint8_t> touched;
  Grid<std::uint8_t> fed;  ///< The pipes that water went through.
  /// Times at which a valve may be worth working: a need is met, a tank is empty, all is still.
  std::vector<float> moments;
  float left = 0;  ///< The points that still lie in ponds and tanks.

  int fish_in(std::size_t reservoir) const;
};

/// Foretells a run in which water also pools. It goes in rounds of up to two seconds. In each,
/// the sources and then the pools from the top down let water go, and `Flow` says where it lands.
class PondForecaster {
 public:
  /// The level must outlive it.
  explicit PondForecaster(const puzzle::Level& level);

  /// The flips are in order of time. Valid until the next call.
  const PondForecast& forecast(const puzzle::Board& board,
                               std::span<const puzzle::TimedFlip> flips = {});

  /// Counts the work done, and starts again.
  Work take_work();

 private:
  void begin(const puzzle::Board& board);
  float pour_sources(float seconds);
  void drain_pools(float seconds);
  void let_out(const Outlet& outlet);
  void bring_down(const Load& load);
  void deliver(std::size_t reservoir, const Load& load);
  bool wind_links(float seconds);
  void note_moment();

  // In riders.cpp.
  void drop_riders();
  const Outlet* way_out_for(const Rider& rider, std::span<const Outlet> outlets) const;
  void carry(Rider& rider, const Outlet& outlet);
  void follow_the_stream(Rider& fish, float water);

  const puzzle::Level* level_;
  std::vector<Cell> cells_;
  float points_in_a_cellful_;
  Layout layout_;
  Flow flow_;
  Pools pools_;
  Spread spread_;
  std::vector<float> tanks_;
  std::array<float, puzzle::link_count + 1> wound_{};
  unsigned wheels_ = 0;  ///< A bit for the link of each that is driven in this round.
  float now_ = 0;
  PondForecast forecast_;
  int steps_ = 0;
};

}  // namespace aqueduct::solver
