#include "race.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <hwy/targets.h>

#include "box2d_water.hpp"
#include "cpu_time.hpp"
#include "node_water.hpp"
#include "quality.hpp"

namespace aqueduct::bench {
namespace {

/// Short turns, so that a slow spell of the machine falls on every side.
constexpr int frames_per_turn = 20;

class OurWater : public Racer {
 public:
  explicit OurWater(const WaterScene& scene, water::Simd simd = water::Simd::best)
      : run_(scene, simd) {}

  double advance(int frames) override {
    return cpu_milliseconds([&] { run_.advance(frames); });
  }
  water::Particles particles() override { return run_.fluid().particles(); }
  std::vector<Vec2> float_centres() override {
    std::vector<Vec2> centres;
    for (const water::FloatState& one : run_.fluid().floats()) centres.push_back(one.centre);
    return centres;
  }

 private:
  WaterRun run_;
};

struct Entry {
  std::string name;
  std::unique_ptr<Racer> racer;
  double milliseconds = 0;
};

/// A fluid keeps the instruction set that it was made with.
Entry entry_limited_to(std::int64_t target, const WaterScene& scene) {
  hwy::SetSupportedTargetsForTest(target);
  Entry entry{target == HWY_AVX3 ? "AVX-512" : hwy::TargetName(target),
              std::make_unique<OurWater>(scene)};
  hwy::SetSupportedTargetsForTest(0);
  return entry;
}

void print_quality(std::string_view scene, const water::Particles& particles, Racer& racer) {
  if (scene.starts_with("tank")) {
    const TankQuality quality = tank_quality(particles);
    fmt::print(", loss {:.2f}%, squash {:.2f}%, jitter {:.2f} d/s", 100 * quality.loss,
               100 * quality.squash, quality.jitter);
  } else if (scene == "pond") {
    fmt::print(", jitter {:.2f} d/s", tank_quality(particles).jitter);
  } else if (scene == "brine") {
    fmt::print(", {:.1f}% unsettled", 100 * share_unsettled(particles));
  } else if (scene == "floats") {
    fmt::print(", draught {:.0f}% of Archimedes'",
               100 * mean_draught(particles, racer.float_centres()));
  }
}

/// Prints each entry's cost, and its cost for a particle as a multiple of the first entry's.
void race(std::string_view title, int frames, std::vector<Entry> entries) {
  for (int frame = 0; frame < frames; frame += frames_per_turn) {
    for (Entry& entry : entries) {
      entry.milliseconds += entry.racer->advance(std::min(frames_per_turn, frames - frame));
    }
  }
  fmt::print("{}\n", title);
  double first_cost = 0;
  for (const Entry& entry : entries) {
    const water::Particles particles = entry.racer->particles();
    const double each_frame = entry.milliseconds / frames;
    const double cost = each_frame * 1e6 / static_cast<double>(particles.size());
    first_cost = &entry == entries.data() ? cost : first_cost;
    fmt::print("  {:<16} {:7.3f} ms a frame, {:5.0f} ns a particle, {:6.2f}x", entry.name,
               each_frame, cost, cost / first_cost);
    print_quality(title, particles, *entry.racer);
    if (&entry != entries.data() &&
        std::ranges::equal(particles.x, entries.front().racer->particles().x)) {
      fmt::print(", the same bits");
    }
    fmt::print("\n");
  }
}

/// Paths are from this folder.
struct NodePeer {
  const char* name;
  const char* script;
  const char* needs;
  const char* made_by;
};

constexpr std::array node_peers{
    NodePeer{"Aqueduct in wasm", "wasm_peer.js", "../build/web/water.mjs", "./check --all"},
    NodePeer{"liquidfun-wasm", "liquidfun_peer.js", "../node_modules/liquidfun-wasm", "npm ci"}};

std::unique_ptr<Racer> start_peer(const NodePeer& peer, std::string_view name,
                                  const WaterScene& scene) {
  const std::filesystem::path folder = AQUEDUCT_BENCH_FOLDER;
  std::unique_ptr<Racer> racer;
  if (exists(folder / peer.needs)) {
    racer = NodeWater::start(folder / peer.script, name, scene);
  }
  if (!racer) {
    fmt::print("Skipping {}, which needs node and `{}`.\n", peer.name, peer.made_by);
  }
  return racer;
}

/// By the wall clock, since processor time would add the two cores together.
void time_two_cores(const WaterScene& scene) {
  WaterRun run(scene, water::Simd::best, true);
  std::vector<double> times;
  for (int frame = 0; frame < scene.frames; ++frame) {
    const auto start = std::chrono::steady_clock::now();
    run.advance(1);
    times.push_back(
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
            .count());
  }
  std::ranges::sort(times);
  fmt::print(
      "  {:<16} {:7.3f} ms in the median frame by the wall clock, {:.3f} at the first decile, "
      "{:.3f} at the last\n",
      "on two cores", times[times.size() / 2], times[times.size() / 10],
      times[times.size() * 9 / 10]);
}

}  // namespace

void race_peers(std::string_view name, const WaterScene& scene) {
  std::vector<Entry> entries;
  entries.push_back({"Aqueduct", std::make_unique<OurWater>(scene)});
  if ((hwy::SupportedTargets() & HWY_AVX3) != 0) {
    entries.push_back(entry_limited_to(HWY_AVX2, scene));
  }
  for (const NodePeer& peer : node_peers) {
    if (auto racer = start_peer(peer, name, scene)) {
      entries.push_back({peer.name, std::move(racer)});
    }
  }
  if (scene.ponds.empty() && scene.brine.empty() && scene.floats.empty()) {
    entries.push_back({"Box2D", std::make_unique<Box2dWater>(scene)});
  }
  race(name, scene.frames, std::move(entries));
}

void race_instruction_sets(std::string_view name, const WaterScene& scene) {
  std::vector<Entry> entries;
  for (const std::int64_t target : {HWY_AVX3, HWY_AVX2, HWY_SSE4, HWY_NEON}) {
    if ((hwy::SupportedTargets() & target) != 0) {
      entries.push_back(entry_limited_to(target, scene));
    }
  }
  entries.push_back({"scalar", std::make_unique<OurWater>(scene, water::Simd::scalar)});
  race(fmt::format("{}, by instruction set", name), scene.frames, std::move(entries));
}

void race_liquids() {
  const auto race_salted = [](std::string_view title, const WaterScene& scene, Choice is_brine) {
    std::vector<Entry> entries;
    entries.push_back({"fresh", std::make_unique<OurWater>(scene)});
    entries.push_back({"half brine", std::make_unique<OurWater>(salted(scene, is_brine))});
    race(title, scene.frames, std::move(entries));
  };
  race_salted("at rest in tank:200, by liquids", tank(wide_tank),
              [](Vec2 at) { return at.y < tank_depth / 2.0F; });
  WaterScene stirred = tank(wide_tank);
  stirred.frames = 120;
  race_salted("stirred together in tank:200, by liquids", stirred,
              [](Vec2 at) { return (static_cast<int>(at.x) + static_cast<int>(at.y)) % 2 == 0; });
  race_salted("dam, by liquids", dam(), [](Vec2 at) { return at.y > dam_width; });
}

void race_sizes() {
  std::vector<Entry> entries;
  for (const int width : {200, 20, 2000}) {
    entries.push_back({fmt::format("tank:{}", width), std::make_unique<OurWater>(tank(width))});
  }
  const WaterScene largest = tank(2000);
  race("tanks, by size", largest.frames, std::move(entries));
  time_two_cores(largest);
}

}  // namespace aqueduct::bench
