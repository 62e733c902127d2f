#include "spill_finder.hpp"

#include <algorithm>

#include <aqueduct/puzzle/description.hpp>

namespace aqueduct::puzzle {
namespace {

constexpr float patch_size = 2;
/// More than the fastest stream moves in a step, so that none passes a mouth undyed.
constexpr int dyed_depth = 4;
/// Water that passes a patch within this many steps of other water has met it.
constexpr int meeting_steps = 2;
/// Blows this close together are one fault.
constexpr float one_fault = 6;
constexpr float rock_reach = 7;
constexpr int mixed_sources = -1;

}  // namespace

// As a call, this was a twentieth of a run's cost.
[[gnu::always_inline]] inline SpillFinder::Patch& SpillFinder::patch_at(Vec2 point) {
  const int col = std::clamp(static_cast<int>((point.x - bounds_.x) / patch_size), 0, cols_ - 1);
  const int row = std::clamp(static_cast<int>((point.y - bounds_.y) / patch_size), 0, rows_ - 1);
  return patches_[row * cols_ + col];
}

SpillFinder::SpillFinder(const Level& level, const Board& board, const Rect& bounds)
    : bounds_(bounds),
      cols_(static_cast<int>(bounds.w / patch_size)),
      rows_(static_cast<int>(bounds.h / patch_size)),
      patches_(static_cast<std::size_t>(cols_) * rows_) {
  for (const Cell rock : level.rocks) mark_round(rock, Site::rock);
  for (const Reservoir& reservoir : level.reservoirs) mark_round(reservoir.cell, Site::reservoir);
  for (std::size_t i = 0; i < level.sources.size(); ++i)
    dye(outline_of(level.sources[i]), static_cast<int>(i));
  for (const Pipework& pipework : level.pipework) dye(outline_of(pipework));
  for (const Piece& piece : board.pieces) {
    dye(outline_of(piece));
    if (description_of(piece.kind).has_underpass) dye(underpass_of(piece));
  }
}

void SpillFinder::watch(const water::Fluid& fluid) {
  ++step_;
  spilled_ = fluid.escaped() > 0;
  const water::Particles particles = fluid.particles();
  for (std::size_t i = 0; i < particles.size(); ++i) {
    const Vec2 at{particles.x[i], particles.y[i]};
    const Vec2 stride = Vec2{particles.vx[i], particles.vy[i]} / water::steps_per_second;
    // A little further back than it came, in case it has slowed.
    const Patch& behind = patch_at(at - stride - normalized(stride) * (patch_size / 2));
    if (behind.dye && &behind != &patch_at(at)) carry(*behind.dye, at);

    // Two strides ahead, in case it gathers speed.
    const Vec2 soon = at + stride * 2;
    if (soon.x > bounds_.x && soon.x < bounds_.right() && soon.y < bounds_.bottom()) continue;
    if (const std::optional<Dye>& leaving = patch_at(at).dye) blame(leaving->place);
  }
}

std::optional<Vec2> SpillFinder::spill_place() const {
  if (!spilled_ || suspects_.empty()) return std::nullopt;
  return std::ranges::max_element(suspects_, {}, &Suspect::votes)->place;
}

void SpillFinder::dye(const Outline& outline, int source) {
  for (const Mouth& mouth : outline.mouths) {
    const int reach = static_cast<int>(mouth.bore / 2);
    for (int across = -reach; across <= reach; ++across) {
      for (int depth = 1; depth < dyed_depth; ++depth) {
        const Vec2 offset = perpendicular(mouth.outward) * static_cast<float>(across) -
                            mouth.outward * static_cast<float>(depth);
        patch_at(mouth.centre + offset) = {Dye{mouth.centre, source}, Site::mouth};
      }
    }
  }
}

void SpillFinder::mark_round(Cell cell, Site site) {
  // From the middle of the cell to the middles of the patches just outside it.
  constexpr int reach = static_cast<int>((cell_size + patch_size) / 2);
  for (int y = -reach; y <= reach; y += static_cast<int>(patch_size)) {
    for (int x = -reach; x <= reach; x += static_cast<int>(patch_size)) {
      const Vec2 offset{static_cast<float>(x), static_cast<float>(y)};
      if (site == Site::rock && dot(offset, offset) > rock_reach * rock_reach) continue;
      patch_at(area_of(cell).centre() + offset).site = site;
    }
  }
}

void SpillFinder::carry(Dye carried, Vec2 to) {
  Patch& patch = patch_at(to);
  if (patch.site == Site::mouth && patch.dye) {
    patch.dye->source = carried.source;
    return;
  }
  if (!carried.has_struck) {
    const bool is_wet = step_ - patch.dyed_at_step <= meeting_steps;
    const Dye met = is_wet ? patch.dye.value_or(carried) : carried;
    if (met.has_struck && met.source == mixed_sources) return;
    // A stream's own splashes fall through it all the time, and do no harm.
    if (!met.has_struck && met.source != carried.source && met.place != carried.place)
      carried = {to, mixed_sources, true};
    if (patch.site == Site::reservoir) carried = {to, carried.source, true};
    // Rocks are not the player's to move, so the mouth keeps the blame.
    if (patch.site == Site::rock) carried.has_struck = true;
  }
  patch.dye = carried;
  patch.dyed_at_step = step_;
}

void SpillFinder::blame(Vec2 place) {
  auto suspect = std::ranges::find_if(
      suspects_, [&](const Suspect& known) { return distance(known.place, place) < one_fault; });
  if (suspect == suspects_.end()) suspect = suspects_.insert(suspect, Suspect{place});
  ++suspect->votes;
}

}  // namespace aqueduct::puzzle
