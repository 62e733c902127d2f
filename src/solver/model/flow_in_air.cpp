#include <algorithm>
#include <array>
#include <cmath>

#include "model/doubt.hpp"
#include "model/flow.hpp"
#include "model/tuning.hpp"

namespace aqueduct::solver {
namespace {

/// Bounds the work on a jet that lands where it came from.
constexpr int most_leaps = 8;

/// Where the rays of a jet lie across it. The first is the pilot.
constexpr std::array<float, 5> ray_edges{0, -0.55F, 0.55F, -1.3F, 1.3F};

/// Water that leaves slower than this sideways, in d/s, is a fall and not a jet.
constexpr float slowest_throw = 3;
/// A loose end that is slower than this sideways heads straight down.
constexpr float slowest_heading = 5;
/// A smaller share of a jet is not followed once it has struck something.
constexpr float least_splash = 0.3F;

}  // namespace

void Flow::leap(const Current& current) {
  std::array<Ray, ray_edges.size()> rays;
  for (std::size_t i = 0; i < rays.size(); ++i) rays[i] = ray_of(current, ray_edges[i]);
  land(current.port.cell, rays, current.water);
}

/// From an end of pipework that lies off the grid.
void Flow::leap(Cell from, const puzzle::Mouth& end, float speed, float water) {
  std::array<Ray, ray_edges.size()> rays;
  for (std::size_t i = 0; i < rays.size(); ++i) {
    rays[i] = {end.centre, end.outward * (speed + ray_edges[i] * tuning::speed_spread)};
  }
  land(from, rays, water);
}

void Flow::land(Cell from, std::span<const Ray> rays, float water) {
  if (air_ == Air::lost || leaps_ == most_leaps) return;
  // Rays that meet the same fate at the same place go on together, as the first of them does.
  std::array<Landing, ray_edges.size()> landings;
  std::size_t count = 0;
  for (const Ray& ray : rays) {
    Landing landing = fly(plumbing_.layout(), plumbing_.pipework_ends(), from, ray, count == 0);
    steps_ += landing.cells + 1;
    if (landing.fate == Fate::undecided) {
      const float drift = landing.ray.velocity.x;
      const int heading = int(drift > slowest_heading) - int(drift < -slowest_heading);
      spread_->loose_ends.push_back({landing.port, water, false, heading});
      return;
    }
    if (landing.fate != Fate::caught) landing.share = 1;
    landing.share /= static_cast<float>(rays.size());
    const auto same = std::ranges::find_if(
        landings.begin(), landings.begin() + count,
        [&](auto& old) { return old.fate == landing.fate && old.port == landing.port; });
    if (same == landings.begin() + count) {
      landings[count++] = landing;
    } else {
      same->share += landing.share;
    }
  }

  ++leaps_;
  for (const Landing& landing : std::span(landings).first(count))
    come_down(landing, from, rays.front().velocity, water);
  --leaps_;
}

/// `water` is the whole current's, of which the landing has its share.
void Flow::come_down(const Landing& landing, Cell from, Vec2 thrown, float water) {
  const bool falls = std::abs(thrown.x) < slowest_throw;
  if (landing.fate == Fate::struck && air_ == Air::splashes) splash(landing, water * landing.share);
  if (landing.fate != Fate::caught) {
    if (air_ == Air::splashes && !falls)
      risk({from}, speed_class(std::abs(thrown.x)), water * landing.share * doubt_of_a_miss);
    return;
  }
  if (landing.share > 0.5F && landing.cells > 0) {
    ++(falls ? spread_->falls : spread_->jets);
    spread_->leaps.push_back({from, thrown, landing.port});
  }
  risk(landing.port, (from.col * 16 + from.row) * 16 + speed_class(std::abs(thrown.x) - thrown.y),
       water * ((falls ? doubt_of_a_fall : doubt_of_a_jet) +
                doubt_of_share(std::min(1.0F, landing.share))));
  plunge(current_from(landing, water * landing.share));
}

/// Water runs down the side of what it strikes, or off the top of it.
void Flow::splash(const Landing& landing, float water) {
  constexpr float half = puzzle::cell_size / 2;
  if (landing.port.side == Side::south || landing.share < least_splash) return;
  const Cell cell = landing.port.cell;
  const float vx = landing.ray.velocity.x;
  const bool on_top = landing.port.side == Side::north;
  const bool parts = on_top && std::abs(vx) < tuning::parting_speed;
  risk(landing.port, speed_class(std::abs(vx)), water * doubt_of_a_splash);
  for (const float way : {-1.0F, 1.0F}) {
    if (!parts && (way * vx > 0) != on_top) continue;
    std::array<Ray, ray_edges.size()> rays;
    for (std::size_t i = 0; i < rays.size(); ++i) {
      const float speed =
          on_top ? tuning::run_off_speed + std::abs(vx) / 2 + tuning::run_off_spread * ray_edges[i]
                 : tuning::rebound_speed + tuning::rebound_spread * ray_edges[i];
      rays[i] = {centre_of(cell) + Vec2{way * (half - 0.1F),
                                        on_top ? -tuning::splash_offset : tuning::splash_offset},
                 {way * speed, tuning::splash_fall_speed}};
    }
    land(cell, rays, parts ? water / 2 : water);
  }
}

}  // namespace aqueduct::solver
