// The first pass of a substep: what the walls do to each particle, and its pressure.
// Included by kernels.cpp once for each instruction set, so it has no guard.

#include <hwy/highway.h>

#include "tuning.hpp"
#include "world.hpp"

HWY_BEFORE_NAMESPACE();
namespace aqueduct::water::HWY_NAMESPACE {

/// How hard the wall pushes: the particle's pressure, and a damped spring if it has sunk too near.
template <class D>
HWY_INLINE hn::Vec<D> pressure_on_wall(const WallLanes<D>& wall, hn::Vec<D> pressure,
                                       const VectorLanes<D>& velocity) {
  using namespace tuning;
  const D d;
  const auto sunk = hn::Max(wall.density - hn::Set(d, wall_contact), hn::Zero(d));
  const auto damping =
      hn::Min(sunk, hn::Set(d, wall_damping_onset)) * hn::Set(d, wall_damping / wall_damping_onset);
  return pressure + sunk * hn::Set(d, wall_spring) - dot_lanes(wall.push, velocity) * damping;
}

template <class D>
HWY_INLINE hn::Vec<D> pressure_at(hn::Vec<D> density, hn::Vec<D> last_density) {
  using namespace tuning;
  const D d;
  const auto excess =
      density - hn::Set(d, rest_density) + (density - last_density) * hn::Set(d, sound_damping);
  const auto softened =
      excess * hn::Set(d, softness) + hn::Set(d, firm_compression * (1 - softness));
  const auto felt = hn::Max(hn::Min(excess, softened), hn::Zero(d));
  return hn::Min(felt, hn::Set(d, most_compression)) * hn::Set(d, stiffness);
}

template <class D, bool Crossing>
HWY_INLINE hn::Vec<D> density_of_water(const World& world, int i) {
  const ColumnView<D> x(world.pool.now.x, i);
  const ColumnView<D> y(world.pool.now.y, i);
  auto density = hn::Set(D(), tuning::own_density);
  const auto look = [&](auto run) AQUEDUCT_INLINED {
    const auto q = nearness<D>({x.minus(run), y.minus(run)});
    return Crossing ? unless_crossing<D>(q, world.pool, i, run) : q;
  };
  for_each_run<D>(world.neighbours, i, look,
                  [&](auto, hn::Vec<D> q) AQUEDUCT_INLINED { density += q * q * q; });
  return density;
}

/// Adds the walls' density, and finds the pressure and what the walls do about it.
template <class D>
HWY_INLINE void press_by_wall(World& world, int i, const WallLanes<D>& wall) {
  using namespace tuning;
  const D d;
  const Columns& now = world.pool.now;
  const Forces& forces = world.forces;
  const auto density = hn::Load(d, &world.pool.next.density[i]) + wall.density;
  const auto pressure = pressure_at<D>(density, hn::Load(d, &now.density[i]));
  const auto on_wall =
      pressure_on_wall<D>(wall, pressure, {hn::Load(d, &now.vx[i]), hn::Load(d, &now.vy[i])});
  const auto grip = hn::Min(pressure * hn::Set(d, 1 / full_drag_pressure), hn::Set(d, 1));
  hn::Store(density, d, &world.pool.next.density[i]);
  hn::Store(pressure * hn::Set(d, 1 / spring), d, &forces.pressure[i]);
  hn::Store(wall.push.x * on_wall, d, &forces.wall_x[i]);
  hn::Store(wall.push.y * on_wall, d, &forces.wall_y[i]);
  hn::Store(wall.density * grip * hn::Set(d, dt / own_density), d, &forces.grip[i]);
  hn::Store(wall.squared_distance, d, &forces.clearance[i]);
}

/// The sums over neighbours get a loop to themselves: its branches are hard to predict, and would
/// keep the long chains of arithmetic that follow from overlapping.
template <class D>
void press(World& world, int batch_index) {
  const D d;
  const hn::RebindToSigned<D> di;
  const Pool& pool = world.pool;
  const Batch batch(pool, batch_index);
  const ColumnAddresses now(pool.now);
  float* density = pool.next.density.data();
  float* pressure = world.forces.pressure.data();
  std::uint8_t* by_wall = world.forces.by_wall.data();
  for_widest_vectors<D>(
      world.neighbours, batch, [&]<class Wide>(Wide wide, int i) AQUEDUCT_INLINED {
        hn::Store(at_crossing<Wide>(pool, i) ? density_of_water<Wide, true>(world, i)
                                             : density_of_water<Wide, false>(world, i),
                  wide, density + i);
      });
  if (!world.floats.empty()) {
    const float* float_density = world.forces.float_density.data();
    for (int i = batch.begin; i < batch.end; i += lanes<D>) {
      hn::Store(hn::Load(d, density + i) + hn::Load(d, float_density + i), d, density + i);
    }
  }

  const auto press_in_the_open = [&](int i) AQUEDUCT_INLINED {
    hn::Store(pressure_at<D>(hn::Load(d, density + i), hn::Load(d, now.density + i)) *
                  hn::Set(d, 1 / tuning::spring),
              d, pressure + i);
    by_wall[i] = 0;
  };
  for (int i = batch.begin; i < batch.end;) {
    const auto first_tile =
        at_crossing<D>(pool, i)
            ? hn::Mul(load_lanes<D>(pool, i), hn::Set(di, world.walls.tiles_per_lane()))
            : hn::Zero(di);
    const WallProbe<D> probe(world.walls, hn::Load(d, now.x + i), hn::Load(d, now.y + i),
                             first_tile);
    if (!probe.in_the_open(world.walls)) {
      press_by_wall<D>(world, i, probe.sample(world.walls));
      by_wall[i] = 1;
      i += lanes<D>;
      continue;
    }
    // The particles that follow in the row are most likely in the open too, and need no probe.
    const Rect clearing = world.walls.clearing_from(pool.position(i));
    do {
      press_in_the_open(i);
      i += lanes<D>;
    } while (i < batch.end &&
             hn::AllTrue(d, inside<D>(clearing, hn::Load(d, now.x + i), hn::Load(d, now.y + i))) &&
             !at_crossing<D>(pool, i));
  }
}

}  // namespace aqueduct::water::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
