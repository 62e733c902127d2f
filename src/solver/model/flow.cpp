#include "model/flow.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <aqueduct/base/random.hpp>

#include "model/doubt.hpp"
#include "model/tuning.hpp"

namespace aqueduct::solver {
namespace {

/// Less than this, in cellfuls, is not worth following.
constexpr float least_water = 0.004F;
/// Bounds the work on a net of tees.
constexpr int most_flow_steps = 3000;

}  // namespace

Flow::Flow(const puzzle::Level& level, Air air)
    : level_(&level), air_(air), plumbing_(level), flooded_(level) {}

void Flow::pour(const Layout& layout, const Doors& doors, std::span<float> water, Spread& spread) {
  begin(layout, doors, spread);
  for (std::size_t i = 0; i < water.size(); ++i) {
    if (send(current_from(level_->sources[i], water[i])))
      spread.spent += std::exchange(water[i], 0.0F);
  }
  land_waiting_jets();
}

void Flow::begin(const Layout& layout, const Doors& doors, Spread& spread,
                 Grid<std::uint8_t>* trail) {
  plumbing_.look_at(layout, doors);
  spread_ = &spread;
  trail_ = trail;
  spread.clear(level_->reservoirs.size());
  flooded_.fill(0);
}

bool Flow::send(const Current& current) {
  const bool flows = plumbing_.crest_beyond(current.port) >= current.head;
  if (flows) {
    follow(current, 0);
  } else {
    touch(puzzle::mate_of(current.port));
    fill_dead_end(current.port, current.head);
  }
  return flows;
}

void Flow::touch(Port inlet) {
  if (trail_ != nullptr && trail_->has(inlet.cell)) (*trail_)[inlet.cell] |= bit_of(inlet.side);
}

int Flow::take_steps() {
  return std::exchange(steps_, 0) + plumbing_.take_steps() / 2;
}

void Flow::follow(Current current, std::size_t run) {
  if (current.port.side == Side::north) flood(current, current.port.cell.row - 1, run);
  if (current.water < least_water || ++steps_ > most_flow_steps) return;
  const Layout& layout = plumbing_.layout();
  const Port inlet = puzzle::mate_of(current.port);
  const Tile tile = layout.has(inlet.cell) ? layout[inlet.cell] : Tile{};
  if (tile.is_open_question()) {
    spread_->loose_ends.push_back({inlet, current.water});
  } else if (!tile.opens(inlet.side)) {
    leap(current);
  } else if (tile.is_wide(inlet.side)) {
    current.head = std::max(current.head, plunge_head(inlet, std::sqrt(current.energy)));
    plunge(current);
  } else {
    enter(current, run);
  }
}

void Flow::enter(Current current, std::size_t run) {
  const Port inlet = puzzle::mate_of(current.port);
  const Tile& tile = plumbing_.layout()[inlet.cell];
  touch(inlet);
  if (tile.use == Use::reservoir) {
    spread_->delivered[tile.index] += current.water;
    return;
  }
  if (plumbing_.is_upstream(inlet)) return;
  spread_->wet.push_back(inlet.cell);
  if (tile.description().winds()) spread_->wheels |= 1U << tile.index;
  if (tile.rule().water_held > 0) current.water -= hold(inlet.cell, tile.rule().water_held);

  const Exits exits = plumbing_.exits_from(inlet);
  const std::size_t depth = path_.size();
  path_.push_back(inlet.cell);
  plumbing_.set_upstream(inlet, true);
  if (tile.use == Use::pipework) {
    cross_pipework(current, exits, run);
  } else if (exits.count == 2) {
    split(current, exits, run);
  } else if (exits.count == 1) {
    follow(carried(current, tile, exits.ports[0]), run);
  }
  plumbing_.set_upstream(inlet, false);
  path_.resize(depth);
}

/// Water takes the outlet that it has to climb less for. Between equals, its speed decides.
void Flow::split(const Current& current, const Exits& exits, std::size_t run) {
  const auto [first, second] = exits.ports;
  const float floor = sill_of({first.cell, Side::east});
  std::array crests{plumbing_.crest_beyond(first), plumbing_.crest_beyond(second)};
  const bool backs_up = std::max(crests[0], crests[1]) <= floor;
  for (float& height : crests) height = std::min(height, floor);
  const float crest = std::max(crests[0], crests[1]);
  float share = crests[0] > crests[1] ? 1 : 0;
  if (crests[0] == crests[1]) {
    share = backs_up ? 0.5F : share_of_first(current, first.side, second.side);
  }
  const bool even =
      current.port.side == Side::south && is_level(first.side) && is_level(second.side);
  risk(puzzle::mate_of(current.port), speed_class(std::sqrt(current.energy)) + 16 * int(share * 8),
       current.water *
           (even || share == 0 || share == 1 ? doubt_of_an_even_split : doubt_of_a_split));

  float water = current.water;
  if (crests[0] != crests[1]) water -= fill_dead_end(share == 1 ? second : first, crest);
  for (const Port& outlet : exits.ports) {
    Current branch = carried(current, plumbing_.layout()[first.cell], outlet);
    branch.water = water * (outlet == first ? share : 1 - share);
    if (branch.water > 0) follow(branch, run);
  }
}

void Flow::cross_pipework(Current current, const Exits& exits, std::size_t run) {
  const Port inlet = puzzle::mate_of(current.port);
  const Tile& tile = plumbing_.layout()[inlet.cell];
  const std::vector<Cell>& cells = level_->pipework[tile.index].cells();
  const puzzle::Mouth& end = plumbing_.pipework_ends()[tile.index].back();
  const Cell last =
      exits.count > 0 ? exits.ports[0].cell : std::ranges::min(cells, {}, [&](Cell cell) {
        return dot(centre_of(cell) - end.centre, centre_of(cell) - end.centre);
      });
  path_.insert(path_.end(), cells.begin(), cells.end());
  flood(current, last.row, run);
  risk(inlet, speed_class(std::sqrt(current.energy)), current.water * doubt_of_pipework);
  for (std::size_t i = 1; i < cells.size(); ++i) current.energy *= tuning::level_keeps;
  if (exits.count > 0) {
    current = carried(current, tile, exits.ports[0]);
    current.drift = 0;
    follow(current, run);
    return;
  }
  const float speed = std::sqrt(carried(current, tile, {last, Side::east}).energy);
  leap(last, end, speed, current.water);
}

/// Enters a mouth that is open to the air, where what cannot get away overflows.
void Flow::plunge(Current current) {
  const Port inlet = puzzle::mate_of(current.port);
  if (plumbing_.layout()[inlet.cell].use != Use::reservoir) {
    const float room = plumbing_.crest_beyond(current.port) - current.head;
    const float share =
        std::clamp(tuning::kept_at_the_brim + room / tuning::overflow_band, 0.0F, 1.0F);
    if (share < 1) risk(inlet, -int(share * 8) - 1, current.water * doubt_of_share(share));
    if (air_ == Air::pools && share < 1)
      spread_->runoff.push_back({current.port.cell, current.water * (1 - share)});
    current.water *= share;
  }
  if (current.water >= least_water) enter(current, path_.size());
}

/// Before a current can rise into a row, it fills all that lies below that row behind it.
void Flow::flood(Current& current, int above_row, std::size_t run) {
  float held = 0;
  bool new_dip = true;
  for (const Cell cell : std::span(path_).subspan(run)) {
    if (cell.row <= above_row) continue;
    new_dip = new_dip && flooded_[cell] == 0;
    held += hold(cell, tuning::held_by_a_cell);
  }
  if (held == 0) return;
  if (new_dip) {
    ++spread_->dips;
    held -= tuning::flushed_from_a_dip;
  }
  const bool may_skim = new_dip && current.energy > skimming_energy;
  risk(current.port, int(held * 3), held * (may_skim ? doubt_of_a_skimmed_dip : doubt_of_a_dip));
  current.water -= held;
}

float Flow::hold(Cell cell, float water) {
  return std::exchange(flooded_[cell], 1) == 0 ? water : 0;
}

/// What it takes to fill a branch that carries nothing, up to the height at which the other flows.
float Flow::fill_dead_end(Port outlet, float crest) {
  const Layout& layout = plumbing_.layout();
  const Port inlet = puzzle::mate_of(outlet);
  if (!layout.has(inlet.cell) || centre_of(inlet.cell).y < crest) return 0;
  const Tile& tile = layout[inlet.cell];
  if (tile.use != Use::pipe || !tile.opens(inlet.side) || flooded_[inlet.cell] != 0) return 0;
  const Exits exits = plumbing_.exits_from(inlet);
  const float room = std::max(tile.rule().water_held, tuning::held_by_a_cell);
  const float held = hold(inlet.cell, exits.count == 0 ? room / 2 : room);
  float beyond = 0;
  for (int i = 0; i < exits.count; ++i) beyond += fill_dead_end(exits.ports[i], crest);
  // A wheel turns for as long as the pipe beyond it is filling.
  if (tile.description().winds() && beyond >= tuning::least_to_wind_a_gate)
    spread_->wheels |= 1U << tile.index;
  return held + beyond;
}

void Flow::risk(Port place, int detail, float water) {
  if (air_ == Air::pools) return;
  const int where = (place.cell.col * 16 + place.cell.row) * 4 + static_cast<int>(place.side);
  // A jet may come down into the top row from above the board.
  const Layout& layout = plumbing_.layout();
  const int kind = layout.has(place.cell) ? layout[place.cell].wide : 0;
  Random mixer(static_cast<std::uint64_t>((detail * 1024 + where) * 16LL + kind));
  spread_->risks.push_back({static_cast<std::uint32_t>(mixer.next()), water});
}

}  // namespace aqueduct::solver
