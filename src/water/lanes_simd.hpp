// What the passes share. A lane holds one particle, so no sum depends on the vector width.
// Included by kernels.cpp once for each instruction set, so it has no guard.

#include <algorithm>
#include <type_traits>

#include <hwy/highway.h>

#include "tuning.hpp"
#include "world.hpp"

// For lambdas. One that is left as a call passes its vectors through memory.
#define AQUEDUCT_INLINED HWY_ATTR __attribute__((always_inline))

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

/// With AVX-512, a vector holds two blocks. Each half reads its own block's runs, so the sums have
/// the same terms as at any other width.
template <class D>
inline constexpr bool holds_two_blocks = lanes<D> > block_size;

/// The vector for sums over neighbours, where the rest of a pass uses D.
template <class D>
using Widest = std::conditional_t<lanes<D> == block_size, hn::CappedTag<float, 2 * block_size>, D>;

struct TwoRuns {
  std::int32_t lower;
  std::int32_t upper;
};

/// Calls `sum(vector tag, first particle)` along a batch.
template <class D, class Sum>
HWY_INLINE void for_widest_vectors(const Neighbours& neighbours, Batch batch, Sum sum) {
  for (int i = batch.begin; i < batch.end;) {
    const unsigned block = static_cast<unsigned>(i) / block_size;
    if (holds_two_blocks<Widest<D>> && block % 2 == 0 && i + block_size < batch.end &&
        neighbours.of_block[block].size() == neighbours.of_block[block + 1].size()) {
      sum(Widest<D>(), i);
      i += lanes<Widest<D>>;
    } else {
      sum(D(), i);
      i += lanes<D>;
    }
  }
}

/// Calls `use(run, look(run))` for each run of the vector that starts at particle `i`, in order. It
/// looks two runs ahead, because the processor cannot overlap enough of such long chains by itself.
template <class D, class Look, class Use>
HWY_INLINE void for_each_run(const Neighbours& neighbours, int i, Look look, Use use) {
  const Neighbours::Span span = neighbours.of_block[static_cast<unsigned>(i) / block_size];
  const std::ptrdiff_t size = span.size();
  if (size == 0) {
    return;
  }
  const std::int32_t* at = neighbours.runs.data() + span.begin;
  const auto run = [&](int ahead) AQUEDUCT_INLINED {
    if constexpr (holds_two_blocks<D>) {
      // The upper block's runs follow the lower's, and are as many.
      return TwoRuns{at[ahead], at[size + ahead]};
    } else {
      return at[ahead];
    }
  };
  auto first = look(run(0));
  auto second = look(run(1));
  for (const std::int32_t* last = at + (size - 2); at != last; at += 2) {
    use(run(0), first);
    first = look(run(2));
    use(run(1), second);
    second = look(run(3));
  }
  use(run(0), first);
  use(run(1), second);
}

template <class D>
HWY_INLINE hn::Vec<D> load_run(D d, const hn::TFromD<D>* column, std::int32_t run) {
  return hn::LoadU(d, column + run);
}

#if HWY_MAX_BYTES >= 64
template <class D>
HWY_INLINE hn::Vec<D> load_run(D d, const hn::TFromD<D>* column, TwoRuns runs) {
  const hn::Half<D> half;
  return hn::Combine(d, load_run(half, column, runs.upper), load_run(half, column, runs.lower));
}
#endif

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
  HWY_INLINE hn::Vec<D> other(auto run) const { return load_run(D(), lane_, run); }
  HWY_INLINE hn::Vec<D> minus(auto run) const { return own_ - other(run); }

 private:
  hn::Vec<D> own_;
  const float* lane_;
};

template <class D, class Run = std::int32_t>
HWY_INLINE auto load_lanes(const Pool& pool, int i, Run run = 0) {
  return load_run(hn::RebindToSigned<D>(), reinterpret_cast<const std::int32_t*>(&pool.lanes[i]),
                  run);
}

template <class D, class Run = std::int32_t>
HWY_INLINE auto load_liquids(const Pool& pool, int i, Run run = 0) {
  return load_run(hn::RebindToSigned<D>(), reinterpret_cast<const std::int32_t*>(&pool.liquids[i]),
                  run);
}

/// Whether any of the particles from `i` on is in a Lane of a crossing.
template <class D>
HWY_INLINE bool at_crossing(const Pool& pool, int i) {
  const hn::RebindToSigned<D> di;
  return pool.lanes.used() && !hn::AllTrue(di, load_lanes<D>(pool, i) == hn::Zero(di));
}

/// Zero where one of a pair is over and the other under.
template <class D>
HWY_INLINE hn::Vec<D> unless_crossing(hn::Vec<D> q, const Pool& pool, int i, auto run) {
  constexpr int both = static_cast<int>(Lane::over) | static_cast<int>(Lane::under);
  const auto pair = hn::Or(load_lanes<D>(pool, i), load_lanes<D>(pool, i & (block_size - 1), run));
  return hn::IfThenZeroElse(hn::RebindMask(D(), pair == hn::Set(hn::RebindToSigned<D>(), both)), q);
}

}  // namespace aqueduct::water::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
