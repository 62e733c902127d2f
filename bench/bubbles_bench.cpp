#include "bubbles_bench.hpp"

#include <fmt/core.h>

#include "bubble_scenes.hpp"
#include "cpu_time.hpp"
#include "dump.hpp"

namespace aqueduct::bench {
namespace {

std::vector<BubbleHistory> report_bubbles(std::string_view name, decltype(&play_on_stage) play,
                                          const std::vector<BubbleScene>& scenes,
                                          std::uint64_t seed) {
  std::vector<BubbleHistory> histories;
  double arrivals = 0;
  const double time = cpu_milliseconds([&] {
    for (const BubbleScene& scene : scenes) {
      histories.push_back(play(scene, seed));
      arrivals += static_cast<double>(scene.size());
    }
  });
  const BubbleFigures figures = judge_bubbles(scenes, histories);
  fmt::print(
      "{:<16} {:8.3f} ms an arrival, {:.1f} px to the speaker, old bubbles move {:.2f} px an "
      "arrival; of {} scenes, {} overlap, {} go off screen, {} cover a speaker, {} lack room\n",
      name, time / arrivals, figures.distance, figures.movement, scenes.size(), figures.overlapping,
      figures.off_screen, figures.speaker_covered, figures.left_waiting);
  return histories;
}

}  // namespace

bool run_bubble_scenes(const BubblesRequest& request) {
  const std::vector<BubbleScene> scenes = bubble_scenes(request.seed);
  const auto histories = report_bubbles("bubbles", play_on_stage, scenes, request.seed);
  report_bubbles("forces alone", play_with_forces_alone, scenes, request.seed);
  if (request.dump.empty()) return true;

  std::string csv = "scene,x,y,w,h,speaker_x,speaker_y\n";
  for (std::size_t scene = 0; scene < scenes.size(); ++scene) {
    const std::vector<Rect>& areas = histories[scene].back();
    for (std::size_t i = 0; i < areas.size(); ++i) {
      const Vec2 speaker = scenes[scene][i].speaker;
      csv += fmt::format("{},{},{},{},{},{},{}\n", scene, areas[i].x, areas[i].y, areas[i].w,
                         areas[i].h, speaker.x, speaker.y);
    }
  }
  return write_dump(request.dump, csv);
}

}  // namespace aqueduct::bench
