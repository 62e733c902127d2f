#include <cmath>
#include <iostream>

#include <nlohmann/json.hpp>

#include <aqueduct/base/file_name.hpp>
#include <aqueduct/base/overloaded.hpp>
#include <aqueduct/game/driver.hpp>
#include <aqueduct/platform/display.hpp>

#include "arguments.hpp"
#include "drive_script.hpp"
#include "launch.hpp"

namespace aqueduct::cli {
namespace {

using Json = nlohmann::json;

constexpr int smallest_window = 64;
constexpr int largest_window = 8192;

/// Not the real one, so that a script does the same on any day.
constexpr ui::DateChanged first_date{2026, 1, 1};

/// Whole pixels, with each edge rounded alone so that neighbours still meet.
Json to_json(Rect area) {
  const long left = std::lround(area.x + 0.01F);
  const long top = std::lround(area.y + 0.01F);
  return {{"x", left},
          {"y", top},
          {"w", std::lround(area.right() + 0.01F) - left},
          {"h", std::lround(area.bottom() + 0.01F) - top}};
}

class Session {
 public:
  Session(game::Game& game, Dimensions size)
      : game_(game),
        size_(size),
        driver_(game, {static_cast<float>(size.across), static_cast<float>(size.down)}) {}

  Result<void> perform(const script::Command& command) {
    Result<void> done;
    std::visit(Overloaded{
                   [&](const script::Gaze& gaze) { driver_.gaze(gaze.point, gaze.time); },
                   [&](const script::Pointer& move) { driver_.pointer(move.point, move.time); },
                   [&](const script::Click& click) { driver_.click(click.point); },
                   [&](const script::Drag& drag) { driver_.drag(drag.points); },
                   [&](const script::Press& press) { driver_.press(press.contact, press.time); },
                   [&](const script::Wait& wait) { driver_.wait(wait.time); },
                   [&](const ui::DateChanged& date) { driver_.send(date); },
                   [&](const script::Shot& shot) { done = shoot(shot.file); },
               },
               command);
    return done;
  }

  Json report() {
    Json targets = Json::array();
    for (const game::Target& target : game_.targets()) {
      Json& entry = targets.emplace_back(to_json(target.area));
      entry["id"] = target.id;
      entry["role"] = name_of(target.role);
      entry["name"] = game_.name_of(target.id);
      entry["enabled"] = target.enabled;
      entry["offered"] = target.offered;
      entry["highlighted"] = target.highlighted;
    }
    Json bubbles = Json::array();
    for (const game::Said& said : game_.bubbles())
      bubbles.emplace_back(to_json(said.area))["text"] = said.text;
    return {{"screen", game_.screen()},        {"selected", driver_.take_selected()},
            {"spoken", driver_.take_spoken()}, {"targets", std::move(targets)},
            {"bubbles", std::move(bubbles)},   {"quit", game_.has_quit()}};
  }

 private:
  Result<void> shoot(const std::string& file) {
    // Opened only now, so that a script that takes no picture needs no OpenGL.
    if (!photographer_) photographer_.emplace(platform::Photographer::open());
    if (!*photographer_) return tl::unexpected(photographer_->error());
    return (*photographer_)->shoot(game_.draw(), size_.across, size_.down, path_named(file));
  }

  game::Game& game_;
  Dimensions size_;
  game::Driver driver_;
  std::optional<Result<platform::Photographer>> photographer_;
};

}  // namespace

Status drive(const DriveOptions& options) {
  const auto size = parse_dimensions(options.size, smallest_window, largest_window);
  if (!size) {
    return refuse({fmt::format("--size {}: write it as WxH, each from {} to {}", options.size,
                               smallest_window, largest_window)});
  }
  Result<game::Game> game = game_for(options.game);
  if (!game) return refuse(game.error());
  if (options.game.replay.empty()) game->handle(first_date);
  Status status = open_given_level(*game, options.game, true);
  Session session(*game, *size);

  script::Lines lines(std::cin);
  for (int number = 1; !game->has_quit(); ++number) {
    const std::optional<Result<std::string>> line = lines.next();
    if (!line) break;
    const Result<void> done =
        line->and_then(script::parse).and_then([&](const script::Command& command) {
          return session.perform(command);
        });
    // A bad line is answered too, so that a program waiting for its answer does not hang.
    Json answer = session.report();
    if (!done) {
      status = refuse({done.error().message(), "stdin", number});
      answer["error"] = done.error().message();
    }
    std::cout << answer.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n' << std::flush;
  }
  return status;
}

}  // namespace aqueduct::cli
