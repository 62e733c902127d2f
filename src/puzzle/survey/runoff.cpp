#include <algorithm>
#include <cmath>
#include <cstddef>

#include <aqueduct/puzzle/description.hpp>
#include <aqueduct/puzzle/runoff.hpp>
#include <aqueduct/puzzle/terrain.hpp>

namespace aqueduct::puzzle {
namespace {

/// The fastest water cannot cross this in one step.
constexpr float gauged_strip = 4;
/// Particles by which a cell's count may swing in a second, though its pond is at rest.
constexpr int ripple = 6;
/// A film that is one particle deep is no part of a pool.
constexpr int least_pool = 24;

Mouth side_as_mouth(Port side) {
  return {middle_of(side), outward_of(side.side), cell_size - wall_thickness};
}

/// All that can be reached from those by the steps that are allowed.
template <typename Allows>
std::set<Cell> flood(std::set<Cell> reached, const Allows& allows) {
  std::vector<Cell> waiting(reached.begin(), reached.end());
  while (!waiting.empty()) {
    const Cell cell = waiting.back();
    waiting.pop_back();
    for (const Side side : all_sides) {
      if (allows(cell, side) && reached.insert(neighbour(cell, side)).second)
        waiting.push_back(neighbour(cell, side));
    }
  }
  return reached;
}

}  // namespace

Runoff::Runoff(const Level& level, const Board& board, const Network& network)
    : area_(network.area),
      has_ground_(!level.terrain.empty() || std::ranges::any_of(board.pieces, [](const Piece& it) {
        return description_of(it.kind).is_block;
      })) {
  for (int i = 0; has_ground_ && i < level.cols * level.rows; ++i) {
    const Cell cell{i % level.cols, i / level.cols};
    const std::optional<Piece> piece = piece_at(board, cell);
    const bool has_room =
        piece ? !is_pipe(piece->kind)
              : is_vacant(level, board, cell) || std::ranges::count(level.rocks, cell) > 0;
    if (has_room && !is_solid(level, board, cell))
      plots_[cell].is_pond = is_water(terrain_at(level, cell));
  }
  for (const Network::End& end : network.ends) {
    const bool takes_water = network.conduits[end.conduit].role != Network::Role::source;
    if (takes_water && !end.mate && is_open(cell_before(end.mouth)))
      plots_[cell_before(end.mouth)].has_mouth = true;
  }
}

void Runoff::watch(const water::Particles& particles) {
  if (!has_ground_) return;
  if (!particles.liquids.empty()) brine_.add(particles, water::Liquid::brine);
  if (has_begun_) return;
  has_begun_ = true;
  count(particles);
  for (auto& [cell, plot] : plots_) {
    plot.first = plot.now;
    plot.before.fill(plot.now.all);
  }
}

void Runoff::end_spell(const FlowMap& spell, const water::Particles& particles) {
  if (!has_ground_) return;
  for (auto& [cell, plot] : plots_) {
    plot.before = {plot.now.all, plot.before.front()};
    for (const Side side : all_sides) {
      Amount<float>& out = plot.out.at(static_cast<std::size_t>(side));
      out.all += spell.out_of(side_as_mouth({cell, side}), gauged_strip);
      out.brine += brine_.out_of(side_as_mouth({cell, side}), gauged_strip);
    }
  }
  brine_.clear();
  count(particles);
}

void Runoff::count(const water::Particles& particles) {
  for (auto& [cell, plot] : plots_) plot.now = {};
  for (std::size_t i = 0; i < particles.size(); ++i) {
    const auto plot = plots_.find(cell_under({particles.x[i], particles.y[i]}));
    if (plot == plots_.end()) continue;
    ++plot->second.now.all;
    if (particles.liquid(i) == water::Liquid::brine) ++plot->second.now.brine;
  }
}

std::vector<Cell> Runoff::open_cells() const {
  std::vector<Cell> cells;
  cells.reserve(plots_.size());
  for (const auto& [cell, plot] : plots_) cells.push_back(cell);
  return cells;
}

bool Runoff::is_off_board(Cell cell) const {
  return cell.row >= 0 && !area_.contains(area_of(cell).centre());
}

bool Runoff::has_floor(Cell cell) const {
  const Cell below = neighbour(cell, Side::south);
  return !is_open(below) && !is_off_board(below);
}

float Runoff::crossed(Port side, Which liquid) const {
  const auto gauge = [&](Port at) {
    return plots_.at(at.cell).out.at(static_cast<std::size_t>(at.side)).of(liquid);
  };
  const Port mate = mate_of(side);
  if (!is_open(side.cell)) return 0;
  if (!is_open(mate.cell)) return is_off_board(mate.cell) ? gauge(side) : 0;
  // A surface that only sinks or rises near the side moves one gauge and not the other.
  const auto [least, most] = std::minmax({gauge(side), -gauge(mate)});
  return least > 0 ? least : std::min(most, 0.F);
}

int Runoff::held(Cell cell, Which liquid) const {
  return is_open(cell) ? plots_.at(cell).now.of(liquid) : 0;
}

int Runoff::held_at_first(Cell cell, Which liquid) const {
  return is_open(cell) ? plots_.at(cell).first.of(liquid) : 0;
}

bool Runoff::is_rising() const {
  return std::ranges::any_of(plots_, [](const auto& each) {
    return each.second.now.all - each.second.before.back() > ripple;
  });
}

/// Water falls, and runs along whatever is under it. True if it finds a way out.
bool Runoff::spread(std::set<Cell>& wet, const std::set<Cell>& full) const {
  bool has_way_out = false;
  wet = flood(wet, [&](Cell cell, Side side) {
    const Cell below = neighbour(cell, Side::south);
    const bool lies = has_floor(cell) || full.contains(below) || is_pond(below);
    const Cell next = neighbour(cell, side);
    if (side == Side::north ? !is_pond(next) && !full.contains(cell) : side != Side::south && !lies)
      return false;
    has_way_out = has_way_out || is_off_board(next) || plots_.at(cell).has_mouth;
    return is_open(next);
  });
  return has_way_out;
}

std::set<Cell> Runoff::downstream_of(Cell cell) const {
  if (!is_open(cell)) return {};
  std::set<Cell> wet = flood({cell}, [this](Cell from, Side side) {
    return is_open(neighbour(from, side)) && crossed({from, side}) >= least_stream;
  });
  // With no way out it rises, a row at a time.
  std::set<Cell> full;
  for (int row = cell_under(area_.at(0, 1)).row - 1; !spread(wet, full) && row >= 0; --row) {
    for (const Cell each : wet) {
      if (each.row >= row) full.insert(each);
    }
  }
  return wet;
}

std::set<Cell> Runoff::pool_at(Cell cell) const {
  return flood({cell},
               [this](Cell from, Side side) { return held(neighbour(from, side)) >= least_pool; });
}

}  // namespace aqueduct::puzzle
