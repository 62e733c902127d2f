#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <aqueduct/game/driver.hpp>
#include <aqueduct/platform/display.hpp>

#include "frame_bench.hpp"

namespace aqueduct::bench {

inline constexpr Rect whole_window{0, 0, 1280, 720};
inline constexpr int frames_a_second = 60;
inline constexpr Milliseconds frame_time{1000.0 / frames_a_second};

/// In ms of processor time.
using Costs = std::vector<double>;

/// From 0 for the least to 100 for the most.
double percentile(Costs costs, std::size_t percent);

void print_heading();
void print_costs(std::string_view what, const Costs& costs);

/// Where frames are shown.
struct Studio {
  /// Reading the picture back makes the driver finish it, and stands in for showing it.
  void show(const ui::DrawList& list);
  /// Saves a picture, if the request has a folder for them.
  void shoot(const ui::DrawList& list, const std::string& name);

  platform::Photographer photographer;
  FrameRequest request;
  game::Simplicity simplicity = game::simplicities.at(request.simpler);
};

/// The whole game in a window that nobody sees. Each act returns what it cost.
class Sitting {
 public:
  explicit Sitting(Studio& studio);

  double frame();
  /// A click and the frame that follows it.
  double click(Vec2 point);
  double select(const std::string& id);

  void shoot(const std::string& name) { studio_.shoot(shown_, name); }

  game::Game game;
  game::Driver driver{game, whole_window.size()};

 private:
  Studio& studio_;
  ui::DrawList shown_;
};

}  // namespace aqueduct::bench
