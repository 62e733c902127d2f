#include <cstdio>
#include <exception>

#include <CLI/CLI.hpp>

#include "accuracy_bench.hpp"
#include "browser_bench.hpp"
#include "bubbles_bench.hpp"
#include "dwell_bench.hpp"
#include "effort_bench.hpp"
#include "frame_bench.hpp"
#include "looking_bench.hpp"
#include "race.hpp"
#include "solver_bench.hpp"
#include "water_bench.hpp"
#include "way_bench.hpp"

namespace aqueduct::bench {
namespace {

constexpr int bad_input = 2;

int run(int argc, char** argv) {
  CLI::App app(
      "Aqueduct's benchmarks. With no arguments: the water beside its peers, then way, bubbles, "
      "solver and frame.");
  app.require_subcommand(0, 1);

  WaterRequest request;
  CLI::App* water = app.add_subcommand("water", "Run one water scene, on one thread");
  water
      ->add_option("scene", request.scene,
                   "tank:WIDTH, dam, pipe:BORE, tee:BORE, pond, brine or floats")
      ->required();
  water->add_option("--frames", request.frames, "How many, if not the scene's own number")
      ->check(CLI::Range(0, 1'000'000));
  water->add_option("--dump", request.dump, "Write the final x,y,vx,vy to this CSV file");
  water->add_flag("--race", request.race, "Time it beside its peers first");
  CLI::App* sizes = app.add_subcommand("sizes", "Time tanks of three sizes, and a second core");
  CLI::App* liquids = app.add_subcommand("liquids", "Time two liquids beside one");
  CLI::App* changes = app.add_subcommand("changes", "Time the making and changing of walls");

  FrameRequest frames;
  CLI::App* frame = app.add_subcommand("frame", "Time the game's frames");
  frame->add_option("groups", frames.groups, "Only these groups of rows")
      ->check(CLI::IsMember(frame_groups()));
  frame->add_option("--every", frames.every, "Take one level, or activity's frame, in this many")
      ->check(CLI::Range(1, 1000));
  frame->add_option("--only", frames.only, "Play only the level or the activity with this id");
  frame->add_option("--simpler", frames.simpler, "Draw the picture so many steps simpler")
      ->check(CLI::Range(0, 3));
  frame->add_option("--shots", frames.shots, "Save a picture of each row in this folder")
      ->check(CLI::ExistingDirectory);
  CLI::App* way = app.add_subcommand("way", "Time the way that is shown while building");
  CLI::App* browser = app.add_subcommand("browser", "Tour dist/web in a Chromium that is slowed");

  int level_count = 10;
  CLI::App* solver = app.add_subcommand("solver", "Time solving, hints and generating");
  solver->add_option("--levels", level_count, "How many of each family")
      ->check(CLI::Range(1, 10'000));

  BubblesRequest scenes;
  CLI::App* bubbles = app.add_subcommand("bubbles", "Place the bubbles of 1,000 scenes");
  bubbles->add_option("--seed", scenes.seed, "Which scenes")->check(CLI::Range(0LL, 1LL << 62));
  bubbles->add_option("--dump", scenes.dump, "Write the settled bubbles to this CSV file");

  EffortRequest play;
  CLI::App* effort = app.add_subcommand("effort", "Count what the campaign costs a player");
  effort->add_option("level", play.level, "Print a drive script that wins this level instead");
  effort->add_option("--way", play.way, "Only this way of playing")
      ->transform(CLI::IsMember({"usual", "big", "one-switch"}, CLI::ignore_case));
  effort->add_flag("--levels", play.lists_levels, "List each level's selections too");

  LookingRequest idle;
  CLI::App* looking = app.add_subcommand("looking", "Count the changes that mere looking makes");
  looking->add_option("recordings", idle.recordings, "CSV files of gaze that means nothing");
  looking->add_option("--screen", idle.screen, "The width and height that they were made on")
      ->check(CLI::Range(1, 100'000));

  std::string recordings;
  CLI::App* dwell = app.add_subcommand("dwell", "Score dwell and corrections on recorded gaze");
  dwell->add_option("folder", recordings, "The recordings that docs/figures/dwell.md lists")
      ->required()
      ->check(CLI::ExistingDirectory);

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : bad_input;
  }

  if (*effort) return run_effort(play);
  if (*looking) return run_looking(idle);
  if (*frame) return run_frame_benchmarks(frames) ? 0 : 1;
  if (*solver) return run_solver_benchmarks(level_count) ? 0 : 1;
  if (*way) {
    run_way_benchmarks();
    return 0;
  }
  if (*browser) {
    run_browser_benchmarks();
    return 1;
  }
  if (*dwell) {
    score_dwell(recordings);
    score_corrections(recordings);
    return 0;
  }
  if (*sizes) {
    race_sizes();
    return 0;
  }
  if (*liquids) {
    race_liquids();
    return 0;
  }
  if (*changes) {
    time_water_changes();
    return 0;
  }
  if (*water) {
    return run_water_scene(request) ? 0 : bad_input;
  }
  if (*bubbles) {
    return run_bubble_scenes(scenes) ? 0 : bad_input;
  }
  run_water_benchmarks();
  run_way_benchmarks();
  run_bubble_scenes(scenes);
  const bool solved = run_solver_benchmarks(level_count);
  return run_frame_benchmarks() && solved ? 0 : 1;
}

}  // namespace
}  // namespace aqueduct::bench

int main(int argc, char** argv) {
  try {
    return aqueduct::bench::run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
