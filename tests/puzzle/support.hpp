#pragma once

#include <ostream>
#include <string>
#include <vector>

#include <aqueduct/puzzle/outline.hpp>
#include <aqueduct/puzzle/run.hpp>
#include <aqueduct/puzzle/way.hpp>

#include "support/long_tests.hpp"

namespace aqueduct::puzzle {

/// A level from a picture, a character a cell:
///   v > < ^  a source, facing that way      N E S W  a reservoir, facing that way
///   | -      straights                      L r 7 J  elbows, shaped as they look
///   T        a tee fed from above           Y        an upright funnel
///   o        a rock                         b d      basins that spill east and west
///   ! =      shut valves, upright and level @ &      wheels, likewise
///   G g      gates, likewise                { }      nozzles that point west and east
///   +        a crossing                     # e      ground and earth
///   ~ %      ponds, fresh and of brine
/// Its pipes are fixed, its dock is full, and the reservoirs share `need` equally.
Level sketch(const std::vector<std::string>& rows, double water = 2, double need = 70);

Level campaign_level(const std::string& id);

/// The level in samples/every-piece.xml.
Level level_of_every_piece();

Way whole_way(const Level& level, const Board& board);
Way whole_way(const Level& level);

Run finished(const Level& level, const Board& board);
Run finished(const Level& level);

template <typename Flow>
void flow_for(Flow& flow, double seconds) {
  for (int i = 0; i < seconds * water::steps_per_second; ++i) flow.step();
}

std::vector<Piece> every_piece_at(Cell cell);
bool is_inside_any(Vec2 point, const std::vector<Polygon>& polygons);

std::ostream& operator<<(std::ostream& out, const Piece& piece);

}  // namespace aqueduct::puzzle
