#pragma once

#include <aqueduct/base/random.hpp>
#include <aqueduct/platform/display.hpp>

#include "player.hpp"
#include "support/sitter.hpp"

namespace aqueduct::test {

/// Sends a game whatever a window or a page might, in no sensible order.
class Monkey {
 public:
  Monkey(Player& player, Random& random, platform::Photographer& photographer);

  /// Returns how many events it sent, as do the rest.
  int act();
  int resize();

  Vec2 size() const { return size_; }

 private:
  int act_as_the_host();
  int act_as_the_player();

  game::Target any_target();
  Vec2 somewhere();
  int send(const ui::Event& event);
  int touch(const std::string& contact);
  int look(std::optional<Vec2> point, int frames);
  int slide();
  int sign();
  int pull_faces();
  int take_the_lesson();
  int wait();
  int drop_a_level();
  void paint();

  Player& player_;
  Random& random_;
  platform::Photographer& photographer_;
  Vec2 size_{1920, 1080};
  Sitter sitter_{1};
  Milliseconds picture_time_{};
};

template <typename List>
const auto& one_of(const List& list, Random& random) {
  return list[random.next() % list.size()];
}

}  // namespace aqueduct::test
