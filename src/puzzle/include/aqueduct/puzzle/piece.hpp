#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include <aqueduct/puzzle/grid.hpp>

namespace aqueduct::puzzle {

/// All that is known of each is in its Description.
enum class Kind : std::uint8_t {
  straight,
  elbow,
  tee,
  horseshoe,
  funnel,
  basin,     ///< Its own cell and the one below. Always upright: odd turns spill west, not east.
  valve,     ///< A straight that the player opens and shuts.
  crossing,  ///< Two straights, one over the other.
  nozzle,    ///< A straight that narrows towards its second port.
  wheel,     ///< A straight whose water winds open every gate with the same link.
  gate,      ///< A straight that is shut until it has been wound open.
  spade,     ///< Digs its cell of earth away.
  dam,       ///< Fills its cell.
  log,       ///< Seen end on. It floats and rolls, and plugs any pipe that it comes to.
  pupfish,   ///< Goes where the water carries it.
  buoy,      ///< A float on a rod. Once it is lifted, so is every gate with the same link.
};

inline constexpr std::array all_kinds{Kind::straight, Kind::elbow, Kind::tee,     Kind::horseshoe,
                                      Kind::funnel,   Kind::basin, Kind::valve,   Kind::crossing,
                                      Kind::nozzle,   Kind::wheel, Kind::gate,    Kind::spade,
                                      Kind::dam,      Kind::log,   Kind::pupfish, Kind::buoy};

inline constexpr int link_count = 4;

/// Whether it leads water between ports. The others have none, and do not turn.
bool is_pipe(Kind kind);

/// All of those, in the order of Kind.
std::vector<Kind> pipe_kinds();

/// Whether it winds a link, or is opened by one.
bool has_link(Kind kind);

/// Whether the player opens and shuts it.
bool can_flip(Kind kind);

bool has_moving_part(Kind kind);

/// Its word in level files and target ids.
std::string_view name_of(Kind kind);

enum class Mode {
  fixed,
  turnable,
  placed,  ///< Came from the dock: it turns, and the bin takes it back.
};

struct Piece {
  Kind kind = Kind::straight;
  Cell cell;
  int turn = 0;  ///< Quarter turns clockwise, 0 to 3.
  Mode mode = Mode::fixed;
  bool shut = false;  ///< Only if it can be flipped.
  int link = 1;       ///< Only if it has one: 1 to link_count. The dock's have link 1.

  bool operator==(const Piece&) const = default;
};

/// An open end: the side of a cell through which water passes.
struct Port {
  Cell cell;
  Side side = Side::north;

  bool operator==(const Port&) const = default;
};

/// The piece's own cell comes first.
std::vector<Cell> cells_of(const Piece& piece);
std::vector<Port> ports_of(const Piece& piece);

/// How many turns give different shapes: turns that differ by this many are alike.
int distinct_turns(Kind kind);

/// Where water that enters by a port can come out. Empty if that is not one of the piece's.
std::vector<Port> ports_beyond(const Piece& piece, Port inlet);

bool covers(const Piece& piece, Cell cell);

/// The same kind in the same place, whichever way round a symmetrical one lies. A valve may be open
/// in one and shut in the other.
inline bool lies_like(const Piece& a, const Piece& b) {
  return a.kind == b.kind && a.cell == b.cell && (a.turn - b.turn) % distinct_turns(a.kind) == 0;
}

inline Vec2 middle_of(Port port) {
  return area_of(port.cell).centre() + outward_of(port.side) * (cell_size / 2);
}

/// The port that would make a joint with this one.
constexpr Port mate_of(Port port) {
  return {neighbour(port.cell, port.side), opposite(port.side)};
}

}  // namespace aqueduct::puzzle
