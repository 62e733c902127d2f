#include "crawl.hpp"

#include <deque>
#include <map>
#include <utility>

#include <gtest/gtest.h>

namespace aqueduct::test {
namespace {

constexpr const char* waiting_it_out = "(wait)";

std::string family_of(const std::string& id) {
  return id.substr(0, id.find('.'));
}

/// Two screens with the same name and the same sorts of target count as one view.
std::string view_of(const Player& player) {
  std::set<std::string> families;
  for (const game::Target& target : player.game.targets()) families.insert(family_of(target.id));
  std::string view = player.game.screen();
  for (const std::string& family : families) view += ' ' + family;
  return view;
}

std::vector<std::string> targets_to_try(const Player& player) {
  std::map<std::string, std::vector<std::string>> families;
  for (const game::Target& target : player.game.targets()) {
    if (target.enabled && target.id != "rest") families[family_of(target.id)].push_back(target.id);
  }
  std::vector<std::string> ids;
  for (const auto& [family, members] : families) {
    ids.push_back(members.front());
    // The last of the generated levels is the slowest to make.
    if (members.size() > 1 && family != "endless") ids.push_back(members.back());
  }
  return ids;
}

/// Lets what happens by itself happen.
void settle(Player& player, const std::string& selected) {
  // Its water is slow to wait through, and changes no target.
  const bool opens_a_sandbox =
      selected == "sandbox" || selected == "riverbank" || selected == "pipes";
  if (opens_a_sandbox &&
      (player.game.screen() == "sandbox" || player.game.screen() == "riverbank")) {
    const Means own = std::exchange(player.means, Means::click);
    player.select("water");
    player.means = own;
  }
  if (selected == "paste") player.wait(50);
  if (selected == "skip" || selected == waiting_it_out) player.watch();
  player.await_the_level();
}

}  // namespace

// Selections that are sent as they are get there sooner, but a trial is kept only by real means.
bool retrace(Player& player, const Path& path) {
  for (const std::string& id : path) {
    if (id.starts_with("keep") || player.game.screen() == "setup") {
      player.select(id);
    } else if (id != waiting_it_out) {
      player.driver.send(
          ui::Selection{id, player.means == Means::gaze ? ui::Gesture::dwell : ui::Gesture::click});
      if (player.driver.take_selected() != std::vector{id}) return false;
      player.wait(50);
    }
    settle(player, id);
  }
  return true;
}

Crawl crawl(const std::function<std::unique_ptr<Player>()>& start,
            const std::function<void(Player&)>& inspect) {
  return crawl_with_paths(start, [&](Player& player, const Path&) { inspect(player); });
}

Crawl crawl_with_paths(const std::function<std::unique_ptr<Player>()>& start,
                       const std::function<void(Player&, const Path&)>& inspect) {
  Crawl found;
  std::map<std::string, std::set<std::string>> leads_to;
  std::deque<std::pair<Path, std::string>> waiting;
  const auto arrive = [&](Player& player, const Path& path) {
    std::string view = view_of(player);
    if (!player.game.has_quit()) inspect(player, path);
    found.screens.insert(player.game.screen());
    if (leads_to.try_emplace(view).second) {
      for (const std::string& id : targets_to_try(player)) waiting.emplace_back(path, id);
    }
    return view;
  };

  arrive(*start(), {});
  for (; !waiting.empty() && !testing::Test::HasFailure(); waiting.pop_front()) {
    auto [path, id] = waiting.front();
    SCOPED_TRACE(testing::PrintToString(path) + " then " + id);
    const std::unique_ptr<Player> player = start();
    EXPECT_TRUE(retrace(*player, path));
    const std::string from = view_of(*player);
    if (const std::vector<std::string> selected = player->attempt(id);
        selected != std::vector{id}) {
      // A trial of another way in is there to be refused, and a run may end before the dwell does.
      EXPECT_TRUE(selected.empty() && (id.starts_with("keep") || view_of(*player) != from));
      if (id.starts_with("keep")) continue;
      id = waiting_it_out;
    }
    settle(*player, id);
    path.push_back(id);
    const std::string to = arrive(*player, path);
    leads_to[from].insert(to);
  }

  std::set<std::string> can_quit{"quit"};
  for (std::size_t round = 0; round < leads_to.size(); ++round) {
    for (const auto& [view, onward] : leads_to) {
      if (std::ranges::any_of(onward,
                              [&](const std::string& next) { return can_quit.contains(next); }))
        can_quit.insert(view);
    }
  }
  for (const auto& [view, onward] : leads_to) {
    if (!can_quit.contains(view)) found.dead_ends.push_back(view);
  }
  return found;
}

}  // namespace aqueduct::test
