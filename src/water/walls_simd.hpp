// Reads the baked walls for a vector of particles.
// Included by kernels.cpp once for each instruction set, so it has no guard.

#include <array>

#include <hwy/highway.h>

#include "world.hpp"

HWY_BEFORE_NAMESPACE();
namespace aqueduct::water::HWY_NAMESPACE {

/// A WallSample for each lane.
template <class D>
struct WallLanes {
  hn::Vec<D> density;
  VectorLanes<D> push;
  hn::Vec<D> squared_distance;
};

template <class D>
HWY_INLINE hn::Mask<D> inside(const Rect& area, hn::Vec<D> x, hn::Vec<D> y) {
  const D d;
  return hn::And(hn::And(x >= hn::Set(d, area.x), x < hn::Set(d, area.right())),
                 hn::And(y >= hn::Set(d, area.y), y < hn::Set(d, area.bottom())));
}

/// Where a vector of particles lies among the walls' samples.
template <class D>
class WallProbe {
 public:
  HWY_INLINE WallProbe(const Walls& walls, hn::Vec<D> x, hn::Vec<D> y,
                       hn::Vec<hn::RebindToSigned<D>> first_tile) {
    const D d;
    const hn::RebindToSigned<D> di;
    const auto on_grid = [&](hn::Vec<D> at, float origin, int tiles) AQUEDUCT_INLINED {
      return hn::Min(
          hn::Max((at - hn::Set(d, origin)) * hn::Set(d, Walls::nodes_per_d), hn::Zero(d)),
          hn::Set(d, static_cast<float>(tiles * Walls::tile_cells - 1)));
    };
    const auto u = on_grid(x, walls.origin().x, walls.columns());
    const auto v = on_grid(y, walls.origin().y, walls.rows());
    const auto column = hn::ConvertTo(di, u);
    const auto row = hn::ConvertTo(di, v);
    hn::Store(hn::Mul(hn::ShiftRight<Walls::tile_shift>(row), hn::Set(di, walls.columns())) +
                  hn::ShiftRight<Walls::tile_shift>(column) + first_tile,
              di, tile_.data());
    const auto within = hn::Set(di, Walls::tile_cells - 1);
    hn::Store(
        hn::Mul(hn::And(row, within), hn::Set(di, Walls::tile_side)) + hn::And(column, within), di,
        node_.data());
    hn::Store(u - hn::ConvertTo(d, column), d, across_.data());
    hn::Store(v - hn::ConvertTo(d, row), d, down_.data());
  }

  HWY_INLINE bool in_the_open(const Walls& walls) const {
    std::int32_t any = 0;
#pragma GCC unroll 8
    for (const std::int32_t index : tile_) {
      any |= walls.tiles()[index];
    }
    return any == 0;
  }

  HWY_INLINE WallLanes<D> sample(const Walls& walls) const {
    const D d;
    const auto corner = [&](int lane) AQUEDUCT_INLINED {
      return reinterpret_cast<const float*>(walls.samples() + walls.tiles()[tile_[lane]] +
                                            node_[lane]);
    };
#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3
    if constexpr (lanes<D> == 8) {
      // A sample and the one to its right are one load. Lanes k and k + 4 then share a vector,
      // which is the order that a transposition within each half needs.
      constexpr int below = 4 * Walls::tile_side;
      const auto sides = [&](int lane) AQUEDUCT_INLINED {
        const auto upper = hn::LoadU(d, corner(lane));
        return upper + (hn::LoadU(d, corner(lane) + below) - upper) * hn::Set(d, down_[lane]);
      };
      const auto across = hn::Load(d, across_.data());
      const auto blend = [&](int lane, hn::Vec<D> share) AQUEDUCT_INLINED {
        const auto low = sides(lane);
        const auto high = sides(lane + 4);
        const auto left = hn::ConcatLowerLower(d, high, low);
        return left + (hn::ConcatUpperUpper(d, high, low) - left) * share;
      };
      const auto a = blend(0, hn::Broadcast<0>(across));
      const auto b = blend(1, hn::Broadcast<1>(across));
      const auto c = blend(2, hn::Broadcast<2>(across));
      const auto e = blend(3, hn::Broadcast<3>(across));
      const auto ac_low = hn::InterleaveLower(d, a, c);
      const auto be_low = hn::InterleaveLower(d, b, e);
      const auto ac_high = hn::InterleaveUpper(d, a, c);
      const auto be_high = hn::InterleaveUpper(d, b, e);
      return {hn::InterleaveLower(d, ac_low, be_low),
              {hn::InterleaveUpper(d, ac_low, be_low), hn::InterleaveLower(d, ac_high, be_high)},
              hn::InterleaveUpper(d, ac_high, be_high)};
    }
#endif
    std::array<WallSample, lanes<D>> blended;
#pragma GCC unroll 8
    for (int lane = 0; lane < lanes<D>; ++lane) {
      const auto* upper = reinterpret_cast<const WallSample*>(corner(lane));
      const WallSample* lower = upper + Walls::tile_side;
      const WallSample left = upper[0] + (lower[0] - upper[0]) * down_[lane];
      const WallSample right = upper[1] + (lower[1] - upper[1]) * down_[lane];
      blended[lane] = left + (right - left) * across_[lane];
    }
    WallLanes<D> result;
    hn::LoadInterleaved4(d, reinterpret_cast<const float*>(blended.data()), result.density,
                         result.push.x, result.push.y, result.squared_distance);
    return result;
  }

 private:
  HWY_ALIGN std::array<std::int32_t, lanes<D>> tile_;
  HWY_ALIGN std::array<std::int32_t, lanes<D>> node_;
  HWY_ALIGN std::array<float, lanes<D>> across_;
  HWY_ALIGN std::array<float, lanes<D>> down_;
};

}  // namespace aqueduct::water::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
