#include "water_bench.hpp"

#include <fmt/core.h>

#include "cpu_time.hpp"
#include "dump.hpp"
#include "quality.hpp"
#include "race.hpp"

namespace aqueduct::bench {
namespace {

/// Runs a scene to its end, and prints its cost and whatever `judge` says of the result.
template <class Judge>
void report(std::string_view name, const WaterScene& scene, Judge judge) {
  WaterRun run(scene);
  const double time = cpu_milliseconds([&] { run.advance(scene.frames); });
  fmt::print("{:<16} {:8.3f} ms a frame, {}, {} leaks\n", name, time / scene.frames,
             judge(run.fluid().particles()), leaks(scene, run.fluid()));
}

/// A sandbox at its fullest: 16 by 9 cells with two curved walls in each, one of them a gate.
water::Scene crowded_board() {
  const Rect board{0, 0, 256, 144};
  water::Scene scene{.bounds = board, .capacity = 20'000};
  for (int row = 0; row < 9; ++row) {
    for (int column = 0; column < 16; ++column) {
      const Vec2 corner = board.at(static_cast<float>(column) / 16, static_cast<float>(row) / 9);
      for (const float radius : {3.0F, 11.5F}) {
        std::vector<Vec2>& outline = scene.walls.emplace_back().outline;
        for (int i = 0; i <= 8; ++i) {
          outline.insert(outline.begin(), corner + direction(90.0 * i / 8) * radius);
          outline.push_back(corner + direction(90.0 * i / 8) * (radius + 1.5F));
        }
      }
    }
  }
  scene.walls[scene.walls.size() / 2 - 15].group = 1;
  return scene;
}

}  // namespace

void time_water_changes() {
  constexpr int repeats = 10;
  const auto each = [](auto work) {
    return cpu_milliseconds([&] {
             for (int i = 0; i < repeats; ++i) work(i);
           }) /
           repeats;
  };
  const WaterScene pipes = tee(7);
  fmt::print("making tee:7     {:8.3f} ms\n", each([&](int) { const WaterRun run(pipes); }));
  const WaterScene lake = pond();
  fmt::print("making pond      {:8.3f} ms\n", each([&](int) { const WaterRun run(lake); }));

  const water::Scene scene = crowded_board();
  water::Fluid fluid(scene);
  for (int row = 0; row < 144; ++row) {
    for (int column = 0; column < 256; ++column) {
      fluid.add({static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F}, {});
    }
  }
  const double making = each([&](int) { const water::Fluid fresh(scene); });
  const double switching = each([&](int i) { fluid.set_open(1, i % 2 == 0); });
  water::Scene dug = scene;
  const auto middle_cell = dug.walls.begin() + std::ssize(dug.walls) / 2 + 16;
  dug.walls.erase(middle_cell, middle_cell + 2);
  const double rebuilding = each([&](int i) { fluid.rebuild(i % 2 == 0 ? dug : scene); });
  fmt::print(
      "a full board     {:8.3f} ms to make; with {} particles, {:.3f} to rebuild with one cell "
      "changed and {:.3f} to switch a gate\n",
      making, fluid.particles().size(), rebuilding, switching);

  dug.walls.push_back(
      {.outline = {{128, 32}, {144, 32}, {144, 48}, {128, 48}}, .group = 2, .buries = true});
  fluid.rebuild(dug);
  double digging = 0;
  double damming = 0;
  for (int i = 0; i < repeats; ++i) {
    digging += cpu_milliseconds([&] { fluid.set_open(2, true); });
    for (int row = 32; row < 48; ++row) {
      for (int column = 128; column < 144; ++column) {
        fluid.add({static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F}, {});
      }
    }
    damming += cpu_milliseconds([&] { fluid.set_open(2, false); });
  }
  fmt::print("a cell of earth  {:8.3f} ms to dig, {:.3f} to fill while it is under water\n",
             digging / repeats, damming / repeats);
}

bool run_water_scene(const WaterRequest& request) {
  std::optional<WaterScene> scene = scene_named(request.scene);
  if (!scene) {
    fmt::print(stderr,
               "{}: not a scene; use tank:2 to tank:4000, dam, pipe:2 to pipe:13, tee:2 to tee:13, "
               "pond, brine or floats\n",
               request.scene);
    return false;
  }
  const int frames = scene->frames = request.frames.value_or(scene->frames);
  if (request.race && frames > 0) {
    race_peers(request.scene, *scene);
  }
  WaterRun run(*scene);
  const double time = cpu_milliseconds([&] { run.advance(frames); });
  const water::Particles particles = run.fluid().particles();
  fmt::print("{}: {} particles, {} frames in {:.1f} ms, {} leaks, hash {:016x}\n", request.scene,
             particles.size(), frames, time, leaks(*scene, run.fluid()), run.fluid().hash());
  if (request.dump.empty()) {
    return true;
  }

  std::string csv = "x,y,vx,vy\n";
  for (std::size_t i = 0; i < particles.size(); ++i) {
    csv += fmt::format("{},{},{},{}\n", particles.x[i], particles.y[i], particles.vx[i],
                       particles.vy[i]);
  }
  return write_dump(request.dump, csv);
}

void run_water_benchmarks() {
  race_peers("tank:200", tank(200));
  race_peers("dam", dam());
  race_peers("pipe:7", u_tube(7));
  race_peers("pond", pond());
  race_peers("brine", brine_beside_fresh());
  race_peers("floats", floating_discs());
  race_liquids();
  race_instruction_sets("tank:200", tank(200));
  race_sizes();
  time_water_changes();
  report("dam", dam(), [](const water::Particles&) {
    return fmt::format("front within {:.1f}% of the experiment", 100 * dam_front_error());
  });
  report("pipe:7", u_tube(7), [](const water::Particles& particles) {
    return fmt::format("legs within {:.2f} d", leg_difference(particles, 7));
  });
  report("tee:7", tee(7), [](const water::Particles& particles) {
    const TeeSplit split = tee_split(particles);
    return fmt::format("{} left and {} right of {}", split.left, split.right, particles.size());
  });
}

}  // namespace aqueduct::bench
