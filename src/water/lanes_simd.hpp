// What the passes share. A lane holds one particle, so no sum depends on the vector width.
// Included by kernels.cpp once for each instruction set, so it has no guard.

#include <algorithm>

#include <hwy/highway.h>

#include "tuning.hpp"
#include "world.hpp"

HWY_BEFORE_NAMESPACE();
namespace aqueduct::water::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <class D>
inline constexpr int lanes = static_cast<int>(hn::MaxLanes(D()));

/// The particles of a batch, up to the end of its last block.
struct Batch {
  Batch(const Pool& pool, int index)
      : begin(index * batch_size),
        end(std::min(begin + batch_size, blocks_for(pool.count) * block_size)) {}

  int begin;
  int end;
};

/// Calls `use(run, look(run))` for each run of the block that holds particle `i`, in order. It
/// looks two runs ahead, because the processor cannot overlap enough of such long chains by itself.
template <class Look, class Use>
HWY_INLINE void for_each_run(const Neighbours& neighbours, int i, Look look, Use use) {
  const auto [begin, end] = neighbours.of_block[static_cast<unsigned>(i) / block_size];
  if (begin == end) {
    return;
  }
  const std::int32_t* run = neighbours.runs.data() + begin;
  auto first = look(run[0]);
  auto second = look(run[1]);
  for (const std::int32_t* last = run + (end - begin - 2); run != last; run += 2) {
    use(run[0], first);
    first = look(run[2]);
    use(run[1], second);
    second = look(run[3]);
  }
  use(run[0], first);
  use(run[1], second);
}

template <class D>
struct VectorLanes {
  hn::Vec<D> x, y;
};

template <class D>
HWY_INLINE hn::Vec<D> dot_lanes(const VectorLanes<D>& a, const VectorLanes<D>& b) {
  return a.x * b.x + a.y * b.y;
}

/// The q of tuning.hpp, for particles that far apart.
template <class D>
HWY_INLINE hn::Vec<D> nearness(const VectorLanes<D>& apart) {
  const auto q = hn::Set(D(), tuning::reach_squared) - apart.x * apart.x - apart.y * apart.y;
  return hn::Max(q, hn::Zero(D()));
}

/// One column, as the particles from `i` on see it: their own values, and their neighbours'.
template <class D>
class ColumnView {
 public:
  HWY_INLINE ColumnView(const Column& column, int i)
      : own_(hn::Load(D(), &column[i])), lane_(&column[i & (block_size - 1)]) {}

  HWY_INLINE hn::Vec<D> own() const { return own_; }
  HWY_INLINE hn::Vec<D> other(std::int32_t run) const { return hn::LoadU(D(), lane_ + run); }
  HWY_INLINE hn::Vec<D> minus(std::int32_t run) const { return own_ - other(run); }

 private:
  hn::Vec<D> own_;
  const float* lane_;
};

template <class D>
HWY_INLINE auto load_lanes(const Pool& pool, int i) {
  return hn::LoadU(hn::RebindToSigned<D>(), reinterpret_cast<const std::int32_t*>(&pool.lanes[i]));
}

/// Whether any of the particles from `i` on is in a Lane of a crossing.
template <class D>
HWY_INLINE bool at_crossing(const Pool& pool, int i) {
  const hn::RebindToSigned<D> di;
  return pool.lanes.used() && !hn::AllTrue(di, load_lanes<D>(pool, i) == hn::Zero(di));
}

/// Zero where one of a pair is over and the other under.
template <class D>
HWY_INLINE hn::Vec<D> unless_crossing(hn::Vec<D> q, const Pool& pool, int i, std::int32_t run) {
  constexpr int both = static_cast<int>(Lane::over) | static_cast<int>(Lane::under);
  const auto pair =
      hn::Or(load_lanes<D>(pool, i), load_lanes<D>(pool, run + (i & (block_size - 1))));
  return hn::IfThenZeroElse(hn::RebindMask(D(), pair == hn::Set(hn::RebindToSigned<D>(), both)), q);
}

}  // namespace aqueduct::water::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
