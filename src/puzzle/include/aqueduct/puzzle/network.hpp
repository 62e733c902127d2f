#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include <aqueduct/puzzle/board.hpp>
#include <aqueduct/puzzle/outline.hpp>

namespace aqueduct::puzzle {

/// Everything on a board that holds or carries water, and which of their ends are joined.
struct Network {
  enum class Role { source, pipe, reservoir };

  /// A crossing is two of these.
  struct Conduit {
    Role role = Role::pipe;
    Cell cell;
    std::optional<Piece> piece;  ///< Pipework has none.
    Outline outline;
    std::vector<std::size_t> ends;
  };

  struct End {
    Mouth mouth;
    std::size_t conduit = 0;
    std::optional<std::size_t> mate;
  };

  struct Solid {
    Rect box;
    Polygon corners;
    std::optional<std::size_t> conduit;  ///< Rock and ground have none.
  };

  Network(const Level& level, const Board& board);

  const Conduit& conduit_of(std::size_t end) const { return conduits[ends[end].conduit]; }

  /// The wall, rock or ground that the point is in, or null.
  const Solid* solid_at(Vec2 point) const;

  /// Whether an end that is joined to nothing is pressed against a wall.
  bool is_sealed(std::size_t end) const;

  /// The line down the middle of a conduit, from one of its ends to another.
  std::vector<Vec2> route(std::size_t from, std::size_t to) const;

  Rect area;  ///< Of the board.
  /// The sources and then the reservoirs lead, in the level's order.
  std::vector<Conduit> conduits;
  std::vector<End> ends;
  std::vector<Solid> solids;
  std::vector<Rect> ponds;  ///< As they begin.
};

/// It may be off the board.
Cell cell_under(Vec2 point);

/// The cell that a mouth opens on.
Cell cell_before(const Mouth& mouth);

}  // namespace aqueduct::puzzle
