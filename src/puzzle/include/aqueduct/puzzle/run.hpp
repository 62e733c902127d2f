#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <aqueduct/puzzle/board.hpp>
#include <aqueduct/puzzle/moving_part.hpp>
#include <aqueduct/puzzle/water_view.hpp>
#include <aqueduct/water/fluid.hpp>

namespace aqueduct::puzzle {

/// Where the particles are. The four parts always add up to the total.
struct Tally {
  int total = 0;
  int tank = 0;
  int on_the_way = 0;
  int delivered = 0;
  int spilled = 0;

  bool operator==(const Tally&) const = default;
};

enum class Outcome {
  won,
  spilled,      ///< Too little is left to meet every need.
  misdirected,  ///< Another reservoir took the water that one still needs.
  stuck,        ///< The water has come to rest short of the need.
  out_of_time,
  spoiled,   ///< A reservoir took too much of the wrong liquid.
  stranded,  ///< A pupfish was lost, or left behind.
};

struct RunSetup {
  std::vector<TimedFlip> flips;  ///< Carried out as their times come. Level::flips, for a solution.
  int variant = 0;  ///< 0 is the game's own start. Each other one nudges the water slightly.
  /// With a player at the valves, water behind a shut one is waiting and is not stuck. Without one,
  /// only `flips` are waited for.
  bool attended = true;
  water::Simd simd = water::Simd::best;
  water::Settling settling = water::Settling::at_once;  ///< Changes no result.
};

/// One release of the water. The same level, board and flips always give the same run.
class Run {
 public:
  Run(const Level& level, const Board& board, const RunSetup& setup = {});
  Run(Run&& other) noexcept;
  Run& operator=(Run&& other) noexcept;
  ~Run();

  /// Advances by 1 / water::steps_per_second, unless the run is over. While its ponds settle, it
  /// does a slice of that instead, and no time passes.
  void step();
  bool is_settling() const;

  /// Opens or shuts a valve now. False if the cell holds none, or the run is over.
  bool flip_valve(Cell cell);

  /// Every flip so far. A run that is given these repeats this one.
  const std::vector<TimedFlip>& flips() const;

  std::span<const MovingPart> moving_parts() const;

  /// Empty until the run is over. A run whose needs are met goes on while water is still arriving,
  /// since that counts towards a medal.
  std::optional<Outcome> outcome() const;

  bool needs_met() const;
  double seconds() const;
  /// Of one liquid, or of both. What lies in a pond is on the way.
  Tally tally(std::optional<water::Liquid> liquid = {}) const;

  /// The share of its own water that a source still holds, from 0 to 1.
  float tank_level(std::size_t source) const;

  /// How much of all the level's water a reservoir has received, in the liquid that it wants.
  double percent_in(std::size_t reservoir) const;

  /// Where most of the spilled water went astray.
  std::optional<Vec2> spill_place() const;

  water::Particles particles() const;
  WaterView view() const;

  /// Of the particles now and along the way, since many different runs end with an empty board.
  std::uint64_t hash() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Runs a board to its end with no player: RunSetup::attended is taken as false.
Run run_to_end(const Level& level, const Board& board, RunSetup setup = {});

struct Medals {
  bool won = false;
  bool water = false;
  bool pieces = false;

  bool operator==(const Medals&) const = default;
};

/// What a finished run of that board has earned.
Medals medals_for(const Level& level, const Board& board, const Run& run);

}  // namespace aqueduct::puzzle
