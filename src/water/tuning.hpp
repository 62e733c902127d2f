#pragma once

#include <aqueduct/water/fluid.hpp>

/// Every constant that shapes the water. A change here changes every hash, and may undo levels.
namespace aqueduct::water::tuning {

/// Neighbours are checked once a round; a fast jet meets a pool unseen if rounds are any longer.
inline constexpr int rounds_per_step = 2;
inline constexpr int substeps_per_round = 3;
inline constexpr float round_seconds = 1.0F / (steps_per_second * rounds_per_step);
inline constexpr float dt = round_seconds / substeps_per_round;

/// Neighbours are kept for another round until some particle may have moved this far.
inline constexpr float stale_travel = 0.15F;

/// Particles this far apart stop feeling each other. A pair weighs q^3, with q = reach^2 - r^2.
inline constexpr float reach = 2;
inline constexpr float reach_squared = reach * reach;
inline constexpr float own_density = reach_squared * reach_squared * reach_squared;
/// The sum of the weights in settled water with one particle to the unit of area.
inline constexpr float rest_density = 202;

/// In d a substep. Slower, and deep water is squashed; faster, and it boils.
inline constexpr float sound_travel = 1.64F;
inline constexpr float stiffness =
    6 * sound_travel * sound_travel / (dt * rest_density * rest_density);
/// The share of a substep's change in density that adds to the pressure. It quiets sound waves.
inline constexpr float sound_damping = 0.13F;
/// Past this compression water is softer, or it would boil at the foot of the tallest board.
inline constexpr float firm_compression = 0.03F * rest_density;
inline constexpr float softness = 0.6F;
/// Denser water pushes no harder, so that an impact splashes and does not explode.
inline constexpr float most_compression = 0.15F * rest_density;
/// Pressure fades as two particles meet, so a spring keeps those within 1 d from pairing up.
inline constexpr float spring = 2;
/// Applied on the first substep of each round.
inline constexpr float viscosity = 0.008F;

/// A wall weighs less than water, because the grid blurs it a quarter d into the open.
inline constexpr float wall_weight = 0.82F;
/// Times the particle's own pressure. At 2, a true mirror, still water shivers along the walls.
inline constexpr float wall_push = 1.3F;
/// A particle that gets more density than this from walls is within half a d of one, and springs
/// off.
inline constexpr float wall_contact = 55;
inline constexpr float wall_spring = 0.06F;
/// Takes about half of a sunk particle's speed towards or from the wall, so drops do not bounce.
inline constexpr float wall_damping = 0.0009F;
/// Damping that set in at a stroke would make particles chatter; it grows over this much density.
inline constexpr float wall_damping_onset = 5;
/// Per second, for a particle lying against a wall. More would starve a long pipe.
inline constexpr float wall_drag = 1;
/// Extra drag, which halves at creep_speed. It stills a swinging U-tube but hardly slows a stream.
inline constexpr float creep_drag = 5;
inline constexpr float creep_speed = 5;
/// Drag fades out below this pressure, that of 8 d of water, or a film would cling to every pipe.
inline constexpr float full_drag_pressure = 6 * dt * 160 * 8 / rest_density;
/// No particle's centre is left nearer to a wall.
inline constexpr float wall_gap = 0.15F;
/// The longest move in one substep.
inline constexpr float longest_move = max_speed * dt;

/// In a scene that settles: drag a second on water at a crawl. It halves at settling_speed and
/// then falls with the square, so a stream hardly feels it.
inline constexpr float settling_drag = 3;
inline constexpr float settling_speed = 6;
/// It fades out below the pressure of 2 d of water, so drops and films run freely.
inline constexpr float settling_pressure = full_drag_pressure / 4;
/// Brine changes places with fresh water under it once in this many rounds: about 14 d/s.
inline constexpr int sinking_rounds = 8;
/// It must get lower by this much, or the face between the two would flicker.
inline constexpr float least_sink = 0.1F;
/// In a scene that settles, one in so many of the particles on that face then move along it, from
/// its top to its bottom, until it is this level.
inline constexpr int levelled_one_in = 50;
inline constexpr float level_within = 0.5F;

/// A pond is laid this much tighter for each d of depth, as its own weight would press it.
inline constexpr float squeeze_per_head = dt * dt / (sound_travel * sound_travel);
inline constexpr float most_squeeze = 0.1F;
/// It then finds its rest in this many rounds. In the first few, while particles that were laid too
/// near a wall make room, each keeps little of its speed.
inline constexpr int pond_rounds = 144;
inline constexpr int pond_stiff_rounds = 16;
inline constexpr float pond_stiff_share = 0.4F;
inline constexpr float pond_share = 0.88F;

/// Between an emitter's rows: a little looser than water at rest, so that it is made unpressed.
inline constexpr float row_pitch = 1.05F;
/// The empty radius that a new particle needs. With less, an emitter would work as a pump.
inline constexpr float room = 0.95F;
/// How far water may rise above its source before the ceiling brakes it.
inline constexpr float headroom = 1;
/// The share of its upward speed that a particle loses in a substep, for each d above the ceiling.
inline constexpr float ceiling_brake = 0.5F;
/// In a scene that settles, the ceiling leaves this much upward speed: too little to surge with,
/// but enough for water to rise round a float or on top of brine.
inline constexpr float seep = 3;
/// Particles this near are of one body of water. Those on two sides of a wall 1.2 d thick never
/// are.
inline constexpr float touch = 1.5F;
/// Ceilings are exchanged at most once in this many rounds, and one more for each so many
/// particles, which keeps the cost to a small part of a step's.
inline constexpr int exchange_rounds = 8;
inline constexpr int exchanged_in_a_round = 100;

/// A float's face reaches this far into the open, as a wall's does once it is baked.
inline constexpr float float_blur = 0.25F;
/// Particles keep off a face, and further off a curved one, so a float would displace more than its
/// area. They meet it this much further in, and curved_skin over its size more.
inline constexpr float float_skin = 0.15F;
inline constexpr float curved_skin = 0.36F;
/// Water deeper in a float than this was there before it.
inline constexpr float deepest_in_float = 0.5F;
/// The share of its speed along a float that a particle lying on it loses in a substep.
inline constexpr float float_friction = 0.02F;
/// The share of gravity that pulls a film on a log's back towards the nearer end.
inline constexpr float shedding = 0.25F;
/// A sunk float stops working its way through the water at this speed. If its density differs from
/// the water's by less than full_lift, it works less hard and stops sooner.
inline constexpr float slip_speed = 30;
inline constexpr float full_lift = 0.15F;
/// The water over it counts this many times, or the last thin layer would keep it under.
inline constexpr float cover_weight = 3;
/// As a multiple of the weight of the fresh water that it displaces.
inline constexpr float plugging_push = 1.6F;
/// One that is held under gives up within this many seconds, so that its pond can lie still. It
/// tries again once it has risen or sunk this far, or its lift has changed by this share.
inline constexpr float patience_seconds = 3;
inline constexpr float rousing_move = 0.5F;
inline constexpr float rousing_lift = 0.5F;
/// Each such particle lends the float this much inertia, but no weight. A light float would
/// otherwise rattle between the particles.
inline constexpr float lent_mass = 1;
/// Per second, for a float on a wall. There is no friction that could hold one still on a slope.
inline constexpr float float_wall_drag = 0.5F;
/// The fastest that turning moves a float's ends.
inline constexpr float most_end_speed = 100;
/// A move that would leave a float deeper in a wall, or take an end further, is not made. The
/// longest is too short to reach a place that clear on the wall's other side.
inline constexpr float float_slop = 0.2F;
inline constexpr float longest_float_move = 1.5F;
static_assert(longest_float_move < 2 * (Float::least_radius - float_slop));
/// Discs of about one size could arch over a gap that each fits. So one that is held slower than
/// this between a wall and another gives way to it, wholly within a second, and then recovers.
inline constexpr float jam_speed = 4;
inline constexpr float like_size = 1.3F;
inline constexpr float give_rate = 1.5F;
inline constexpr float recovery_rate = 0.5F;

/// How far from a shutting wall the water in its way is put: where it would lie at rest.
inline constexpr float gate_gap = 0.45F;
/// That water is crowded, and would burst. For a few substeps, all near it is held to a walk.
inline constexpr int lull_substeps = 24;
inline constexpr float lull_reach = 4;
inline constexpr float lull_speed = 10;

}  // namespace aqueduct::water::tuning
