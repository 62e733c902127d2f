#include "frame_sitting.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include <fmt/core.h>

#include "cpu_time.hpp"

namespace aqueduct::bench {
namespace {

constexpr int window_width = static_cast<int>(whole_window.w);
constexpr int window_height = static_cast<int>(whole_window.h);

profile::Store set_up_store() {
  profile::Store store;
  // Nobody is here to answer water that waits.
  store.save({.set_up = true, .water_waits = false});
  return store;
}

}  // namespace

double percentile(Costs costs, std::size_t percent) {
  std::ranges::sort(costs);
  return costs.at(std::min(costs.size() * percent / 100, costs.size() - 1));
}

void print_heading() {
  fmt::print("Frames at {}x{}, in ms of processor time on all threads\n", window_width,
             window_height);
  fmt::print("{:<26}{:>8}{:>9}{:>9}{:>9}{:>9}\n", "", "frames", "mean", "median", "95%", "worst");
}

void print_costs(std::string_view what, const Costs& costs) {
  if (costs.empty()) return;
  const double sum = std::accumulate(costs.begin(), costs.end(), 0.0);
  fmt::print("{:<26}{:>8}{:>9.1f}{:>9.1f}{:>9.1f}{:>9.1f}\n", what, costs.size(),
             sum / static_cast<double>(costs.size()), percentile(costs, 50), percentile(costs, 95),
             percentile(costs, 100));
}

void Studio::show(const ui::DrawList& list) {
  const Result<render::Image> image =
      photographer.capture(list, window_width, window_height, simplicity.water);
  if (!image) throw std::runtime_error(image.error().message());
}

void Studio::shoot(const ui::DrawList& list, const std::string& name) {
  if (request.shots.empty()) return;
  const Result<void> shot = photographer.shoot(list, window_width, window_height,
                                               request.shots / (name + ".png"), simplicity.water);
  if (!shot) throw std::runtime_error(shot.error().message());
}

Sitting::Sitting(Studio& studio) : game(set_up_store()), studio_(studio) {}

double Sitting::frame() {
  return cpu_milliseconds([&] {
    driver.wait(frame_time);
    studio_.show(shown_ = game.draw(studio_.simplicity.frames_a_scene));
  });
}

double Sitting::click(Vec2 point) {
  const double cost = cpu_milliseconds([&] { driver.click(point); });
  return cost + frame();
}

double Sitting::select(const std::string& id) {
  const std::vector<game::Target> targets = game.targets();
  const auto target = std::ranges::find(targets, id, &game::Target::id);
  if (target == targets.end()) throw std::runtime_error(game.screen() + " has no target " + id);
  driver.wait(Milliseconds{1000});
  return click(target->area.centre());
}

}  // namespace aqueduct::bench
