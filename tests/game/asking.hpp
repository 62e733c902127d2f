#pragma once

#include <string>

#include "player.hpp"

namespace aqueduct::test {

/// Selects Hint, waits for the answer, and returns what is said.
inline std::string ask_for_a_hint(Player& player) {
  player.select("hint");
  const auto is_thinking = [&] { return player.game.name_of("hint").starts_with("Thinking"); };
  for (int waits = 0; waits < 3000 && is_thinking(); ++waits) player.wait(20);
  const std::vector<game::Said> said = player.game.bubbles();
  return said.empty() ? "" : said.front().text;
}

/// Asks until the board is ready for the water, and returns how many times that took.
inline int follow_hints(Player& player) {
  int asked = 1;
  while (asked < 100 && ask_for_a_hint(player).find("Start the water") == std::string::npos)
    ++asked;
  return asked;
}

}  // namespace aqueduct::test
