#include "pool.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include <aqueduct/base/invariant.hpp>

#include "tuning.hpp"

namespace aqueduct::water {
namespace {

/// Where the unused places of a column lie: out of every particle's reach, yet safe to square.
constexpr float nowhere = 1e9F;
constexpr std::size_t cache_line = 64;

}  // namespace

Column::Column(int capacity, float fill)
    : storage_(static_cast<std::size_t>(capacity + 2 * margin) + cache_line / sizeof(float), fill) {
  void* first = storage_.data() + margin;
  std::size_t space = cache_line + sizeof(float);
  first_ = static_cast<float*>(std::align(cache_line, sizeof(float), first, space));
}

Columns::Columns(int capacity)
    : x(capacity, nowhere), y(capacity), vx(capacity), vy(capacity), density(capacity) {}

Pool::Pool(int size, std::span<const LaneArea> areas, bool has_ceilings)
    : capacity(size),
      now(size),
      next(size),
      lane_areas(areas.begin(), areas.end()),
      lanes(size, !areas.empty()),
      sorted_lanes(size, !areas.empty()),
      liquids(size, true),
      sorted_liquids(size, true),
      keeps_ceilings(has_ceilings),
      ceilings(size),
      sorted_ceilings(has_ceilings ? size : 0) {}

Lane Pool::lane_at(Vec2 position, Lane before) const {
  Lane found = Lane::none;
  for (const auto& [area, its_lane] : lane_areas) {
    if (area.contains(position) &&
        (found == Lane::none || (its_lane == before && before != Lane::none))) {
      found = its_lane;
    }
  }
  return found;
}

void Pool::change_lanes() {
  for (int i = 0; lanes.used() && i < count; ++i) {
    lanes[i] = lane_at(position(i), lanes[i]);
  }
}

void Pool::add(Vec2 position, Vec2 velocity, float ceiling, Liquid liquid) {
  AQUEDUCT_INVARIANT(count < capacity);
  const float speed = length(velocity);
  const Vec2 capped = speed > max_speed ? velocity * (max_speed / speed) : velocity;
  now.x[count] = position.x;
  now.y[count] = position.y;
  now.vx[count] = capped.x;
  now.vy[count] = capped.y;
  now.density[count] = tuning::rest_density;
  liquids[count] = liquid;
  has_brine |= liquid == Liquid::brine;
  ceilings[count] = ceiling;
  ceilings_differ = keeps_ceilings && count > 0 && (ceilings_differ || ceiling != ceilings[0]);
  if (lanes.used()) {
    lanes[count] = lane_at(position);
  }
  ++count;
  regrouped = true;
}

void Pool::remove(int index, Tally& tally) {
  AQUEDUCT_INVARIANT(0 <= index && index < count);
  tally.count(liquids[index]);
  --count;
  liquids[index] = liquids[count];
  regrouped = true;
  for (const Column* column : {&now.x, &now.y, &now.vx, &now.vy, &now.density, &ceilings}) {
    (*column)[index] = (*column)[count];
  }
  if (lanes.used()) {
    lanes[index] = lanes[count];
  }
}

void Pool::flip() {
  std::swap(now, next);
  std::fill_n(&now.x[count], Column::margin, nowhere);
  for (const Column* column : {&now.y, &now.vx, &now.vy}) {
    std::fill_n(&(*column)[count], block_size, 0.0F);
  }
}

}  // namespace aqueduct::water
