#include "hints/stretches.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

#include "model/forecast.hpp"

namespace aqueduct::solver {
namespace {

/// Gates open in the end, and so does any valve that is worked.
Doors doors_for_good(const puzzle::Board& board, std::span<const puzzle::TimedFlip> flips) {
  Doors doors{.open_links = ~0U};
  for (const Piece& piece : board.pieces) {
    if (piece.shut && std::ranges::count(flips, piece.cell, &puzzle::TimedFlip::cell) == 0)
      doors.shut_valves.push_back(piece.cell);
  }
  return doors;
}

Side side_thrown_from(const Leap& leap) {
  if (std::abs(leap.thrown.x) < leap.thrown.y) return Side::south;
  return leap.thrown.x > 0 ? Side::east : Side::west;
}

class StretchFinder {
 public:
  StretchFinder(const puzzle::Level& level, const puzzle::Board& board,
                std::span<const puzzle::TimedFlip> flips)
      : level_(level),
        layout_(layout_of(level, board)),
        doors_(doors_for_good(board, flips)),
        plumbing_(level),
        leaps_(Forecaster(level, Air::splashes).forecast(layout_).spread.leaps) {
    plumbing_.look_at(layout_, doors_);
    for (std::size_t i = 0; i < level.sources.size(); ++i) {
      const puzzle::Source& source = level.sources[i];
      follow(
          {.inlet = puzzle::mate_of({source.cell, source.facing}), .lineage = std::to_string(i)});
    }
    follow_branches();
    // What is left is fed by splashes, or by nothing that the model knows of.
    for (const Leap& leap : leaps_) begin_afresh(leap.into);
    for (const bool open_ends_only : {true, false}) {
      for (const Piece& piece : board.pieces) {
        for (const Port& port : puzzle::ports_of(piece)) {
          if (!open_ends_only || !opens(puzzle::mate_of(port))) begin_afresh(port);
        }
      }
    }
  }

  std::vector<Stretch> take() { return std::move(found_); }

 private:
  bool opens(Port port) const {
    return layout_.has(port.cell) && layout_[port.cell].opens(port.side);
  }
  bool is_used(Port port) const { return std::ranges::count(used_, port) > 0; }

  void begin_afresh(Port inlet) {
    const auto holds_it = [&](const Stretch& each) {
      return std::ranges::count(each.cells, inlet.cell) > 0;
    };
    if (layout_[inlet.cell].use == Use::reservoir || std::ranges::any_of(found_, holds_it)) return;
    follow({.start = Stretch::Start::dry, .inlet = inlet});
    follow_branches();
  }

  /// They wait their turn, since another stream may yet come in by one of them.
  void follow_branches() {
    for (; !branches_.empty(); branches_.pop_front()) {
      if (!is_used(branches_.front().inlet)) follow(branches_.front());
    }
  }

  void follow(Stretch stretch) {
    stretch.outlet = puzzle::mate_of(stretch.inlet);
    for (bool goes_on = true; goes_on;) goes_on = pass(stretch, puzzle::mate_of(stretch.outlet));
    const std::optional<Leap> leap =
        stretch.end == Stretch::End::air ? leap_from(stretch.outlet) : std::nullopt;
    if (leap) stretch.caught_in = leap->into.cell;
    found_.push_back(stretch);
    if (!leap || layout_[leap->into.cell].use == Use::reservoir || is_used(leap->into)) return;
    const bool is_jet = is_level(stretch.outlet.side);
    follow({.start = is_jet ? Stretch::Start::jet : Stretch::Start::fall,
            .inlet = leap->into,
            .lineage = stretch.lineage + (is_jet ? "~" : ""),
            .thrown_from = leap->from});
  }

  /// Takes a stretch through one more cell or piece of pipework. False if it ends there.
  bool pass(Stretch& stretch, Port inlet) {
    using enum Stretch::End;
    const auto end = [&](Stretch::End how) {
      stretch.end = how;
      return false;
    };
    if (!opens(inlet))
      return end(layout_.has(inlet.cell) && layout_[inlet.cell].fills_its_cell() ? shut : air);
    const Tile& tile = layout_[inlet.cell];
    if (tile.use == Use::reservoir) return end(reservoir);
    const Exits exits = plumbing_.exits_from(inlet);
    const std::span ways_on = std::span(exits.ports).first(exits.count);
    used_.insert(used_.end(), {inlet, stretch.outlet});
    if (std::ranges::any_of(ways_on, [&](Port port) { return is_used(port); })) return end(merge);

    stretch.cells.push_back(inlet.cell);
    if (ways_on.size() == 2) {
      for (const Port& way : ways_on) {
        branches_.push_back({.inlet = puzzle::mate_of(way),
                             .lineage = stretch.lineage + "NESW"[static_cast<int>(way.side)]});
      }
      return end(fork);
    }
    if (ways_on.empty()) return end(shut);
    stretch.outlet = ways_on.front();
    used_.push_back(stretch.outlet);
    if (climbs(tile, stretch.outlet)) stretch.last_rise = stretch.cells.size();
    return true;
  }

  bool climbs(const Tile& tile, Port outlet) const {
    if (tile.use != Use::pipework) return outlet.side == Side::north;
    return std::ranges::max(level_.pipework[tile.index].cells(), {}, &Cell::row).row >
           outlet.cell.row;
  }

  std::optional<Leap> leap_from(Port outlet) const {
    const auto leap = std::ranges::find_if(leaps_, [&](const Leap& each) {
      return each.from == outlet.cell && side_thrown_from(each) == outlet.side;
    });
    return leap == leaps_.end() ? std::nullopt : std::optional(*leap);
  }

  const puzzle::Level& level_;
  Layout layout_;
  Doors doors_;
  Plumbing plumbing_;
  std::vector<Leap> leaps_;
  std::vector<Port> used_;
  std::deque<Stretch> branches_;
  std::vector<Stretch> found_;
};

}  // namespace

std::vector<Stretch> stretches_of(const puzzle::Level& level, const puzzle::Board& board,
                                  std::span<const puzzle::TimedFlip> flips) {
  return StretchFinder(level, board, flips).take();
}

}  // namespace aqueduct::solver
