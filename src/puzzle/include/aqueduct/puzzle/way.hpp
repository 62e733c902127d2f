#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include <aqueduct/puzzle/board.hpp>

namespace aqueduct::puzzle {

/// Where water goes: through the pipes, through the air to where it first lands, and on over any
/// ground. It does not tell how much takes each branch.
struct Way {
  struct Point {
    Vec2 place;
    Vec2 heading;
    water::Liquid liquid = water::Liquid::fresh;  ///< Of a drop: the one that gets there first.

    bool operator==(const Point&) const = default;
  };

  struct Leap {
    /// Those that a jet passes through, in order, as far as the one that it lands in.
    std::vector<Cell> cells;

    bool operator==(const Leap&) const = default;
  };

  std::vector<Point> drops;      ///< Evenly spaced along every branch.
  std::vector<Point> splashes;   ///< Where a jet meets a wall or leaves the board.
  std::vector<Point> stops;      ///< Where water gets no further, in a pipe or a pool.
  std::vector<Cell> reservoirs;  ///< Those that it reaches.
  std::vector<Leap> leaps;

  bool operator==(const Way&) const = default;
};

/// Runs the real water ahead of the player, a slice at a time, until its way no longer changes.
/// Valves stay as the board has them.
class Forecast {
 public:
  /// In particles times steps: about a quarter of a frame.
  static constexpr std::size_t work_per_slice = 40'000;

  Forecast(const Level& level, const Board& board);
  Forecast(Forecast&& other) noexcept;
  Forecast& operator=(Forecast&& other) noexcept;
  ~Forecast();

  /// Does one slice of work, unless the way is whole. The way does not depend on their size.
  void advance(std::size_t slice = work_per_slice);

  bool is_whole() const;

  /// As far as it is known. It has stops only once it is whole.
  const Way& way() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace aqueduct::puzzle
