// The sums over neighbours, which are most of the water's cost.
// Included by kernels.cpp once for each instruction set, so it has no guard.

#include <algorithm>
#include <array>
#include <type_traits>
#include <utility>

#include <hwy/highway.h>

#include "tuning.hpp"
#include "world.hpp"

HWY_BEFORE_NAMESPACE();
namespace aqueduct::water::HWY_NAMESPACE {

/// With AVX-512, a vector holds two blocks. Each half reads its own block's runs, so the sums have
/// the same terms as at any other width.
template <class D>
inline constexpr bool holds_two_blocks = lanes<D> > block_size;

/// The vector for sums over neighbours, where the rest of a pass uses D.
template <class D>
using Widest = std::conditional_t<lanes<D> == block_size, hn::CappedTag<float, 2 * block_size>, D>;

/// The particles that go through their runs together.
template <class D>
inline constexpr int group_size = std::max(lanes<D>, block_size);

/// What the sums of a batch read and write, copied so that no store makes them read it again.
struct SumSources : Addresses {
  SumSources(World& world, int batch)
      : Addresses(world),
        pool(world.pool),
        runs(world.neighbours.runs.data()),
        spans(world.neighbours.of_block.data()),
        first_run(batch * Neighbours::runs_per_batch),
        nearnesses(world.neighbours.nearnesses_of(batch, pool.count)),
        has_crossings(pool.lanes.used()) {}

  template <class D>
  HWY_INLINE bool meets_crossing(int first) const {
    for (int lane = 0; has_crossings && lane < group_size<D>; lane += lanes<D>) {
      if (at_crossing<D>(pool, first + lane)) return true;
    }
    return false;
  }

  const Pool& pool;
  const std::int32_t* runs;
  const Neighbours::Span* spans;
  int first_run;
  float* nearnesses;  ///< Null if the batch keeps none.
  bool has_crossings;
};

/// Where a sum gets each pair's q.
enum class Nearness { kept, worked_out, worked_out_at_crossing };

/// The places of a vector of particles, and of their neighbours.
template <class D, Nearness How>
class Places {
 public:
  HWY_INLINE Places(const SumSources& from, int first, int lane)
      : pool_(from.pool),
        i_(first + lane),
        x_(from.now.x, first, lane),
        y_(from.now.y, first, lane) {}

  HWY_INLINE int first() const { return i_; }
  HWY_INLINE VectorLanes<D> minus(auto run) const { return {x_.minus(run), y_.minus(run)}; }

  HWY_INLINE hn::Vec<D> nearness_to(auto run, const VectorLanes<D>& apart,
                                    const float* kept) const {
    if constexpr (How == Nearness::kept) return hn::Load(D(), kept);
    const auto q = nearness(apart);
    return How == Nearness::worked_out ? q : unless_crossing<D>(q, pool_, i_, run);
  }

 private:
  const Pool& pool_;
  int i_;
  ColumnView<D> x_, y_;
};

/// The density that their neighbours give to a vector of particles. It leaves each q for PushSum.
template <class D, Nearness How>
class DensitySum {
 public:
  HWY_INLINE DensitySum(const SumSources& from, int first, int lane)
      : places_(from, first, lane), density_(hn::Set(D(), tuning::own_density)) {}

  HWY_INLINE void add(auto run, float* kept) {
    const auto q = places_.nearness_to(run, places_.minus(run), kept);
    hn::Store(q, D(), kept);
    density_ += q * q * q;
  }

  HWY_INLINE void store(const ColumnAddresses& next) const {
    hn::Store(density_, D(), next.density + places_.first());
  }

 private:
  Places<D, How> places_;
  hn::Vec<D> density_;
};

/// The change of velocity that their neighbours give to a vector of particles.
template <class D, Nearness How, bool Viscous>
class PushSum {
 public:
  HWY_INLINE PushSum(const SumSources& from, int first, int lane)
      : places_(from, first, lane),
        vx_(from.now.vx, first, lane),
        vy_(from.now.vy, first, lane),
        pressure_(from.pressure, first, lane),
        own_pressure_(pressure_.own() - touching()),
        push_{hn::Zero(D()), hn::Zero(D())} {}

  HWY_INLINE void add(auto run, const float* kept) {
    const VectorLanes<D> apart = places_.minus(run);
    const auto q = places_.nearness_to(run, apart, kept);
    auto shared = own_pressure_ + pressure_.other(run) + hn::Max(q, touching());
    if constexpr (Viscous) {
      shared -= dot_lanes<D>({vx_.minus(run), vy_.minus(run)}, apart) *
                hn::Set(D(), tuning::viscosity / tuning::spring);
    }
    const auto strength = shared * (q * q);
    push_.x += apart.x * strength;
    push_.y += apart.y * strength;
  }

  HWY_INLINE void store(const ColumnAddresses& next) const {
    hn::Store(push_.x * hn::Set(D(), tuning::spring), D(), next.vx + places_.first());
    hn::Store(push_.y * hn::Set(D(), tuning::spring), D(), next.vy + places_.first());
  }

 private:
  /// The spring adds max(q - touching, 0) to a pair's pressure; the subtraction is done only once.
  static HWY_INLINE hn::Vec<D> touching() { return hn::Set(D(), tuning::reach_squared - 1); }

  Places<D, How> places_;
  ColumnView<D> vx_, vy_, pressure_;
  hn::Vec<D> own_pressure_;
  VectorLanes<D> push_;
};

/// Takes a Sum for each of the `Vector`s, from that lane of a group on, through the group's runs.
template <class D, class Sum, int... Vector>
HWY_INLINE void sum_abreast(const SumSources& from, int first, int lane) {
  constexpr int group = group_size<D>;
  const Neighbours::Span span = from.spans[static_cast<unsigned>(first) / block_size];
  const std::ptrdiff_t size = span.size();
  std::array sums{Sum(from, first, lane + Vector * lanes<D>)...};
  HWY_ALIGN std::array<float, 2 * group> forgotten;
  const int kept_step = from.nearnesses ? 2 * group : 0;
  float* kept = from.nearnesses
                    ? from.nearnesses + std::ptrdiff_t{span.begin - from.first_run} * block_size
                    : forgotten.data();
  kept += lane;
  const auto add = [&](const std::int32_t* at, float* q) AQUEDUCT_INLINED {
    if constexpr (holds_two_blocks<D>) {
      // The upper block's runs follow the lower's, and are as many.
      sums[0].add(TwoRuns{at[0], at[size]}, q);
    } else {
      const std::int32_t run = *at;
      (sums[Vector].add(run, q + Vector * lanes<D>), ...);
    }
  };
  for (const auto *at = from.runs + span.begin, *end = at + size; at != end; at += 2) {
    add(at, kept);
    add(at + 1, kept + group);
    kept += kept_step;
  }
  (sums[Vector].store(from.next), ...);
}

/// Vectors of half a block go side by side, and share the cost of the loop.
template <class D, class Sum>
HWY_INLINE void sum_group(const SumSources& from, int first) {
  if constexpr (2 * lanes<D> == block_size) {
    sum_abreast<D, Sum, 0, 1>(from, first, 0);
  } else {
    for (int lane = 0; lane < group_size<D>; lane += lanes<D>) {
      sum_abreast<D, Sum, 0>(from, first, lane);
    }
  }
}

/// Calls `sum(vector tag, first particle)` for each group of a batch.
template <class D, class Sum>
HWY_INLINE void for_each_group(const SumSources& from, Batch batch, Sum sum) {
  for (int i = batch.begin; i < batch.end;) {
    const unsigned block = static_cast<unsigned>(i) / block_size;
    if (holds_two_blocks<Widest<D>> && block % 2 == 0 && i + block_size < batch.end &&
        from.spans[block].size() == from.spans[block + 1].size()) {
      sum(Widest<D>(), i);
      i += group_size<Widest<D>>;
    } else {
      sum(D(), i);
      i += block_size;
    }
  }
}

/// Leaves the water's own share of each density in the next densities.
template <class D>
HWY_NOINLINE void sum_densities(World& world, int batch) {
  const SumSources from(world, batch);
  for_each_group<D>(from, {world.pool, batch}, [&]<class V>(V, int first) AQUEDUCT_INLINED {
    if (HWY_UNLIKELY(from.meets_crossing<V>(first))) {
      sum_group<V, DensitySum<V, Nearness::worked_out_at_crossing>>(from, first);
    } else {
      sum_group<V, DensitySum<V, Nearness::worked_out>>(from, first);
    }
  });
}

/// Leaves the neighbours' push in the next velocities. No particle may have moved since
/// sum_densities.
template <class D, bool Viscous>
HWY_NOINLINE void sum_pushes(World& world, int batch) {
  const SumSources from(world, batch);
  if (from.nearnesses) {
    for_each_group<D>(from, {world.pool, batch}, [&]<class V>(V, int first) AQUEDUCT_INLINED {
      sum_group<V, PushSum<V, Nearness::kept, Viscous>>(from, first);
    });
    return;
  }
  for_each_group<D>(from, {world.pool, batch}, [&]<class V>(V, int first) AQUEDUCT_INLINED {
    if (HWY_UNLIKELY(from.meets_crossing<V>(first))) {
      sum_group<V, PushSum<V, Nearness::worked_out_at_crossing, Viscous>>(from, first);
    } else {
      sum_group<V, PushSum<V, Nearness::worked_out, Viscous>>(from, first);
    }
  });
}

}  // namespace aqueduct::water::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
