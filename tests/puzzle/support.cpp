#include "support.hpp"

#include <algorithm>
#include <stdexcept>
#include <string_view>

#include <aqueduct/puzzle/campaign.hpp>
#include <aqueduct/puzzle/level_file.hpp>

namespace aqueduct::puzzle {
namespace {

void draw(Level& level, Cell cell, char mark, double water) {
  const auto among = [mark](std::string_view marks) { return static_cast<int>(marks.find(mark)); };
  if (among("^>v<") >= 0) level.sources.push_back({cell, all_sides.at(among("^>v<")), water});
  if (among("NESW") >= 0) level.reservoirs.push_back({cell, all_sides.at(among("NESW"))});
  if (among("|-") >= 0) level.pipes.push_back({Kind::straight, cell, among("|-")});
  if (among("Lr7J") >= 0) level.pipes.push_back({Kind::elbow, cell, among("Lr7J")});
  if (mark == 'T') level.pipes.push_back({Kind::tee, cell});
  if (mark == 'Y') level.pipes.push_back({Kind::funnel, cell});
  if (among("bd") >= 0) level.pipes.push_back({Kind::basin, cell, among("bd")});
  if (among("!=") >= 0) level.pipes.push_back({Kind::valve, cell, among("!="), Mode::fixed, true});
  if (among("@&") >= 0) level.pipes.push_back({Kind::wheel, cell, among("@&")});
  if (among("Gg") >= 0) level.pipes.push_back({Kind::gate, cell, among("Gg")});
  if (mark == '+') level.pipes.push_back({Kind::crossing, cell});
  if (among("{.}") % 2 == 0) level.pipes.push_back({Kind::nozzle, cell, among("{.}") + 1});
  if (among("#e~%") >= 0) level.terrain[cell] = static_cast<Terrain>(among("#e~%"));
  if (mark == 'o') level.rocks.push_back(cell);
}

bool is_inside(Vec2 point, const Polygon& polygon) {
  bool inside = false;
  Vec2 a = polygon.back();
  for (const Vec2 b : polygon) {
    if ((a.y > point.y) != (b.y > point.y) &&
        point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)) {
      inside = !inside;
    }
    a = b;
  }
  return inside;
}

}  // namespace

Level sketch(const std::vector<std::string>& rows, double water, double need) {
  Level level{.cols = static_cast<int>(rows[0].size()), .rows = static_cast<int>(rows.size())};
  for (int row = 0; row < level.rows; ++row) {
    for (int col = 0; col < level.cols; ++col) draw(level, {col, row}, rows[row].at(col), water);
  }
  for (Reservoir& reservoir : level.reservoirs) {
    reservoir.need = need / static_cast<double>(level.reservoirs.size());
  }
  for (const Kind kind : pipe_kinds()) level.dock.push_back({kind, 9});
  return level;
}

Level campaign_level(const std::string& id) {
  for (const Level& level : campaign()) {
    if (level.id == id) return level;
  }
  throw std::runtime_error("the campaign has no level " + id);
}

Level level_of_every_piece() {
  return load_level(AQUEDUCT_SOURCE_DIR "/tests/puzzle/samples/every-piece.xml").value();
}

Way whole_way(const Level& level, const Board& board) {
  Forecast forecast(level, board);
  while (!forecast.is_whole()) forecast.advance();
  return forecast.way();
}

Way whole_way(const Level& level) {
  return whole_way(level, dealt_board(level));
}

Run finished(const Level& level, const Board& board) {
  Run run(level, board);
  while (!run.outcome()) run.step();
  return run;
}

Run finished(const Level& level) {
  return finished(level, dealt_board(level));
}

std::vector<Piece> every_piece_at(Cell cell) {
  std::vector<Piece> pieces;
  for (const Kind kind : pipe_kinds()) {
    for (int turn = 0; turn < distinct_turns(kind); ++turn) pieces.push_back({kind, cell, turn});
  }
  return pieces;
}

bool is_inside_any(Vec2 point, const std::vector<Polygon>& polygons) {
  return std::ranges::any_of(polygons, [&](const Polygon& one) { return is_inside(point, one); });
}

std::ostream& operator<<(std::ostream& out, const Piece& piece) {
  return out << name_of(piece.kind) << " at " << piece.cell.col << "," << piece.cell.row
             << " turned " << piece.turn * 90;
}

}  // namespace aqueduct::puzzle
