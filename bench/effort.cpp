#include "effort.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include <aqueduct/game/driver.hpp>
#include <aqueduct/ui/contacts.hpp>

namespace aqueduct::bench {
namespace {

/// Three frames, so that waits can be added up.
constexpr Milliseconds glance{50};
constexpr Milliseconds longest_wait_for_an_offer{120'000};

profile::Store store_for(Way way) {
  profile::Store store;
  store.save({.set_up = true,
              .choosing =
                  way == Way::one_switch ? profile::Choosing::one_switch : profile::Choosing::click,
              .big_targets = way == Way::big});
  return store;
}

/// Plays, and writes down what it does.
class Scribe {
 public:
  Scribe(const puzzle::Level& level, Way way) : way_(way), game_(store_for(way)) {
    driver_.send(game::opening(level, true));
  }

  const game::Game& game() const { return game_; }
  Effort& effort() { return effort_; }

  std::optional<game::Target> target(const std::string& id) const {
    for (const game::Target& each : game_.targets()) {
      if (each.id == id && each.enabled) return each;
    }
    return {};
  }

  /// Waits until that is true, or until it is too late. Returns whether it is.
  bool wait_until(const std::function<bool()>& is_time, Milliseconds most) {
    Milliseconds waited{};
    for (; !is_time() && waited < most; waited += glance) driver_.wait(glance);
    write_wait(waited);
    return is_time();
  }

  void wait(Milliseconds time) {
    driver_.wait(time);
    write_wait(time);
  }

  /// False if it is not there to be selected.
  bool select(const std::string& id) {
    const Milliseconds start = clock_;
    std::vector<std::string> selected;
    while (selected.empty() && target(id) && (way_ == Way::one_switch ? press_for(id) : click(id)))
      selected = driver_.take_selected();
    effort_.seconds += seconds_in(clock_ - start);
    effort_.selected.insert(effort_.selected.end(), selected.begin(), selected.end());
    return selected == std::vector{id};
  }

 private:
  void write_wait(Milliseconds time) {
    clock_ += time;
    if (time > Milliseconds{}) effort_.script.push_back(fmt::format("wait {:.0f}", time.count()));
  }

  bool click(const std::string& id) {
    wait(reaction_time);
    const std::optional<game::Target> there = target(id);
    if (!there || effort_.presses > std::ssize(effort_.selected)) return false;
    const Vec2 point{std::round(there->area.centre().x), std::round(there->area.centre().y)};
    effort_.script.push_back(fmt::format("click {:.0f} {:.0f}", point.x, point.y));
    driver_.click(point);
    ++effort_.presses;
    return true;
  }

  bool press_for(const std::string& id) {
    // A press wakes a scan that has gone to sleep.
    const auto is_due = [&] {
      const std::optional<game::Target> there = target(id);
      return !there || there->offered ||
             std::ranges::none_of(game_.targets(), &game::Target::offered);
    };
    do {
      if (!wait_until(is_due, longest_wait_for_an_offer) || !target(id)) return false;
      wait(reaction_time);
    } while (!is_due());
    if (!target(id)) return false;
    effort_.script.emplace_back("key space");
    driver_.press(ui::contact_of(ui::Key::space));
    ++effort_.presses;
    return true;
  }

  Way way_;
  game::Game game_;
  game::Driver driver_{game_, effort_window};
  Effort effort_;
  Milliseconds clock_{};
};

/// A bubble may lie over what the plan wants, and then it is made again.
bool lay_solution(Scribe& scribe, const puzzle::Level& level, Way way) {
  EffortPlanner planner(level, way);
  std::set<std::string> barred;
  while (const auto ids = planner.plan(barred)) {
    for (const std::string& id : *ids) {
      while (!scribe.target(id) && scribe.select("next")) {
      }
      if (!scribe.select(id)) {
        if (!barred.insert(id).second) return false;
        break;
      }
      if (id == "water") return true;
      planner.select(id);
      barred.clear();
    }
  }
  return false;
}

}  // namespace

Result<Effort> win_with_least_effort(const puzzle::Level& level, Way way) {
  if (!level.solution) return failure("the level has no stored solution");
  Scribe scribe(level, way);
  if (!lay_solution(scribe, level, way)) return failure("no way was found to lay the solution");
  scribe.wait_until([&] { return scribe.game().screen() != "play"; },
                    Milliseconds(1000 * (level.seconds + 5)));
  if (scribe.game().screen() != "won") return failure("the stored solution did not win");
  scribe.wait(reaction_time);
  scribe.effort().pieces = static_cast<int>(level.solution->size());
  return std::move(scribe.effort());
}

}  // namespace aqueduct::bench
