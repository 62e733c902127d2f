#include "hints/idea.hpp"

#include <algorithm>

#include "hints/pond_idea.hpp"
#include "pieces.hpp"

namespace aqueduct::solver {
namespace {

using Maybe = std::optional<Idea>;

Maybe if_so(bool is_so, Idea idea) {
  return is_so ? Maybe(idea) : std::nullopt;
}

/// Whether a rock lies on the way that goes along the row of `from` and then up or down.
bool meets_a_rock(const puzzle::Level& level, Cell from, Cell to) {
  const auto is_within = [](int value, int one, int other) {
    return value >= std::min(one, other) && value <= std::max(one, other);
  };
  return std::ranges::any_of(level.rocks, [&](Cell rock) {
    return (rock.row == from.row && is_within(rock.col, from.col, to.col)) ||
           (rock.col == to.col && is_within(rock.row, from.row, to.row));
  });
}

/// Each of its questions gives an idea only if the pieces being laid are what it is about.
class IdeaFinder {
 public:
  IdeaFinder(const Comparison& boards, const Stretch& stretch, std::span<const Piece> laid)
      : boards_(boards), stretch_(stretch), laid_(laid) {
    for (std::size_t i = 0; i < stretch.cells.size(); ++i) {
      if (!is_laid(stretch.cells[i])) continue;
      first_ = std::min(first_, i);
      last_ = i;
    }
  }

  Maybe of_turning() const {
    const auto only_turns = [&](const Piece& piece) {
      const std::optional<Piece> there = puzzle::piece_at(boards_.board, piece.cell);
      return there && there->kind == piece.kind && !lies_like(*there, piece);
    };
    return if_so(std::ranges::all_of(laid_, only_turns), Idea::facing_away);
  }

  Maybe of_the_drop() const {
    const std::optional<Cell> tried = players_jet();
    if (!tried || tried->row == stretch_.outlet.cell.row) return {};
    return tried->row < stretch_.outlet.cell.row ? Idea::longer_drop : Idea::shorter_drop;
  }

  Maybe of_a_piece() const {
    for (const Piece& piece : laid_) {
      if (const Maybe idea = purpose_of(piece)) return idea;
    }
    return {};
  }

  Maybe of_the_way_out() const {
    if (!is_laid(stretch_.outlet.cell)) return {};
    if (const std::optional<Cell> tried = players_jet()) {
      const bool is_behind =
          (tried->col < stretch_.outlet.cell.col) == (stretch_.outlet.side == Side::east);
      return is_behind ? Idea::start_farther : Idea::start_sooner;
    }
    if (!stretch_.caught_in) return if_so(meets_another_jet(), Idea::jets_meet);
    return stretch_.ends_in_a_jet() ? Idea::jet : if_so(stretch_.ends_in_a_fall(), Idea::fall);
  }

  Maybe of_the_way_in() const {
    if (first_ != 0) return {};
    if (stretch_.start == Stretch::Start::jet) return Idea::catch_it;
    return if_so(stretch_.start == Stretch::Start::fall, Idea::fall);
  }

  Maybe of_the_route() const {
    const std::vector<Cell>& cells = stretch_.cells;
    if (first_ < stretch_.last_rise) return Idea::under_and_up;
    if (stretch_.start == Stretch::Start::dry) return {};
    const Cell from = first_ > 0 ? cells[first_ - 1] : puzzle::mate_of(stretch_.inlet).cell;
    const Cell end = stretch_.end == Stretch::End::reservoir ? puzzle::mate_of(stretch_.outlet).cell
                                                             : cells.back();
    const Cell to = last_ + 1 < cells.size() ? cells[last_ + 1] : end;
    return if_so(meets_a_rock(boards_.level, from, to) && meets_a_rock(boards_.level, to, from),
                 Idea::round_a_rock);
  }

 private:
  bool is_laid(Cell cell) const {
    return std::ranges::any_of(laid_, [&](const Piece& piece) { return covers(piece, cell); });
  }

  /// Where the player's own jet leaves, if it goes the same way as this one but from elsewhere.
  std::optional<Cell> players_jet() const {
    if (!stretch_.ends_in_a_jet() || !stretch_.caught_in || stretch_.lineage.empty()) return {};
    const auto tried = std::ranges::find_if(boards_.now, [&](const Stretch& each) {
      return each.lineage == stretch_.lineage && each.ends_in_a_jet() &&
             each.outlet.side == stretch_.outlet.side && each.outlet != stretch_.outlet;
    });
    return tried == boards_.now.end() ? std::nullopt : std::optional(tried->outlet.cell);
  }

  /// Two jets that fly at each other, over a reservoir that nothing else feeds.
  bool meets_another_jet() const {
    const auto is_fed = [&](Cell cell) {
      return std::ranges::any_of(boards_.wanted, [&](const Stretch& each) {
        return each.caught_in == cell || puzzle::mate_of(each.outlet).cell == cell;
      });
    };
    const auto faces = [](Port jet, Cell cell) {
      return jet.cell.row < cell.row && (jet.cell.col < cell.col) == (jet.side == Side::east);
    };
    const auto is_the_meeting_place = [&](const puzzle::Reservoir& reservoir) {
      return !is_fed(reservoir.cell) && faces(stretch_.outlet, reservoir.cell) &&
             std::ranges::any_of(boards_.wanted, [&](const Stretch& other) {
               return other.ends_in_a_jet() && !other.caught_in && !other.lineage.empty() &&
                      other.outlet.side != stretch_.outlet.side &&
                      faces(other.outlet, reservoir.cell);
             });
    };
    return stretch_.ends_in_a_jet() &&
           std::ranges::any_of(boards_.level.reservoirs, is_the_meeting_place);
  }

  /// A piece may be standing in for a straight, and then it has none.
  Maybe purpose_of(const Piece& piece) const {
    const puzzle::Description& kind = description_of(piece.kind);
    if (kind.door == Door::by_hand) return purpose_of_valve(piece);
    if (has_link(piece.kind))
      return if_so(has_partner(piece), kind.winds() ? Idea::wind : Idea::hold_back);
    if (kind.forks()) return purpose_of_fork(piece.cell);
    if (kind.has_underpass) return if_so(passes_through(piece.cell) > 1, Idea::cross);
    if (kind.model.water_held > 0) return Idea::spill_over;
    if (kind.swings()) return Idea::turn_back;
    const Port mouth = puzzle::ports_of(piece).front();
    if (kind.has_wide_inlet())
      return if_so(mouth == stretch_.inlet && stretch_.thrown_from, Idea::catch_it);
    return if_so(kind.is_one_way && stretch_.ends_in_a_jet() &&
                     stretch_.outlet == puzzle::ports_of(piece).back(),
                 Idea::squeeze);
  }

  Maybe purpose_of_valve(const Piece& valve) const {
    if (std::ranges::count(boards_.flips, valve.cell, &puzzle::TimedFlip::cell) > 0)
      return Idea::take_turns;
    if (valve.shut) return Idea::stop;
    const std::optional<Piece> there = puzzle::piece_at(boards_.board, valve.cell);
    return if_so(there && there->shut, Idea::let_through);
  }

  Maybe purpose_of_fork(Cell cell) const {
    int ways_on = 0;
    for (const Stretch& other : boards_.wanted) {
      if (other.end == Stretch::End::merge && puzzle::mate_of(other.outlet).cell == cell)
        return Idea::merge;
      if (puzzle::mate_of(other.inlet).cell == cell && other.end != Stretch::End::shut) ++ways_on;
    }
    return if_so(ways_on == 2, Idea::split);
  }

  /// A gate for a wheel, or a wheel for a gate.
  bool has_partner(const Piece& piece) const {
    return std::ranges::any_of(boards_.goal.pieces, [&](const Piece& other) {
      return has_link(other.kind) && other.link == piece.link &&
             description_of(other.kind).winds() != description_of(piece.kind).winds();
    });
  }

  std::ptrdiff_t passes_through(Cell cell) const {
    std::ptrdiff_t count = 0;
    for (const Stretch& each : boards_.wanted) count += std::ranges::count(each.cells, cell);
    return count;
  }

  const Comparison& boards_;
  const Stretch& stretch_;
  std::span<const Piece> laid_;
  std::size_t first_ = stretch_.cells.size();  ///< Of the stretch's cells, where pieces are laid.
  std::size_t last_ = 0;
};

}  // namespace

Idea idea_of(const Comparison& boards, const Stretch& stretch, std::span<const Piece> laid,
             bool is_short) {
  const IdeaFinder finder(boards, stretch, laid);
  if (const Maybe idea = pond_idea_of(boards, laid)) return *idea;
  // Which way a pond's water runs through such a stretch is not known.
  if (stretch.start == Stretch::Start::dry && can_pool(boards.level))
    return finder.of_turning().value_or(finder.of_a_piece().value_or(Idea::tap_a_pond));
  for (const Maybe idea :
       {finder.of_turning(), finder.of_the_drop(), finder.of_a_piece(), finder.of_the_way_out(),
        if_so(is_short, Idea::needed_elsewhere), finder.of_the_way_in(), finder.of_the_route()}) {
    if (idea) return *idea;
  }
  return stretch.end == Stretch::End::reservoir ? Idea::join_up : Idea::lead_on;
}

}  // namespace aqueduct::solver
